"""A panel laid over the table at the count and at the end of the game."""

from rich.cells import cell_len
from textual.geometry import Region
from textual.reactive import var

from forty_tui.games.events import StageEnded, Won
from forty_tui.ui.boards.part import BoardPart, N, side_colour
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import Canvas, clipped, wrapped
from forty_tui.ui.toolkit.buttons import HEIGHT, Button, draw_buttons, row_width
from forty_tui.words.narrator import V
from forty_tui.words.translator import sentence

WIDTH = 54
MARGIN = 3


class Summary(BoardPart[V, N]):
    bg = "felt"
    summary_keys: var[tuple[Key, ...]] = var(())

    def watch_summary_keys(self) -> None:
        self.redraw()

    def draw_count(self, canvas: Canvas, view: V) -> None:
        """The game's own summary of a pack or a hand."""
        raise NotImplementedError

    def depends_on(self, view: V) -> object:
        return (view, self.event) if isinstance(self.event, StageEnded) else None

    def draw(self, canvas: Canvas, view: V) -> None:
        if isinstance(self.event, Won):
            self._draw_result(canvas, view, self.event)
        else:
            self.draw_count(canvas, view)

    def text_width(self, canvas: Canvas) -> int:
        return min(WIDTH - 2 * MARGIN, canvas.width - 6)

    def inset(self, room: Region, usual: int) -> int:
        """A narrow panel gives up the space at the sides of its scores before it cuts names."""
        return max(usual - (WIDTH - 2 * MARGIN - room.width) // 2, 0)

    def draw_panel(self, canvas: Canvas, title: str, height: int) -> Region:
        """Draw the panel with its title and its keys, and give the room left for the rest."""
        width, inner = WIDTH if canvas.width >= WIDTH else canvas.width - 2, self.text_width(canvas)
        # Buttons that there is no height for are still in the key bar.
        buttons = self._buttons(inner)[: max((canvas.height - height - 3) // HEIGHT, 0)]
        tall = min(height + (4 + HEIGHT * len(buttons) if buttons else 6), canvas.height)
        panel = Region((canvas.width - width) // 2, (canvas.height - tall) // 2, width, tall)
        room = Region(panel.x + (width - inner) // 2, panel.y + 2, inner, height)
        canvas.fill(panel, "page")
        canvas.box(panel, "gold")
        canvas.centre(panel.y, f" {clipped(title, width - 6)} ", "gold", bold=True)
        for n, row in enumerate(buttons, -len(buttons)):
            place = Region(room.x, panel.bottom - 1 + n * HEIGHT, inner, HEIGHT)
            draw_buttons(canvas, place, row)
        if not buttons:
            self._draw_keys(canvas, panel)
        return room

    def _buttons(self, width: int) -> list[list[Button]]:
        """Rows of them, for a thumb. The way on has a row to itself."""
        rows: list[list[Button]] = []
        for key in self.summary_keys if self.app.large_targets else ():
            keyed = f"{key.shown(self.narrator.words)}  {key.label}"
            label = sentence(key.label) if self.app.touch else keyed
            button = Button(label, key, lit=not rows)
            if len(rows) > 1 and row_width([*rows[-1], button]) <= width:
                rows[-1].append(button)
            else:
                rows.append([button])
        return rows

    def _draw_keys(self, canvas: Canvas, panel: Region) -> None:
        labels = [f" {key.shown(self.narrator.words)}  {key.label} " for key in self.summary_keys]
        buttons = list(zip(self.summary_keys, labels, strict=True))
        rows = [buttons[:-2], buttons[-2:]] if len(buttons) > 2 else [buttons]
        if len(rows[0]) > 1 and sum(cell_len(label) + 2 for _, label in rows[0]) > panel.width:
            rows[:1] = rows[0][:1], rows[0][1:]
        for y, row in enumerate(rows, panel.bottom - 1 - max(len(rows), 2)):
            x = (canvas.width - sum(cell_len(label) + 2 for _, label in row) + 2) // 2
            for key, label in row:
                canvas.targets.append((Region(x, y, cell_len(label), 1), key))
                fg, bg = ("on-gold", "gold") if key == self.summary_keys[0] else ("gold", "page")
                x = canvas.write(x, y, label, fg, bg, bold=True) + 2

    def _draw_result(self, canvas: Canvas, view: V, won: Won) -> None:
        narrator = self.narrator
        width = self.text_width(canvas)
        outcome = [line for text in narrator.ending(view, won) for line in wrapped(text, width)]
        room = self.draw_panel(canvas, narrator.stage_over(view), 5 + view.sides + len(outcome))
        victory = self.fit(narrator.victory(won.side), room.width - 14)
        text = f"♠ ♥   {victory}   ♦ ♣"
        fg, bg = ("on-gold", "gold") if won.side == narrator.side else ("ink", "line")
        canvas.banner(room.y, room.width, [text], fg, bg)
        canvas.centre_lines(room.y + 3, outcome, "ink")
        standings = sorted(range(view.sides), key=lambda n: (n != won.side, -won.scores[n]))
        inset = self.inset(room, 8)
        for y, side in enumerate(standings, room.y + 4 + len(outcome)):
            name = self.fit(narrator.side_name(side), room.width - 6 - 2 * inset)
            x = canvas.write(room.x + inset, y, name, side_colour(view, side), bold=True)
            canvas.write(x + 1, y, "·" * (room.right - inset - 4 - x), "line")
            canvas.end_at(room.right - inset, y, str(won.scores[side]), "ink", bold=True)
