"""What one seat knows in Forty."""

from collections.abc import Collection
from dataclasses import dataclass

from forty_tui.games.cards import Card, Cards, held
from forty_tui.games.forty.pick_up import marked_throw
from forty_tui.games.forty.scoring import DOG, TANTO, limit
from forty_tui.games.forty.state import FortyPublic, FortyState
from forty_tui.games.forty.throws import DECK, Throw
from forty_tui.games.rules import HAND_SIZE, Family, View


@dataclass(frozen=True, kw_only=True)
class FortyView(FortyPublic, View):
    family = Family.FORTY
    rounds: tuple[int, ...]
    """The seats that called a round in this deal."""
    choices: tuple[Throw, ...]
    """What each legal move would take and score."""
    short_choices: tuple[Throw, ...] = ()
    """The same for each offence."""

    @property
    def takes_marks(self) -> bool:
        """Whether the thrower must say what they pick up. An empty table has nothing to mark."""
        return self.options.pick_up_by_hand and bool(self.table)

    @property
    def forced_last_card(self) -> str | None:
        """If only a card with no capture played itself, the wait would give a capture away."""
        return None if self.takes_marks else super().forced_last_card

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
        return (self.choices + self.short_choices)[(self.legal_moves + self.offences).index(move)]

    def picking_up(self, card: Card, marks: Collection[Card]) -> str:
        """The move that throws this card and picks up just these. Raises Refused."""
        throws = [throw for throw in self.choices + self.short_choices if throw.card == card]
        return marked_throw(throws, marks, self.table, self.options).move

    def moves_with(self, card: Card) -> tuple[str, ...]:
        return tuple(throw.move for throw in self.throws_with(card))


def view_of(state: FortyState, seat: int | None) -> FortyView:
    choices: list[Throw] = []
    short: list[Throw] = []
    if seat is not None and seat == state.turn:
        for card in held(state.hands[seat]):
            choices += state.throws_with(seat, card)
            short += state.short_throws_with(seat, card)
    return FortyView(
        **state.seen_from(seat, FortyPublic),
        legal_moves=tuple(throw.move for throw in choices),
        rounds=tuple(caller for caller, _ in state.rounds),
        choices=tuple(choices),
        offences=tuple(throw.move for throw in short),
        short_choices=tuple(short),
    )
