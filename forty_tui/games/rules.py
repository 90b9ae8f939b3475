"""What every game's rules provide, and the parts of a state and a view that they all share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

from forty_tui.errors import translatable
from forty_tui.games.cards import JOKER, Card, Cards, Slots, held
from forty_tui.games.events import Event
from forty_tui.games.house_rules import CLASSIC, HouseRule, Preset
from forty_tui.games.reasons import Reason

HAND_SIZE = 5


class Family(Enum):
    """Games of one family share their bots, their coach, their narrator and their board."""

    FORTY = "forty"
    FORTY_FIVE = "forty-five"
    AUCTION = "auction"


GAMES_TO_WIN = HouseRule(
    translatable("Games to win"),
    translatable("The first side to win {value} games takes the match."),
    ("matches",),
    translatable("One game settles it."),
)


class Options(BaseModel):
    """A game's house rules. Every default is the classic rule."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    games_to_win: Annotated[Literal[1, 2, 3, 4, 5], GAMES_TO_WIN] = 1

    @classmethod
    def choices(cls) -> dict[str, tuple[object, ...]]:
        """The values that each rule may take."""
        return {
            name: get_args(field.annotation) or (False, True)
            for name, field in cls.model_fields.items()
        }

    @classmethod
    def described(cls, rule: str) -> HouseRule:
        description: HouseRule = cls.model_fields[rule].metadata[0]
        return description


@dataclass(frozen=True, kw_only=True)
class Public:
    """What everyone at the table knows, in any game."""

    options: Options
    players: int
    dealer: int
    scores: tuple[int, ...]
    games_won: tuple[int, ...]
    turn: int | None = None
    winner: int | None = None
    """The side that has won the whole match."""

    @property
    def sides(self) -> int:
        return len(self.scores)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players

    @property
    def playing_order(self) -> list[int]:
        """Every seat, from the one after the dealer."""
        return [(self.dealer + n) % self.players for n in range(1, self.players + 1)]

    def public(self) -> dict[str, Any]:
        """These fields alone, to start a game's own state with."""
        return self.fields_of(Public)

    def fields_of(self, public: "type[Public]") -> dict[str, Any]:
        return {name: getattr(self, name) for name in public.__dataclass_fields__}


@dataclass(frozen=True, kw_only=True)
class State(Public):
    """The position with its hidden cards. With no turn and no winner, it waits for a deck."""

    hands: tuple[Slots, ...] = ()
    stock: Cards = ()

    def slots(self, seat: int | None) -> Slots:
        return self.hands[seat] if self.hands and seat is not None else ()

    def hands_after(self, seat: int, gone: Card, new: Card | None = None) -> tuple[Slots, ...]:
        slots = tuple(new if card == gone else card for card in self.hands[seat])
        return put(self.hands, seat, slots)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(len(held(self.slots(seat))) for seat in range(self.players))

    def seen_from(self, seat: int | None, public: type[Public]) -> dict[str, Any]:
        """The fields that a view starts with: the game's public ones, and the seat's own hand."""
        hands = {"seat": seat, "slots": self.slots(seat), "hand_sizes": self.hand_sizes}
        return self.fields_of(public) | hands


@dataclass(frozen=True, kw_only=True)
class View(Public):
    """What one seat knows. A watcher's seat is None."""

    family: ClassVar[Family]
    seat: int | None
    slots: Slots
    hand_sizes: tuple[int, ...]
    legal_moves: tuple[str, ...]
    offences: tuple[str, ...] = ()
    """Unlawful moves that the table would let through, and then punish."""

    @property
    def hand(self) -> Cards:
        return held(self.slots)

    @property
    def calls(self) -> tuple[str, ...]:
        """The moves to list on a turn that plays no card, such as a bid or a cut."""
        return ()

    @property
    def takes_several(self) -> bool:
        """Whether this turn's move is a set of cards."""
        return False

    @property
    def unseen(self) -> Cards:
        """The cards that this seat has not seen since the shuffle."""
        raise NotImplementedError

    @property
    def forced_last_card(self) -> str | None:
        """The move, if this turn has one card left and nothing to decide."""
        moves = self.unprompted().legal_moves
        choice = self.offences or self.calls or self.takes_several
        return moves[0] if len(self.hand) == len(moves) == 1 and not choice else None

    def unprompted(self) -> Self:
        """The turn as a person is shown it. With penalties, it does not stop their mistakes."""
        return self

    def alike(self, card: Card, other: Card) -> bool:
        """Whether it makes no difference which of the two is played."""
        return card == other

    def named_by_slot_of(self, card: Card) -> Card | None:
        """Another playable card that this one's digit could mean: the 2, if this is in slot 2."""
        number = str(self.slots.index(card) + 1)
        named = (other for other in self.hand if other.rank == number and self.moves_with(other))
        return next((other for other in named if not self.alike(card, other)), None)

    def moves_with(self, card: Card) -> tuple[str, ...]:
        """The legal moves that part with this card."""
        raise NotImplementedError

    def refusal(self, card: Card) -> Reason | None:
        """Why this card may not be played on this turn."""
        return None


class Frame(NamedTuple):
    """An event as one seat saw it, and that seat's view just after it."""

    event: Event
    view: View


S = TypeVar("S", bound=State)
T = TypeVar("T")

Steps = Iterator[tuple[Event, S]]
"""Events in order, each with the state just after it."""


class Rules(ABC, Generic[S]):
    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]]
    family: ClassVar[Family]
    title: ClassVar[str]
    short_title: ClassVar[str] = ""
    """For a place with room for a dozen letters, if the title outgrows it in some language."""
    about: ClassVar[str]
    bot_names: ClassVar[tuple[str, ...]]
    contents: ClassVar[str]
    """The rulebook's topics in reading order, with spaces between them."""
    deck: ClassVar[Cards]
    sides: ClassVar[Mapping[int, int]]
    """The number of sides for each number of players."""
    usual_players: ClassVar[int]
    target: ClassVar[int]
    score_step: ClassVar[int]
    lowest_score: ClassVar[int] = 0
    cuts_for_deal: ClassVar[bool]
    options: ClassVar[type[Options]]
    presets: ClassVar[Mapping[str, Preset]] = {"classic": CLASSIC}
    suggested_preset: ClassVar[str] = "classic"
    """The preset on offer until the player has chosen rules for the game."""

    def winnings(self, sides: int, won: bool) -> int:
        """Euro of play money that a match of several games brings each player, or costs them."""
        return 0

    def features(self) -> dict[str, int]:
        """What the rulebook's shared pages may test or quote about the classic game."""
        return {"target": self.target, "players": self.usual_players, "joker": JOKER in self.deck}

    @abstractmethod
    def start(self, opening: Public) -> S:
        """The state before the first deal."""

    @abstractmethod
    def deal(self, state: S, deck: Cards) -> Steps[S]: ...

    @abstractmethod
    def read(self, state: S, seat: int, typed: str) -> str:
        """The move in full notation. Raises Refused if the seat may not make it."""

    @abstractmethod
    def play(self, state: S, seat: int, move: str) -> Steps[S]:
        """Make a move that `read` gave."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> View: ...


def translatable_briefly(title: str) -> str:
    """Mark a short title for the catalogues, apart from the full title that is spelled the same."""
    return title


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def add(totals: tuple[int, ...], side: int, amount: int) -> tuple[int, ...]:
    return put(totals, side, totals[side] + amount)
