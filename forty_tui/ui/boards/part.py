"""A widget on a board, bound to the board's view."""

from typing import Any, Generic, TypeVar, cast

from textual import events
from textual.reactive import var

from forty_tui.games.cards import Cards
from forty_tui.games.events import Event
from forty_tui.games.rules import View
from forty_tui.ui.boards.selection import Selection
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, fitted
from forty_tui.ui.toolkit.drawing import Drawing, DrawingScreen
from forty_tui.words.narrator import Narrator, V

N = TypeVar("N", bound=Narrator[Any])


class BoardPart(Drawing, Generic[V, N]):
    opens = ""
    """The key that a tap on it stands for."""
    view: var[V | None] = var(None)
    event: var[Event] = var(Event())
    selection: var[Selection] = var(Selection())
    talk: var[bool] = var(False)
    hands: var[tuple[Cards, ...]] = var(())

    def __init__(self, narrator: N) -> None:
        super().__init__()
        self.narrator = narrator
        self.say = narrator.say

    def on_click(self, event: events.Click) -> None:
        if self.opens and event.button == 1 and self.app.large_targets:
            cast(DrawingScreen, self.screen).press(Key(self.opens, "", ""))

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


def stars(view: View, side: int) -> str:
    """The games that a side has won in a match, and those that it still needs."""
    to_win, won = view.options.games_to_win, view.games_won[side]
    return "★" * won + "☆" * (to_win - won) if to_win > 1 else ""


def draw_side(canvas: Canvas, y: int, narrator: Narrator[Any], view: View, side: int) -> None:
    """A line of a scoreboard: the side, the games that it has won in a match, and its score."""
    score = f"{stars(view, side)}{view.scores[side]:3}"
    name = fitted(narrator.side_name(side), canvas.width - len(score) - 1, narrator.names)
    canvas.write(0, y, name, side_colour(view, side), bold=True)
    canvas.end_at(canvas.width, y, score, "gold", bold=True)
