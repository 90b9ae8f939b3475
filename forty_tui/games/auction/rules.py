"""The course of a hand: the auction, the kitty, the draw and five tricks."""

from abc import abstractmethod
from dataclasses import asdict

from forty_tui.games.auction.bidding import next_caller
from forty_tui.games.auction.events import AllPassed, Called, Drew, TookKitty, TrumpsNamed
from forty_tui.games.auction.moves import read_move
from forty_tui.games.auction.scoring import score_trick
from forty_tui.games.auction.state import AuctionState
from forty_tui.games.auction.terms import Terms
from forty_tui.games.auction.view import AuctionView, view_of
from forty_tui.games.cards import Card, Cards, Suit, held
from forty_tui.games.events import Dealt
from forty_tui.games.frozen import replace
from forty_tui.games.rules import HAND_SIZE, Family, Options, Public, Steps, put
from forty_tui.games.tricks.playing import play_card, three_then_two
from forty_tui.games.tricks.ranks import arranged
from forty_tui.games.tricks.rules import TrickRules
from forty_tui.games.tricks.trick import Play
from forty_tui.games.turns import turn_to


class AuctionRules(TrickRules[AuctionState]):
    family = Family.AUCTION
    contents = """quick-start deal ranks auction draw play reneging scoring tactics matches rulings
        glossary"""
    lowest_score = -1000
    options = Options

    @abstractmethod
    def terms(self, players: int, options: Options) -> Terms: ...

    def features(self) -> dict[str, int]:
        terms = self.terms(self.usual_players, self.options())
        return {**super().features(), "auction": True, **asdict(terms)}

    def start(self, opening: Public) -> AuctionState:
        terms = self.terms(opening.players, opening.options)
        return AuctionState(**self.before_hand(opening), terms=terms)

    def deal(self, state: AuctionState, deck: Cards) -> Steps[AuctionState]:
        state = self.next_hand(state, deck)
        dealt, stock = three_then_two(state)
        hands, size = tuple(arranged(hand, None) for hand in dealt), state.terms.kitty
        state = replace(state, hands=hands, kitty=stock[:size], stock=stock[size:])
        yield Dealt(state.dealer, state.hand_number), state
        yield turn_to(state, state.after(state.dealer))

    def read(self, state: AuctionState, seat: int, typed: str) -> str:
        return read_move(state, seat, typed)

    def play(self, state: AuctionState, seat: int, move: str) -> Steps[AuctionState]:
        state = replace(state, turn=None)
        match move.split(), state.top_call:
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
        return play_card(state, Play(seat, Card(move)), score_trick)

    def view(self, state: AuctionState, seat: int | None) -> AuctionView:
        return view_of(state, seat)


def _call(state: AuctionState, call: Called) -> Steps[AuctionState]:
    state = replace(state, auction=(*state.auction, call))
    yield call, state
    if (caller := next_caller(state)) is not None:
        yield turn_to(state, caller)
    elif top := state.top_call:
        state = replace(state, contract=top)
        if not state.terms.trumps_before_kitty:
            took, state = _take_kitty(state)
            yield took, state
        yield turn_to(state, top.seat)
    else:
        yield AllPassed(), state


def _take_kitty(state: AuctionState) -> tuple[TookKitty, AuctionState]:
    assert state.contract
    seat = state.contract.seat
    hand = arranged(held(state.hands[seat]) + state.kitty, state.trumps)
    took = TookKitty(seat, state.contract.points or 0, state.kitty)
    return took, replace(state, kitty=(), hands=put(state.hands, seat, hand))


def _name_trumps(state: AuctionState, seat: int, trumps: Suit) -> Steps[AuctionState]:
    hands = tuple(arranged(held(hand), trumps) for hand in state.hands)
    state = replace(state, trumps=trumps, hands=hands)
    yield TrumpsNamed(seat, trumps), state
    if state.terms.trumps_before_kitty:
        took, state = _take_kitty(state)
        yield took, state
    yield turn_to(state, state.after(state.dealer))


def _draw(state: AuctionState, seat: int, discards: Cards) -> Steps[AuctionState]:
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
    leader = state.contract.seat if state.terms.bidder_leads else state.after(state.contract.seat)
    yield turn_to(state, leader if seat == state.dealer else state.after(seat))
