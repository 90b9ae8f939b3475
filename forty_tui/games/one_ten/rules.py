"""The course of a hand of 110: the auction, the kitty, the draw and five tricks."""

from dataclasses import replace

from forty_tui.games.cards import Card, Cards, Suit, held
from forty_tui.games.events import Dealt, Event
from forty_tui.games.forty_five.dealing import three_then_two
from forty_tui.games.forty_five.events import BonusScored, TrickWon
from forty_tui.games.forty_five.playing import play_card
from forty_tui.games.forty_five.race import TRICK, best_trump, bonus_known
from forty_tui.games.forty_five.ranks import arranged
from forty_tui.games.forty_five.rules import TrickRules
from forty_tui.games.forty_five.tricks import Play
from forty_tui.games.one_ten.auction import next_caller, top_call
from forty_tui.games.one_ten.events import AllPassed, Called, Drew, TookKitty, TrumpsNamed
from forty_tui.games.one_ten.moves import read_move
from forty_tui.games.one_ten.scoring import settle_bid
from forty_tui.games.one_ten.state import OneTenState
from forty_tui.games.one_ten.view import OneTenView, seen_by, view_of
from forty_tui.games.rules import HAND_SIZE, Options, Public, Steps, put
from forty_tui.games.turns import turn_to

KITTY = 5


class OneTenOptions(Options):
    """110 has no house rules but the length of the match."""


class OneTen(TrickRules[OneTenState]):
    name = "110"
    aliases = ("one-ten",)
    kind = "110"
    target = 110
    lowest_score = -1000
    options = OneTenOptions

    def start(self, opening: Public) -> OneTenState:
        return OneTenState(**self.before_hand(opening))

    def deal(self, state: OneTenState, deck: Cards) -> Steps[OneTenState]:
        state = self.next_hand(state, deck)
        hands, stock = three_then_two(state)
        arranged_hands = tuple(arranged(hand, None) for hand in hands)
        state = replace(state, hands=arranged_hands, kitty=stock[:KITTY], stock=stock[KITTY:])
        yield Dealt(state.dealer, state.hand_number), state
        yield turn_to(state, state.after(state.dealer))

    def read(self, state: OneTenState, seat: int, typed: str) -> str:
        return read_move(state, seat, typed)

    def play(self, state: OneTenState, seat: int, move: str) -> Steps[OneTenState]:
        state = replace(state, turn=None)
        match move.split(), top_call(state.calls):
            case ["pass"], _:
                return _call(state, Called(seat, None))
            case ["bid", points], _:
                return _call(state, Called(seat, int(points)))
            case ["hold"], Called(_, top):
                return _call(state, Called(seat, top, held=True))
            case ["trump", suit], _:
                return _name_trumps(state, seat, Suit(suit))
            case ["discard", *cards], _:
                return _draw(state, seat, tuple(map(Card, cards)))
        return play_card(state, Play(seat, Card(move)), _score_trick)

    def view(self, state: OneTenState, seat: int | None) -> OneTenView:
        return view_of(state, seat)

    def project(self, event: Event, seat: int | None) -> Event:
        return seen_by(event, seat)


def _call(state: OneTenState, call: Called) -> Steps[OneTenState]:
    state = replace(state, calls=(*state.calls, call))
    yield call, state
    if (caller := next_caller(state)) is not None:
        yield turn_to(state, caller)
    elif top := top_call(state.calls):
        kitty = state.kitty
        hand = arranged(held(state.hands[top.seat]) + kitty, None)
        state = replace(state, contract=top, kitty=(), hands=put(state.hands, top.seat, hand))
        yield TookKitty(top.seat, top.points or 0, kitty), state
        yield turn_to(state, top.seat)
    else:
        yield AllPassed(), state


def _name_trumps(state: OneTenState, seat: int, trumps: Suit) -> Steps[OneTenState]:
    hands = tuple(arranged(held(hand), trumps) for hand in state.hands)
    state = replace(state, trumps=trumps, hands=hands)
    yield TrumpsNamed(seat, trumps), state
    yield turn_to(state, state.after(state.dealer))


def _draw(state: OneTenState, seat: int, discards: Cards) -> Steps[OneTenState]:
    kept = tuple(card for card in held(state.hands[seat]) if card not in discards)
    count = HAND_SIZE - len(kept)
    drew = Drew(seat, count, discards, state.stock[:count])
    state = replace(
        state,
        hands=put(state.hands, seat, arranged(kept + state.stock[:count], state.trumps)),
        stock=state.stock[count:],
        dead=state.dead + discards,
        draws=(*state.draws, drew),
    )
    yield drew, state
    assert state.contract
    yield turn_to(state, state.after(state.contract.seat if seat == state.dealer else seat))


def _score_trick(state: OneTenState) -> Steps[OneTenState]:
    yield TrickWon(state.tricks[-1], TRICK), state
    best = best_trump(state)
    if best and bonus_known(state) and not state.bonus_scored:
        state = replace(state, bonus_scored=True)
        yield BonusScored(best.seat, best.card, state.bonus), state
    if state.played_out and state.contract:
        yield from settle_bid(state, state.contract.seat, state.contract.points or 0)
    else:
        yield turn_to(state, state.tricks[-1].winner.seat)
