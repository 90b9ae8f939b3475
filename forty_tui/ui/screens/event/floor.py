"""The hall's first page: the tables after the winners' move, or the end of the night."""

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.events.announcer import Announcer
from forty_tui.events.draw import Draw
from forty_tui.ui.canvas import Canvas, fitted, wrapped

WIDTH, HEIGHT = 78, 21
"""What each page likes. A larger window has it in the middle, and chat takes a few rows."""
TABLE, AISLE = 23, 3
CHAMPIONS = 9
"""How many are named at the end. The standings have them all."""


def top_of(canvas: Canvas) -> int:
    return max(canvas.height - HEIGHT, 0) // 2


def paint_move(canvas: Canvas, announcer: Announcer) -> None:
    hall, top, roomy = announcer.draw, top_of(canvas), canvas.height >= HEIGHT
    ours, tables = hall.table_of(announcer.ours) or 0, len(hall.seatings[0])
    _banner(canvas, top, announcer.move(), hall.results(announcer.ours or 0)[-1:] == [True])
    shown = list(dict.fromkeys((ours + step) % tables for step in (-1, 0, 1)))
    x = (canvas.width - len(shown) * (TABLE + AISLE) + AISLE) // 2
    for table in shown:
        canvas.write(x - 2, top + 6, "→", "felt-soft")
        _draw_table(canvas, Region(x, top + 4, TABLE, 5), announcer, table)
        x += TABLE + AISLE
    canvas.write(x - 2, top + 6, "→", "felt-soft")
    for y, line in enumerate(announcer.changes(), top + 10):
        canvas.centre(y, fitted(line, WIDTH, announcer.names), "felt-text")
    if roomy:
        _draw_floor_plan(canvas, top + 14, tables, ours)
    _draw_own_results(canvas, top + (18 if roomy else 14), announcer)


def paint_end(canvas: Canvas, announcer: Announcer, takings: str) -> None:
    draw, top, ours = announcer.draw, top_of(canvas), announcer.ours
    champions, roomy = draw.placed(1), canvas.height >= HEIGHT
    named = min(CHAMPIONS if roomy else CHAMPIONS - 3, draw.teams)
    verdict = fitted(announcer.verdict(), 56, announcer.names)
    _banner(canvas, top + roomy, f"♠ ♥   {verdict}   ♦ ♣", ours in champions)
    panel = Region((canvas.width - 54) // 2, top + (5 if roomy else 3), 54, named + 3)
    canvas.fill(panel, "page")
    canvas.box(panel, "gold")
    canvas.centre(panel.y, f" {announcer.best()} ", "gold", bold=True)
    for y, (place, team, wins) in enumerate(draw.standings[:named], panel.y + 1):
        fg = "side-0" if team == ours else "gold" if place == 1 else "ink"
        canvas.end_at(panel.x + 7, y, "★" if place == 1 else str(place), "gold")
        name = fitted(announcer.team(team), 32, announcer.names)
        x = canvas.write(panel.x + 9, y, name, fg, bold=place == 1)
        canvas.write(x + 1, y, "·" * (panel.right - 10 - x), "line")
        canvas.end_at(panel.right - 6, y, str(wins), "ink", bold=True)
    if (more := len(champions) - named) > 0:
        text = announcer.say("and {count} more on the same score", count=more)
        canvas.centre(panel.bottom - 2, text, "gold")
    lines = wrapped(takings, WIDTH) if takings else []
    for y, line in enumerate(lines, panel.bottom):
        canvas.centre(y, line, "gold")
    _draw_own_results(canvas, panel.bottom + max(len(lines), 1), announcer)


def draw_results(canvas: Canvas, x: int, y: int, draw: Draw, team: int, step: int) -> None:
    """A team's night, round by round. A dash is a bye."""
    results = draw.results(team)
    for game in range(draw.rounds):
        if game >= len(results):
            canvas.write(x + game * step, y, "·", "soft")
        elif (team,) in draw.seatings[game]:
            canvas.write(x + game * step, y, "-", "soft")
        else:
            mark, fg = ("●", "gold") if results[game] else ("○", "soft")
            canvas.write(x + game * step, y, mark, fg)


def _banner(canvas: Canvas, y: int, text: str, won: bool) -> None:
    fg, bg = ("on-gold", "gold") if won else ("ink", "page")
    canvas.banner(y, max(cell_len(text) + 6, 54), text, fg, bg)


def _draw_table(canvas: Canvas, region: Region, announcer: Announcer, table: int) -> None:
    hall = announcer.draw
    pairs = hall.seatings[-1][table]
    ours = announcer.ours in pairs
    canvas.fill(region, "page")
    canvas.box(region, "gold" if ours else "line")
    title = f" {announcer.table(table)} "
    canvas.write(region.x + 2, region.y, title, "gold" if ours else "soft", bold=ours)
    for y, pair in enumerate(pairs, region.y + 1):
        fg = "side-0" if pair == announcer.ours else "ink" if ours else "soft"
        name = fitted(announcer.team(pair), region.width - 5, announcer.names)
        canvas.write(region.x + 3, y, name, fg, bold=pair == announcer.ours)
        if hall.played and pair in hall.card[-1]:
            canvas.write(region.x + 1, y, "→", "gold", bold=True)


def _draw_floor_plan(canvas: Canvas, y: int, tables: int, ours: int) -> None:
    """The whole hall as a ring: out along one wall, and back along the other."""
    across = (tables + 1) // 2
    left = (canvas.width - 5 * across + 1) // 2
    ring = Region(left - 2, y, 5 * across + 3, 3)
    canvas.box(ring, "felt-faint")
    canvas.write(ring.x, y + 1, "↑", "felt-soft")
    canvas.write(ring.right - 1, y + 1, "↓", "felt-soft")
    for table in range(tables):
        place, row = (table, y) if table < across else (2 * across - 1 - table, y + 2)
        fg, bg = ("on-gold", "gold") if table == ours else ("soft", "page")
        label = f"[{table + 1:2}]" if table == ours else f" {table + 1:2} "
        canvas.write(left + 5 * place, row, label, fg, bg, bold=table == ours)


def _draw_own_results(canvas: Canvas, y: int, announcer: Announcer) -> None:
    if announcer.ours is None:
        return
    draw = announcer.draw
    step = 2 if 2 * draw.rounds < WIDTH else 1
    width = (draw.rounds - 1) * step + 1
    x = (canvas.width - width) // 2
    canvas.fill(Region(x - 1, y, width + 2, 1), "page")
    draw_results(canvas, x, y, draw, announcer.ours, step)
    for row, line in enumerate(wrapped(announcer.standing(), WIDTH), y + 1):
        canvas.centre(row, line, "felt-text")
