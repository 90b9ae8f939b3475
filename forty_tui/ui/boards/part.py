"""A widget on a board, bound to the board's view."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from textual.reactive import var

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event
from forty_tui.games.rules import View
from forty_tui.ui.canvas import Canvas, fitted
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.words.narrator import Narrator

V = TypeVar("V", bound=View)
N = TypeVar("N", bound=Narrator[Any])


@dataclass(frozen=True)
class Selection:
    """What the player has selected."""

    card: Card | None
    options: tuple[str, ...] = ()
    """A list to choose from: one card's several moves, or calls."""
    move: str | None = None
    marked: frozenset[Card] | None = None
    """Set on a turn that takes several cards at once."""
    refused: bool = False
    hint: str = ""
    held_back: Literal["digit", "enter"] | None = None
    """The key that was just pressed, and not acted on in case it was a mistake."""

    def moved(self, card: Card | None = None, move: str | None = None) -> "Selection":
        return Selection(card or self.card, self.options, move, self.marked)


class BoardPart(Drawing, Generic[V, N]):
    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    selection: var[Selection | None] = var(None)
    talk: var[bool] = var(False)
    hands: var[tuple[Cards, ...]] = var(())

    def __init__(self, narrator: N) -> None:
        super().__init__()
        self.narrator = narrator
        self.say = narrator.say

    def draw(self, canvas: Canvas, view: V) -> None:
        raise NotImplementedError

    def fit(self, text: str, width: int) -> str:
        return fitted(text, width, self.narrator.names)

    def paint(self, canvas: Canvas) -> None:
        if self.view is not None:
            self.draw(canvas, self.view)

    def depends_on(self, view: V) -> object:
        """All that the drawing depends on. While that stays equal, it is not painted again."""
        return view, self.event, self.selection, self.hands, self.talk

    def watch_view(self) -> None:
        if self.view is not None:
            self.redraw_for(self.depends_on(self.view))

    watch_event = watch_selection = watch_hands = watch_talk = watch_view


def side_colour(view: View, seat: int) -> str:
    return f"side-{view.side_of(seat)}"


def from_viewer(view: View, seat: int) -> int:
    """How many seats after the viewer this one sits."""
    return (seat - (view.seat or 0)) % view.players


def is_partner(view: View, seat: int) -> bool:
    return view.seat not in (None, seat) and from_viewer(view, seat) % view.sides == 0


def draw_side(canvas: Canvas, y: int, narrator: Narrator[Any], view: View, side: int) -> None:
    """A line of a scoreboard: the side, the games that it has won in a match, and its score."""
    to_win, won, score = view.options.games_to_win, view.games_won[side], f"{view.scores[side]:3}"
    stars = "★" * won + "☆" * (to_win - won) if to_win > 1 else ""
    room = canvas.width - len(score) - len(stars) - 1
    name = fitted(narrator.side_name(side), room, narrator.names)
    canvas.write(0, y, name, side_colour(view, side), bold=True)
    canvas.end_at(canvas.width, y, stars + score, "gold", bold=True)
