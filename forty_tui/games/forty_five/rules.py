"""Forty Five and Twenty Five: which step each move leads to."""

from dataclasses import replace
from typing import Any

from forty_tui.games.cards import Card, Cards, pack
from forty_tui.games.events import Event
from forty_tui.games.forty_five import dealing, penalties
from forty_tui.games.forty_five.moves import offences, read_move
from forty_tui.games.forty_five.options import RUBBER, FortyFiveOptions, winnings
from forty_tui.games.forty_five.playing import S, play_card, score_trick
from forty_tui.games.forty_five.race import BONUS, TARGET, TRICK
from forty_tui.games.forty_five.ranks import DECK
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.forty_five.tricks import HandSeen, Play
from forty_tui.games.forty_five.view import FortyFiveView, seen_by, view_of
from forty_tui.games.rules import Public, Rules, Steps
from forty_tui.games.turns import turn_to

HANDS_RECALLED = 3


class TrickRules(Rules[S]):
    """What Forty Five shares with its relations."""

    deck = DECK
    sides = {2: 2, 3: 3, 4: 2, 5: 5, 6: 3}
    usual_players = 6
    score_step = TRICK
    cuts_for_deal = True
    presets = {"classic": {}, "rubber": RUBBER}
    bonus = BONUS

    def winnings(self, sides: int, won: bool) -> int:
        return winnings(sides, won)

    def before_hand(self, opening: Public) -> dict[str, Any]:
        terms = {"deck": self.deck, "target": self.target, "bonus": self.bonus}
        return {**opening.public(), **terms, "opening_scores": opening.scores}

    def next_hand(self, state: S, deck: Cards) -> S:
        dealer = state.after(state.dealer) if state.hand_number else state.dealer
        past = state.past_hands
        if state.trumps:
            past += (HandSeen(state.opening_scores, state.trumps, state.turned, state.tricks),)
        return replace(
            self.start(state),
            dealer=dealer,
            hand_number=state.hand_number + 1,
            stock=deck,
            past_hands=past[-HANDS_RECALLED:],
        )


class FortyFive(TrickRules[FortyFiveState]):
    name = "forty-five"
    aliases = ("45", "fortyfive")
    kind = "forty-five"
    target = TARGET
    options = FortyFiveOptions
    suggested_preset = "rubber"

    def start(self, opening: Public) -> FortyFiveState:
        return FortyFiveState(**self.before_hand(opening))

    def deal(self, state: FortyFiveState, deck: Cards) -> Steps[FortyFiveState]:
        state = self.next_hand(state, deck)
        if isinstance(state.options, FortyFiveOptions) and state.options.offer_cut:
            yield turn_to(state, (state.dealer - 1) % state.players)
        else:
            yield from dealing.deal_hands(state)

    def read(self, state: FortyFiveState, seat: int, typed: str) -> str:
        return read_move(state, seat, typed)

    def play(self, state: FortyFiveState, seat: int, move: str) -> Steps[FortyFiveState]:
        state = replace(state, turn=None)
        if move in offences(state, seat):
            return penalties.offend(state, seat, move)
        match move.split(), state.face_up:
            case ["knock"], _:
                return dealing.cut_and_deal(state, seat, 0)
            case ["cut", cards], _:
                return dealing.cut_and_deal(state, seat, int(cards))
            case ["allow" | "object"], _:
                return penalties.judge(state, seat, allowed=move == "allow")
            case ["keep"], Card() as turned:
                return dealing.turn_down(state, seat, turned)
            case ["rob", discard], Card() as turned:
                return dealing.rob(state, seat, turned, Card(discard))
        return play_card(state, Play(seat, Card(move)), score_trick)

    def view(self, state: FortyFiveState, seat: int | None) -> FortyFiveView:
        return view_of(state, seat)

    def project(self, event: Event, seat: int | None) -> Event:
        return seen_by(event, seat)


class TwentyFive(FortyFive):
    name = "twenty-five"
    aliases = ("25", "twentyfive")
    deck = pack()
    usual_players = 5
    target = 25
    bonus = 0
    suggested_preset = "classic"
