"""A hand's tricks laid out again, one to a row."""

from typing import Any

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.games.tricks.events import HandEnded
from forty_tui.games.tricks.view import TrickView
from forty_tui.ui.boards.part import side_colour
from forty_tui.ui.boards.summary import Summary
from forty_tui.ui.paint.canvas import Canvas, fitted, short, wrapped
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.words.tricks import TrickNarrator

COLUMN = 7


def draw_tricks(
    canvas: Canvas, room: Region, narrator: TrickNarrator[Any], view: TrickView
) -> None:
    column = min(COLUMN, (room.width - 2) // view.players)
    left = room.x + max((room.width - column * view.players) // 2 + 2, 3)
    columns = {seat: left + n * column for n, seat in enumerate(view.playing_order)}
    # Names that are too long for their columns take turns on two rows.
    staggered = room.y > 0 and max(map(cell_len, narrator.names)) >= column
    for n, (seat, x) in enumerate(columns.items()):
        width = min(2 * column - 1, room.right + 1 - x) if staggered else column - 1
        y = room.y - (staggered and n % 2 == 0)
        canvas.write(x, y, short(narrator.names[seat], width), side_colour(view, seat))
    for y, trick in enumerate(view.tricks, room.y + 1):
        canvas.write(left - 3, y, str(y - room.y), "soft")
        for play in trick.plays:
            x, face = columns[play.seat], play.card.face
            if play == trick.winner:
                best = play == view.best_trump and view.bonus_scored
                canvas.write(x, y, face.ljust(3), canvas.palette.on_card(face), "lit", bold=True)
                canvas.write(x + 3, y, "★" if best else "●", "gold")
            else:
                canvas.prose(x, y, face, "ink")
    for y, line in enumerate(_legend(narrator, view, room.width), room.y + len(view.tricks) + 1):
        canvas.centre_in(room.x, room.width, y, line, "soft")


def _legend(narrator: TrickNarrator[Any], view: TrickView, width: int) -> list[str]:
    if unplayed := narrator.unplayed_tricks(view):
        return [fitted(unplayed, width, narrator.names)]
    won = narrator.say("● won the trick")
    best = narrator.say("  ★ with the best trump") if view.bonus_scored else ""
    return [won + best] if len(won + best) <= width else [won, best.strip()]


class TricksSoFar(Drawing):
    def __init__(self, narrator: TrickNarrator[Any], view: TrickView) -> None:
        super().__init__()
        self.narrator = narrator
        self.view = view

    def paint(self, canvas: Canvas) -> None:
        draw_tricks(canvas, self.size.region, self.narrator, self.view)


class HandSummary(Summary[TrickView, TrickNarrator[Any]]):
    def draw_count(self, canvas: Canvas, view: TrickView) -> None:
        ended, narrator = self.event, self.narrator
        if not isinstance(ended, HandEnded):
            return
        said = narrator.last_word(ended)
        width = self.text_width(canvas)
        count = ["", *wrapped(said, width)] if said else []
        above = len(view.tricks) + 2 + len(_legend(narrator, view, width))
        title = self.say("Hand {number}", number=view.hand_number)
        room = self.draw_panel(canvas, title, above + view.sides + len(count))
        draw_tricks(canvas, room, narrator, view)
        top, inset = room.y + above, self.inset(room, 4)
        for side, (gain, score) in enumerate(zip(ended.gains, ended.scores, strict=True)):
            name = self.fit(narrator.side_name(side), room.width - 16 - 2 * inset)
            canvas.write(room.x + inset, top + side, name, side_colour(view, side), bold=True)
            sign = "-" if gain < 0 else "+"
            working = f"{score - gain} {sign} {abs(gain):2} =   "
            canvas.end_at(room.right - inset - 1, top + side, working, "soft")
            canvas.end_at(room.right - inset, top + side, f"{score:3}", "ink", bold=True)
        canvas.centre_lines(top + view.sides, count, "gold", bold=True)
