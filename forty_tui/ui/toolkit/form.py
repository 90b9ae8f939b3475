"""Rows of a form: up and down move between them, left and right change one."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region, Size
from textual.widgets import Input, Label

from forty_tui.player.sheets import Choice, Pick
from forty_tui.storage.text import NAME_LENGTH, plain
from forty_tui.ui.paint.canvas import Canvas, clipped, wrapped
from forty_tui.ui.toolkit.buttons import HEIGHT, draw_button, in_rows
from forty_tui.ui.toolkit.drawing import Drawing


class Chooser(Drawing, can_focus=True):
    """One of a few values, all in view, with a line about the chosen one."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right,space", "step(1)")]

    def __init__(self, field: Pick, wide: bool, on_change: Callable[[object], None]) -> None:
        """A `wide` one has a long label, and the line about the choice runs under that."""
        super().__init__()
        self.label, self._on_change = field.label, on_change
        self.choices_at, self.about_at = (24, 2) if wide else (16, 17)
        self.set_choices(field.choices, field.value)

    def set_choices(self, choices: Sequence[Choice], value: object) -> None:
        self.choices = choices
        self.index = next((n for n, choice in enumerate(choices) if choice.value == value), 0)
        if self.is_mounted:
            self.redraw()
            if self.app.large_targets:
                self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """For a thumb. It has room for the longest line, so that a tap moves nothing."""
        about = max(len(wrapped(choice.about, width - 2)) for choice in self.choices)
        return self._places(width)[-1].bottom + about + 1

    def _places(self, width: int) -> list[Region]:
        labels = [choice.label for choice in self.choices]
        return in_rows(labels, Region(1, 1, width - 2, HEIGHT))

    def _paint_buttons(self, canvas: Canvas) -> None:
        marked = self.has_focus and not self.app.touch
        canvas.write(0, 0, f"{'▸' if marked else ' '}{self.label}", "ink", bold=True)
        places = self._places(canvas.width)
        for n, (choice, place) in enumerate(zip(self.choices, places, strict=True)):
            chosen = n == self.index
            draw_button(canvas, place, f"[{choice.label}]" if chosen else choice.label, n, chosen)
        about = wrapped(self.choices[self.index].about, canvas.width - 2)
        for y, line in enumerate(about, places[-1].bottom):
            canvas.write(1, y, line, "soft")

    def paint(self, canvas: Canvas) -> None:
        if self.app.large_targets:
            self._paint_buttons(canvas)
            return
        focused = self.has_focus
        label = f"{'▸' if focused else ' '} {self.label}"
        canvas.write(0, 0, label, "gold" if focused else "ink", bold=focused)
        x = self.choices_at
        gap = x + sum(cell_len(choice.label) + 3 for choice in self.choices) <= canvas.width
        for n, choice in enumerate(self.choices):
            canvas.targets.append((Region(x, 0, cell_len(choice.label) + 2, 1), n))
            if n != self.index:
                x = canvas.write(x, 0, f" {choice.label} ", "soft") + gap
            else:
                fg, bg = ("on-gold", "gold") if focused else ("ink", "line")
                x = canvas.write(x, 0, f"[{choice.label}]", fg, bg, bold=True) + gap
        about = clipped(self.choices[self.index].about, canvas.width - self.about_at)
        canvas.write(self.about_at, 1, about, "soft")

    def action_step(self, by: int) -> None:
        self._choose((self.index + by) % len(self.choices))

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if isinstance(message.target, int):
            self._choose(message.target)

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def _choose(self, index: int) -> None:
        self.index = index
        self.redraw()
        self._on_change(self.choices[index].value)


class TextField(Horizontal):
    def __init__(
        self, label: str, text: str, hint: str = "", limit: int = NAME_LENGTH, about: str = ""
    ) -> None:
        super().__init__()
        self._about = about
        self.label = Label(label, markup=False)
        self.input = Input(
            text,
            placeholder=hint,
            name=label,
            max_length=limit,
            compact=True,
            select_on_focus=False,
        )
        # A blinking cursor would keep an idle screen sending.
        self.input.cursor_blink = False
        self._limit = limit

    @property
    def text(self) -> str:
        return plain(self.input.value)[: self._limit]

    def compose(self) -> ComposeResult:
        yield self.label
        yield self.input
        if self._about:
            yield Label(self._about, markup=False, classes="about")

    def on_click(self) -> None:
        """The label is part of the target."""
        self.input.focus()

    def on_input_changed(self, message: Input.Changed) -> None:
        """A paste can bring control characters, which the field would pass to the terminal."""
        if not message.value.isprintable():
            self.input.value = self.text
