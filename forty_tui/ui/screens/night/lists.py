"""The hall's two lists: the winners' card, and the standings."""

from textual.geometry import Region

from forty_tui.events.announcer import Announcer
from forty_tui.events.hall import Standing
from forty_tui.events.night import OURS
from forty_tui.ui.canvas import Canvas, fitted
from forty_tui.ui.screens.night.floor import HEIGHT, WIDTH, draw_results, top_of

COLUMN = 24
DOWN = 10
"""Tables in a column of the card."""
GAMES_IN_A_ROW = 25


def paint_card(canvas: Canvas, announcer: Announcer, game: int) -> None:
    hall, say = announcer.hall, announcer.say
    if not hall.played:
        canvas.centre(canvas.height // 2, say("Nobody has signed the card yet."), "felt-text")
        return
    columns = -(-hall.tables // DOWN)
    down = -(-hall.tables // columns)
    width, height = max(columns, 2) * COLUMN + 4, down + 5
    top = top_of(canvas) + (HEIGHT - height - 4) // 2
    card = Region((canvas.width - width) // 2, top, width, height)
    canvas.fill(card, "ivory")
    canvas.box(card, "rail")
    canvas.centre(top + 1, announcer.card_title(game), "red", bold=True)
    ours, _ = hall.seat_of(OURS, game)
    for table, pair in enumerate(hall.card[game]):
        x = (canvas.width - columns * COLUMN) // 2 + table // down * COLUMN
        y = top + 3 + table % down
        if table == ours:
            canvas.fill(Region(x, y, COLUMN, 1), "lit")
            canvas.write(x, y, "▸", "black")
        canvas.end_at(x + 3, y, str(table + 1), "rail")
        name = fitted(announcer.pair(pair), COLUMN - 5, announcer.names)
        canvas.write(x + 4, y, name, "black", bold=pair == OURS)
    left = (canvas.width - 3 * min(hall.played, GAMES_IN_A_ROW)) // 2
    for n, won in enumerate(hall.results(OURS)):
        x, y = left + n % GAMES_IN_A_ROW * 3, card.bottom + 1 + n // GAMES_IN_A_ROW
        canvas.targets.append((Region(x, y, 3, 1), ("game", n)))
        fg, bg = ("on-gold", "gold") if n == game else ("gold" if won else "felt-soft", None)
        canvas.write(x, y, f"{n + 1:2} ", fg, bg, bold=won)


def standings_room(height: int) -> int:
    return max(height - 4, 1)


def paint_standings(canvas: Canvas, announcer: Announcer, top: int) -> None:
    hall, say, room = announcer.hall, announcer.say, standings_room(canvas.height)
    top = min(top, max(hall.pairs - room, 0))
    shown = hall.standings[top : top + room]
    step = 2 if hall.games <= 22 else 1
    names = min(WIDTH - 10 - hall.games * step, 24)
    width = max(10 + names + hall.games * step, 44)
    left, height = (canvas.width - width) // 2, len(shown) + 4
    panel = Region(left - 1, (canvas.height - height) // 2, width + 2, height)
    canvas.fill(panel, "page")

    def row(y: int, standing: Standing) -> None:
        place, pair, wins = standing
        if pair == OURS:
            canvas.fill(Region(left, y, width, 1), "bar")
            canvas.write(left, y, "▸", "side-0")
        leads = place == 1 and wins > 0
        fg = "side-0" if pair == OURS else "gold" if leads else "ink"
        canvas.end_at(left + 3, y, str(place), "gold" if leads else "soft")
        name = fitted(announcer.pair(pair), names, announcer.names)
        canvas.write(left + 4, y, name, fg, bold=pair == OURS)
        canvas.end_at(left + names + 7, y, str(wins), "ink", bold=True)
        draw_results(canvas, left + names + 9, y, hall.results(pair), hall.games, step)

    canvas.write(left + 4, panel.y, say("Pair"), "soft")
    canvas.end_at(left + names + 7, panel.y, say("Won"), "soft")
    for y in (panel.y + 1, panel.bottom - 2):
        canvas.write(left, y, "─" * width, "line")
    for y, standing in enumerate(shown, panel.y + 2):
        row(y, standing)
    below = hall.pairs - top - len(shown)
    for y, arrow, count in ((panel.y + 1, "↑", top), (panel.bottom - 2, "↓", below)):
        if count:
            more = say("{count} more", count=count)
            canvas.end_at(left + width - 1, y, f" {arrow} {more} ", "soft")
    if announcer.night.standing not in shown:
        row(panel.bottom - 1, announcer.night.standing)
