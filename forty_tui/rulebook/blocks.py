"""What a section is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from forty_tui.games.cards import Card
from forty_tui.words.translator import Words

Kind = Literal["title", "heading", "paragraph", "item", "ruling", "note"]


@dataclass(frozen=True)
class Prose:
    kind: Kind
    text: str
    """May hold **strong** words."""
    marker: str = ""
    """An item's bullet or number."""


@dataclass(frozen=True)
class Grid:
    """Rows and columns of text. It is not called `Table`, which here means a card table."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Shown(NamedTuple):
    card: Card
    paper: Literal["ivory", "lit", "dimmed"] = "ivory"
    note: str = ""


class Group(NamedTuple):
    label: str
    cards: tuple[Shown, ...]

    def listed(self, between: str) -> str:
        faces = (f"{card.face} ({note})" if note else card.face for card, _, note in self.cards)
        return between.join(faces)


@dataclass(frozen=True)
class Spread:
    """Cards laid out side by side. The verdict says in words all that their colours show."""

    groups: tuple[Group, ...]
    verdict: str


Block = Prose | Grid | Spread
Figures = Mapping[str, Callable[[Words], Block]]
"""By the names that the pages call them."""


@dataclass(frozen=True)
class Section:
    game: str
    topic: str
    title: str
    blocks: tuple[Block, ...]
    """The title first."""
