"""The deal, the turned card and the rob."""

from forty_tui.games.cards import Card
from forty_tui.games.events import Dealt
from forty_tui.games.forty_five.events import PackCut, Robbed, TurnedDown, TurnedUp
from forty_tui.games.forty_five.moves import dealer_takes
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.frozen import replace
from forty_tui.games.rules import Steps
from forty_tui.games.tricks.playing import three_then_two
from forty_tui.games.tricks.ranks import arranged
from forty_tui.games.turns import turn_to


def cut_and_deal(state: FortyFiveState, seat: int, cards: int) -> Steps[FortyFiveState]:
    state = replace(state, stock=state.stock[cards:] + state.stock[:cards])
    yield PackCut(seat, cards), state
    yield from deal_hands(state)


def deal_hands(state: FortyFiveState) -> Steps[FortyFiveState]:
    hands, stock = three_then_two(state)
    # The top of the stock is about to be turned, so the hands can be arranged by it.
    state = replace(state, hands=tuple(arranged(h, stock[0].suit) for h in hands), stock=stock)
    yield Dealt(state.dealer, state.hand_number), state
    yield from _turn_up(state)


def rob(state: FortyFiveState, seat: int, card: Card, discard: Card) -> Steps[FortyFiveState]:
    robbed = Robbed(seat, card, discard)
    state = replace(
        state,
        hands=state.hands_after(seat, discard, card),
        face_up=None,
        robs=(*state.robs, robbed),
        ace_holder=None if dealer_takes(card) else seat,
    )
    yield robbed, state
    if state.trumps is None:
        yield from _turn_up(state)
    else:
        yield turn_to(state, state.after(seat) if dealer_takes(card) else seat)


def turn_down(state: FortyFiveState, seat: int, card: Card) -> Steps[FortyFiveState]:
    state = replace(state, ace_holder=seat)
    yield TurnedDown(seat, card), state
    yield turn_to(state, seat)


def _turn_up(state: FortyFiveState) -> Steps[FortyFiveState]:
    card = state.stock[0]
    state = replace(state, turned=card, face_up=card, trumps=card.suit, stock=state.stock[1:])
    yield TurnedUp(card, card.suit), state
    yield turn_to(state, state.dealer if dealer_takes(card) else state.after(state.dealer))
