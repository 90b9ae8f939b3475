"""Forty Five and Twenty Five: which step each move leads to."""

from forty_tui.errors import translatable
from forty_tui.games.cards import Card, Cards, pack
from forty_tui.games.forty_five import dealing, penalties
from forty_tui.games.forty_five.moves import offences, read_move
from forty_tui.games.forty_five.options import FortyFiveOptions
from forty_tui.games.forty_five.race import score_trick
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.forty_five.view import FortyFiveView, view_of
from forty_tui.games.frozen import replace
from forty_tui.games.rules import Family, Public, Steps, translatable_briefly
from forty_tui.games.tricks.playing import play_card
from forty_tui.games.tricks.rules import TrickRules
from forty_tui.games.tricks.state import TRICK
from forty_tui.games.tricks.trick import Play
from forty_tui.games.turns import turn_to


class FortyFive(TrickRules[FortyFiveState]):
    name = "forty-five"
    aliases = ("45", "fortyfive")
    family = Family.FORTY_FIVE
    title = translatable("Forty Five")
    short_title = translatable_briefly("Forty Five")
    about = translatable("Ireland's trick game for three pairs")
    contents = """quick-start deal ranks robbing play reneging scoring tactics matches progressive
        pub-rules rulings glossary"""
    target = 45
    options = FortyFiveOptions
    suggested_preset = "rubber"

    def features(self) -> dict[str, int]:
        return {**super().features(), "robbing": True, "one_trick_short": self.target - TRICK}

    def start(self, opening: Public) -> FortyFiveState:
        return FortyFiveState(**self.before_hand(opening))

    def deal(self, state: FortyFiveState, deck: Cards) -> Steps[FortyFiveState]:
        state = self.next_hand(state, deck)
        if state.options.offer_cut:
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


class TwentyFive(FortyFive):
    name = "twenty-five"
    aliases = ("25", "twentyfive")
    title = translatable("Twenty Five")
    short_title = translatable_briefly("Twenty Five")
    about = translatable("Forty Five's quick elder, with no joker")
    contents = FortyFive.contents.replace("progressive", "")
    deck = pack()
    usual_players = 5
    target = 25
    bonus = 0
    suggested_preset = "classic"
