"""A panel laid over the table at the count and at the end of the game."""

from rich.cells import cell_len
from textual.geometry import Region
from textual.reactive import var

from forty_tui.games.events import StageEnded, Won
from forty_tui.ui.boards.part import BoardPart, N, V, side_colour
from forty_tui.ui.canvas import Canvas, clipped, wrapped
from forty_tui.ui.keys import Key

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

    def draw_panel(self, canvas: Canvas, title: str, height: int) -> Region:
        """Draw the panel with its title and its keys, and give the room left for the rest."""
        tall = min(height + 6, canvas.height)
        panel = Region((canvas.width - WIDTH) // 2, (canvas.height - tall) // 2, WIDTH, tall)
        canvas.fill(panel, "page")
        canvas.box(panel, "gold")
        canvas.centre(panel.y, f" {clipped(title, WIDTH - 6)} ", "gold", bold=True)
        labels = [f" {key.shown(self.narrator.words)}  {key.label} " for key in self.summary_keys]
        buttons = list(zip(self.summary_keys, labels, strict=True))
        rows = [buttons[:-2], buttons[-2:]] if len(buttons) > 2 else [buttons]
        for y, row in enumerate(rows, panel.bottom - 3):
            x = (canvas.width - sum(cell_len(label) + 2 for _, label in row) + 2) // 2
            for key, label in row:
                canvas.targets.append((Region(x, y, cell_len(label), 1), key))
                fg, bg = ("on-gold", "gold") if key == self.summary_keys[0] else ("gold", "page")
                x = canvas.write(x, y, label, fg, bg, bold=True) + 2
        return panel.shrink((2, MARGIN, 4, MARGIN))

    def _draw_result(self, canvas: Canvas, view: V, won: Won) -> None:
        narrator = self.narrator
        outcome = [
            line
            for told in narrator.ending(view, won)
            for line in wrapped(told, WIDTH - 2 * MARGIN)
        ]
        room = self.draw_panel(canvas, narrator.stage_over(view), 5 + view.sides + len(outcome))
        victory = self.fit(narrator.victory(won.side), room.width - 14)
        text = f"♠ ♥   {victory}   ♦ ♣"
        fg, bg = ("on-gold", "gold") if won.side == narrator.side else ("ink", "line")
        canvas.banner(room.y, room.width, text, fg, bg)
        for y, line in enumerate(outcome, room.y + 3):
            canvas.centre(y, line, "ink")
        standings = sorted(range(view.sides), key=lambda n: (n != won.side, -won.scores[n]))
        for y, side in enumerate(standings, room.y + 4 + len(outcome)):
            name = self.fit(narrator.side_name(side), room.width - 22)
            x = canvas.write(room.x + 8, y, name, side_colour(view, side), bold=True)
            canvas.write(x + 1, y, "·" * (room.right - 12 - x), "line")
            canvas.end_at(room.right - 8, y, str(won.scores[side]), "ink", bold=True)
