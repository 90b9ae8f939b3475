"""What one seat knows in 110."""

from dataclasses import dataclass, replace

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event
from forty_tui.games.forty_five.view import FortyFiveView, trick_fields
from forty_tui.games.one_ten.auction import top_call
from forty_tui.games.one_ten.events import Called, Discard, Drew, TookKitty
from forty_tui.games.one_ten.moves import asked_of, legal_moves
from forty_tui.games.one_ten.scoring import taken
from forty_tui.games.one_ten.state import OneTenState


@dataclass(frozen=True, kw_only=True)
class OneTenView(FortyFiveView):
    auction: tuple[Called, ...]
    contract: Called | None
    """The call that won the auction."""
    draws: tuple[Drew, ...]
    taken: tuple[int, ...]
    """What each side has taken in this hand."""

    @property
    def top_call(self) -> Called | None:
        return top_call(self.auction)

    @property
    def playing(self) -> bool:
        return len(self.draws) == self.players

    @property
    def calls(self) -> tuple[str, ...]:
        return () if self.trumps else self.legal_moves

    @property
    def takes_several(self) -> bool:
        return isinstance(self.asked, Discard)

    @property
    def unseen(self) -> Cards:
        discards = {card for draw in self.draws for card in draw.discards or ()}
        return tuple(card for card in super().unseen if card not in discards)

    def discarding(self, cards: set[Card] | frozenset[Card]) -> str:
        """The move that discards these cards."""
        return " ".join(("discard", *(card for card in self.hand if card in cards)))


def view_of(state: OneTenState, seat: int | None) -> OneTenView:
    acting = seat if seat == state.turn else None
    return OneTenView(
        **trick_fields(state, seat),
        legal_moves=() if acting is None else legal_moves(state, acting),
        asked=None if acting is None else asked_of(state, acting),
        auction=state.calls,
        contract=state.contract,
        draws=tuple(_draw_seen_by(draw, seat) for draw in state.draws),
        taken=taken(state),
    )


def seen_by(event: Event, seat: int | None) -> Event:
    if isinstance(event, TookKitty) and event.seat != seat:
        return replace(event, cards=None)
    return _draw_seen_by(event, seat) if isinstance(event, Drew) else event


def _draw_seen_by(draw: Drew, seat: int | None) -> Drew:
    return draw if draw.seat == seat else replace(draw, discards=None, cards=None)
