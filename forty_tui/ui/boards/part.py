"""A widget on a board, bound to the board's view."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual.reactive import var

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event
from forty_tui.games.rules import View
from forty_tui.ui.canvas import Canvas
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.words.narrator import Narrator

V = TypeVar("V", bound=View)
N = TypeVar("N", bound=Narrator[Any])


@dataclass(frozen=True)
class Aim:
    """The card that the player has selected."""

    card: Card
    move: str | None = None
    """Set while they choose among several moves with it."""
    refused: bool = False


class Part(Drawing, Generic[V, N]):
    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    aim: var[Aim | None] = var(None)
    hands: var[tuple[Cards, ...]] = var(())

    def __init__(self, narrator: N) -> None:
        super().__init__()
        self.narrator = narrator
        self.say = narrator.say

    def draw(self, canvas: Canvas, view: V) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        if self.view is not None:
            self.draw(canvas, self.view)

    def watch_view(self) -> None:
        self.redraw()

    watch_event = watch_aim = watch_hands = watch_view


def side_ink(view: View, seat: int) -> str:
    return f"side-{view.side_of(seat)}"


def from_viewer(view: View, seat: int) -> int:
    """How many seats after the viewer this one sits."""
    return (seat - (view.seat or 0)) % view.players


def is_partner(view: View, seat: int) -> bool:
    return view.seat not in (None, seat) and from_viewer(view, seat) % view.sides == 0
