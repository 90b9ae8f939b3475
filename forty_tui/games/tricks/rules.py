"""The tables, the rubber and the passing of the deal, as every trick game has them."""

from typing import Any, ClassVar

from forty_tui.errors import translatable
from forty_tui.games.cards import Cards
from forty_tui.games.frozen import replace
from forty_tui.games.house_rules import CLASSIC, Preset
from forty_tui.games.rules import Public, Rules
from forty_tui.games.tricks.playing import S
from forty_tui.games.tricks.ranks import DECK
from forty_tui.games.tricks.state import TRICK

HANDS_RECALLED = 3
RUBBER = Preset(
    translatable("rubber"),
    translatable("First to three games, as a pub would play it"),
    {"games_to_win": 3},
)
STAKE = 2
"""Euro of play money that each player puts on a rubber."""


class TrickRules(Rules[S]):
    bot_names = ("Bríd", "Mick", "Nora", "Seán", "Peg", "Tom")
    deck = DECK
    sides = {2: 2, 3: 3, 4: 2, 5: 5, 6: 3}
    usual_players = 6
    score_step = TRICK
    cuts_for_deal = True
    presets = {"classic": CLASSIC, "rubber": RUBBER}
    bonus: ClassVar[int] = 5
    """What the best trump is worth."""

    def winnings(self, sides: int, won: bool) -> int:
        return STAKE * (sides - 1) if won else -STAKE

    def features(self) -> dict[str, int]:
        return {**super().features(), "bonus": self.bonus}

    def before_hand(self, opening: Public) -> dict[str, Any]:
        """The fields that a state starts a hand with."""
        fixed = {"game": self.name, "deck": self.deck, "target": self.target, "bonus": self.bonus}
        return {**opening.public(), **fixed, "opening_scores": opening.scores}

    def next_hand(self, state: S, deck: Cards) -> S:
        past = state.past_hands + ((state.hand_seen(state.trumps),) if state.trumps else ())
        return replace(
            self.start(state),
            dealer=state.after(state.dealer) if state.hand_number else state.dealer,
            hand_number=state.hand_number + 1,
            stock=deck,
            past_hands=past[-HANDS_RECALLED:],
        )
