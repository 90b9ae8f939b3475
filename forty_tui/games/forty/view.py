"""What one seat knows in Forty."""

from dataclasses import dataclass, replace

from forty_tui.games.cards import Card, Cards, held
from forty_tui.games.events import Event
from forty_tui.games.forty.events import RoundCalled
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.points import DOG, TANTO, limit
from forty_tui.games.forty.state import FortyState
from forty_tui.games.forty.throws import DECK, Throw
from forty_tui.games.rules import HAND_SIZE, View


@dataclass(frozen=True, kw_only=True)
class FortyView(View):
    options: FortyOptions
    deal: int
    table: Cards
    last: Card | None
    """The card that can be fallen on."""
    piles: tuple[Cards, ...]
    """By side. Every capture was made face up."""
    throws: tuple[Throw, ...]
    """Every throw of this pack."""
    last_pack: tuple[Throw, ...]
    """Every throw of the pack before, which tells how each seat plays."""
    rounds: tuple[int, ...]
    """The seats that called a round in this deal."""
    choices: tuple[Throw, ...]
    """What each legal move would take and score."""

    @property
    def deals(self) -> int:
        return len(DECK) // (HAND_SIZE * self.players)

    @property
    def dogs(self) -> tuple[int, ...]:
        return tuple(score // DOG for score in self.scores)

    @property
    def tantos(self) -> tuple[int, ...]:
        return tuple(score % DOG // TANTO for score in self.scores)

    @property
    def unseen(self) -> Cards:
        """The cards in other hands or still to be dealt."""
        seen = {throw.card for throw in self.throws}.union(self.hand)
        return tuple(card for card in DECK if card not in seen)

    def limit(self, side: int) -> int | None:
        """The house rule, 30 or 38, that is holding this side back."""
        return limit(self.options, self.scores[side])

    def alike(self, card: Card, other: Card) -> bool:
        return card.rank == other.rank

    def throws_with(self, card: Card) -> tuple[Throw, ...]:
        return tuple(throw for throw in self.choices if throw.card == card)

    def throw_for(self, move: str) -> Throw:
        return self.choices[self.legal_moves.index(move)]

    def moves_with(self, card: Card) -> tuple[str, ...]:
        return tuple(throw.move for throw in self.throws_with(card))


def view_of(state: FortyState, seat: int | None) -> FortyView:
    slots = state.slots(seat)
    choices: tuple[Throw, ...] = ()
    if seat is not None and seat == state.turn:
        choices = tuple(throw for card in held(slots) for throw in state.throws_with(seat, card))
    return FortyView(
        **state.public(),
        seat=seat,
        slots=slots,
        hand_sizes=state.hand_sizes,
        legal_moves=tuple(throw.move for throw in choices),
        deal=state.deal,
        table=state.table,
        last=state.last,
        piles=state.piles,
        throws=state.throws,
        last_pack=state.last_pack,
        rounds=tuple(caller for caller, _ in state.rounds),
        choices=choices,
    )


def seen_by(event: Event, seat: int | None) -> Event:
    if isinstance(event, RoundCalled) and event.seat != seat:
        return replace(event, rank=None)
    return event
