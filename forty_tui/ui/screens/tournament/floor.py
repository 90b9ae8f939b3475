"""The hall's first page: the tables after the winners' move, or the end of the night."""

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.tournaments.announcer import Announcer
from forty_tui.tournaments.draw import Draw
from forty_tui.ui.paint.canvas import Canvas, fitted, wrapped

WIDTH, HEIGHT = 78, 21
"""What each page likes. A larger window has it in the middle, and chat takes a few rows."""
TABLE, LONE_TABLE, AISLE = 23, 38, 3
PANEL = 54
TWO_LINES = 68
"""A sentence of this length wraps into two lines of a phone's usual 44 columns."""
CHAMPIONS = 9
"""How many are named at the end. The standings have them all."""


def top_of(canvas: Canvas) -> int:
    return max(canvas.height - HEIGHT, 0) // 2


def is_narrow(canvas: Canvas) -> bool:
    return canvas.width < WIDTH + 2


def write_wrapped(
    canvas: Canvas, y: int, text: str, fg: str, bold: bool = False, most: int = WIDTH
) -> int:
    """Write it in the middle, and give the row after it."""
    lines = wrapped(text, min(canvas.width - 2, most)) if text else []
    return canvas.centre_lines(y, lines, fg, bold)


def paint_move(canvas: Canvas, announcer: Announcer) -> None:
    draw, top, roomy = announcer.draw, top_of(canvas), canvas.height >= HEIGHT
    ours, tables = draw.table_of(announcer.ours) or 0, len(draw.seatings[0])
    _banner(canvas, top, announcer.move(), draw.results(announcer.ours or 0)[-1:] == [True])
    if is_narrow(canvas):
        _paint_own_table(canvas, top + 3 + roomy, announcer, ours)
        return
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
    _draw_own_results(canvas, top + (18 if roomy else min(14, canvas.height - 2)), announcer)


def _paint_own_table(canvas: Canvas, y: int, announcer: Announcer, ours: int) -> None:
    """With no room for its neighbours."""
    width = min(LONE_TABLE, canvas.width)
    table = Region((canvas.width - width) // 2, y, width, 5)
    _draw_table(canvas, table, announcer, ours)
    y, two_lines = table.bottom + 1, min(TWO_LINES, 2 * (canvas.width - 10))
    for line in announcer.changes():
        y = write_wrapped(canvas, y, fitted(line, two_lines, announcer.names), "felt-text")
    _draw_own_results(canvas, y + 1, announcer)


def paint_end(canvas: Canvas, announcer: Announcer, takings: str) -> None:
    draw, top, ours = announcer.draw, top_of(canvas), announcer.ours
    narrow, width = is_narrow(canvas), min(PANEL, canvas.width - 2)
    # Wrapped, the words under the panel take more rows.
    champions, roomy = draw.placed(1), canvas.height >= HEIGHT + 6 * narrow
    top = max(top - 3 * narrow, 0)
    named = min(CHAMPIONS if roomy else CHAMPIONS - 3, draw.teams)
    verdict = fitted(announcer.verdict(), width - 2 if narrow else 56, announcer.names)
    _banner(canvas, top + roomy, verdict if narrow else f"♠ ♥   {verdict}   ♦ ♣", ours in champions)
    panel = Region((canvas.width - width) // 2, top + (5 if roomy else 3), width, named + 3)
    inside = panel.grow((0, 3, 0, 3)) if narrow else panel
    canvas.fill(panel, "page")
    canvas.box(panel, "gold")
    canvas.centre(panel.y, f" {announcer.best()} ", "gold", bold=True)
    for y, (place, team, wins) in enumerate(draw.standings[:named], panel.y + 1):
        fg = "side-0" if team == ours else "gold" if place == 1 else "ink"
        canvas.end_at(inside.x + 7, y, "★" if place == 1 else str(place), "gold")
        name = fitted(announcer.team(team), inside.width - 22, announcer.names)
        x = canvas.write(inside.x + 9, y, name, fg, bold=place == 1)
        canvas.write(x + 1, y, "·" * (inside.right - 10 - x), "line")
        canvas.end_at(inside.right - 6, y, str(wins), "ink", bold=True)
    if (more := len(champions) - named) > 0:
        text = announcer.say("and {count} more on the same score", count=more)
        canvas.centre(panel.bottom - 2, text, "gold")
    below = write_wrapped(canvas, panel.bottom, takings, "gold")
    _draw_own_results(canvas, max(below, panel.bottom + 1), announcer)


def draw_results(
    canvas: Canvas, x: int, y: int, draw: Draw, team: int, games: int, step: int
) -> None:
    """A team's night, round by round, or as many of the latest as `games`. A dash is a bye."""
    results = draw.results(team)
    first = max(len(results) - games, 0)
    x -= first * step
    for game in range(first, first + games):
        if game >= len(results):
            canvas.write(x + game * step, y, "·", "soft")
        elif (team,) in draw.seatings[game]:
            canvas.write(x + game * step, y, "-", "soft")
        else:
            mark, fg = ("●", "gold") if results[game] else ("○", "soft")
            canvas.write(x + game * step, y, mark, fg)


def _banner(canvas: Canvas, y: int, text: str, won: bool) -> None:
    fg, bg = ("on-gold", "gold") if won else ("ink", "page")
    canvas.banner(y, min(max(cell_len(text) + 6, PANEL), canvas.width - 2), [text], fg, bg)


def _draw_table(canvas: Canvas, region: Region, announcer: Announcer, table: int) -> None:
    draw = announcer.draw
    pairs = draw.seatings[-1][table]
    ours = announcer.ours in pairs
    canvas.fill(region, "page")
    canvas.box(region, "gold" if ours else "line")
    title = f" {announcer.table(table)} "
    canvas.write(region.x + 2, region.y, title, "gold" if ours else "soft", bold=ours)
    for y, pair in enumerate(pairs, region.y + 1):
        fg = "side-0" if pair == announcer.ours else "ink" if ours else "soft"
        name = fitted(announcer.team(pair), region.width - 5, announcer.names)
        canvas.write(region.x + 3, y, name, fg, bold=pair == announcer.ours)
        if draw.played and pair in draw.card[-1]:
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
    draw, room = announcer.draw, min(canvas.width - 2, WIDTH)
    step, games = 2 if 2 * draw.rounds < room else 1, min(draw.rounds, room)
    width = (games - 1) * step + 1
    x = (canvas.width - width) // 2
    canvas.fill(Region(x - 1, y, width + 2, 1), "page")
    draw_results(canvas, x, y, draw, announcer.ours, games, step)
    write_wrapped(canvas, y + 1, announcer.standing(), "felt-text")
