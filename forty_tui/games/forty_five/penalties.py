"""Offences, the opponents' ruling on them, and throwing in."""

from forty_tui.games.cards import Card, held
from forty_tui.games.forty_five.events import Judged, Offended, ThrewIn
from forty_tui.games.forty_five.race import concede, score_trick
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.frozen import replace
from forty_tui.games.rules import HAND_SIZE, Steps, put
from forty_tui.games.tricks.moves import lawful_cards
from forty_tui.games.tricks.playing import pass_on, play_card
from forty_tui.games.tricks.trick import Play
from forty_tui.games.turns import turn_to


def offend(state: FortyFiveState, seat: int, move: str) -> Steps[FortyFiveState]:
    if move.startswith("rob"):
        offence = Offended(seat, "false rob")
    elif move in lawful_cards(state, seat):
        offence = Offended(seat, "forgotten rob", Card(move))
        state = replace(state, ace_holder=seat)
    else:
        offence = Offended(seat, "wrong card", Card(move))
    judging = offence.offence != "wrong card"
    state = replace(state, offended=(*state.offended, offence), judging=judging)
    yield offence, state
    if judging:
        rivals = (n for n in state.still_in(seat) if state.side_of(n) != state.side_of(seat))
        yield turn_to(state, next(rivals))
    else:
        yield from _throw_in(state, seat)


def judge(state: FortyFiveState, seat: int, allowed: bool) -> Steps[FortyFiveState]:
    offence = state.offended[-1]
    state = replace(state, judging=False)
    yield Judged(seat, allowed), state
    if not allowed:
        yield from _throw_in(state, offence.seat)
    elif offence.card:
        yield from play_card(state, Play(offence.seat, offence.card), score_trick)
    else:
        yield turn_to(state, offence.seat)


def _throw_in(state: FortyFiveState, seat: int) -> Steps[FortyFiveState]:
    state = replace(
        state,
        hands=put(state.hands, seat, (None,) * HAND_SIZE),
        dead=state.dead + held(state.hands[seat]),
        thrown_in=(*state.thrown_in, seat),
    )
    yield ThrewIn(seat), state
    sides = {state.side_of(other) for other in state.still_in(seat)}
    if len(sides) == 1:
        yield from concede(state, sides.pop())
    else:
        yield from pass_on(state, seat, score_trick)
