"""What one seat knows in Forty Five."""

from dataclasses import dataclass, replace

from forty_tui.games.cards import Card, Cards, Suit, held
from forty_tui.games.events import Event
from forty_tui.games.forty_five.events import MustRob, Robbed, RobOrKeep
from forty_tui.games.forty_five.race import best_trump
from forty_tui.games.forty_five.ranks import DECK, beats, is_trump, suit_of, trump_order
from forty_tui.games.forty_five.state import FortyFiveState, rob_due
from forty_tui.games.forty_five.tricks import (
    MustFollow,
    MustTrump,
    Play,
    Plays,
    Trick,
    duty,
    playable,
    winning,
)
from forty_tui.games.reasons import Reason
from forty_tui.games.rules import View


@dataclass(frozen=True, kw_only=True)
class FortyFiveView(View):
    hand_number: int
    opening_scores: tuple[int, ...]
    """The scores before this hand."""
    trumps: Suit | None
    turned: Card | None
    """The card last turned up, whether or not it was taken."""
    face_up: Card | None
    """The turned card, while nobody has taken it."""
    robs: tuple[Robbed, ...]
    ace_holder: int | None
    """Who showed the ace of trumps, by robbing or by turning the card down."""
    trick: Plays
    tricks: tuple[Trick, ...]
    best_trump: Play | None
    bonus_scored: bool
    asked: MustRob | RobOrKeep | MustFollow | MustTrump | None
    """What the rules ask of this seat on its turn."""

    @property
    def suit_led(self) -> Suit | None:
        return suit_of(self.trick[0].card, self.trumps) if self.trick and self.trumps else None

    @property
    def winning(self) -> Play | None:
        return winning(self.trick, self.trumps) if self.trick and self.trumps else None

    @property
    def robbing(self) -> bool:
        return isinstance(self.asked, MustRob | RobOrKeep)

    @property
    def trump_order(self) -> Cards:
        return trump_order(self.trumps) if self.trumps else ()

    @property
    def unseen(self) -> Cards:
        """The cards that this seat has never had sight of in this hand."""
        plays = sum((trick.plays for trick in self.tricks), self.trick)
        seen = {self.turned, *self.hand, *(play.card for play in plays)}
        seen.update(card for rob in self.robs for card in (rob.card, rob.discard))
        return tuple(card for card in DECK if card not in seen)

    def is_trump(self, card: Card) -> bool:
        return is_trump(card, self.trumps)

    def would_lead(self, card: Card) -> bool:
        """Whether this card would be the best in the trick so far."""
        best = self.winning
        return best is None or self.trumps is None or beats(card, best.card, self.trumps)

    def moves_with(self, card: Card) -> tuple[str, ...]:
        return tuple(move for move in self.legal_moves if move in (card, f"rob {card}"))

    def refusal(self, card: Card) -> Reason | None:
        return None if self.moves_with(card) else self.asked


def asked_of(
    state: FortyFiveState, seat: int
) -> MustRob | RobOrKeep | MustFollow | MustTrump | None:
    if rob := rob_due(state, seat):
        return rob
    if state.led and state.trumps:
        return duty(held(state.hands[seat]), state.led, state.trumps)
    return None


def legal_moves(state: FortyFiveState, seat: int) -> tuple[str, ...]:
    hand = held(state.hands[seat])
    rob = rob_due(state, seat)
    if rob or state.trumps is None:
        keep = ("keep",) if isinstance(rob, RobOrKeep) else ()
        return (*(f"rob {card}" for card in hand), *keep)
    return tuple(map(str, playable(hand, state.led, state.trumps)))


def view_of(state: FortyFiveState, seat: int | None) -> FortyFiveView:
    acting = seat if seat == state.turn else None
    return FortyFiveView(
        **state.public(),
        seat=seat,
        slots=state.slots(seat),
        hand_sizes=state.hand_sizes,
        legal_moves=() if acting is None else legal_moves(state, acting),
        hand_number=state.hand_number,
        opening_scores=state.opening_scores,
        trumps=state.trumps,
        turned=state.turned,
        face_up=state.face_up,
        robs=tuple(_rob_seen_by(rob, seat) for rob in state.robs),
        ace_holder=state.ace_holder,
        trick=state.trick,
        tricks=state.tricks,
        best_trump=best_trump(state),
        bonus_scored=state.bonus_scored,
        asked=None if acting is None else asked_of(state, acting),
    )


def seen_by(event: Event, seat: int | None) -> Event:
    return _rob_seen_by(event, seat) if isinstance(event, Robbed) else event


def _rob_seen_by(rob: Robbed, seat: int | None) -> Robbed:
    return rob if rob.seat == seat else replace(rob, discard=None)
