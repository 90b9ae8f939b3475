"""The hall's two lists: the winners' card, and the standings."""

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.tournaments.announcer import Announcer
from forty_tui.tournaments.draw import Standing
from forty_tui.ui.paint.canvas import Canvas, fitted
from forty_tui.ui.screens.tournament.floor import WIDTH, draw_results, is_narrow, write_wrapped

CARD, WIDEST_COLUMN = 72, 36
DOWN = 10
"""Tables in a column of the card."""
GAMES_IN_A_ROW = 25
LATEST = 8
"""How many of each team's results a narrow window shows."""


def paint_card(canvas: Canvas, announcer: Announcer, game: int) -> None:
    if not announcer.rounds_begun:
        text = announcer.say("Nobody has signed the card yet.")
        write_wrapped(canvas, canvas.height // 2, text, "felt-text")
        return
    fixtures, ours = announcer.tournament.fixtures(game), announcer.our_fixture(game)
    narrow = is_narrow(canvas)
    columns = -(-len(fixtures) // (max(canvas.height - 5, 1) if narrow else DOWN))
    down = -(-len(fixtures) // columns)
    column = min(min(CARD, canvas.width - 4) // columns, WIDEST_COLUMN)
    width, height = min(max(columns * column, 48) + 4, canvas.width), down + 5
    top = max(canvas.height - height - 3, 0) // 2
    card = Region((canvas.width - width) // 2, top, width, height)
    canvas.fill(card, "ivory")
    canvas.box(card, "rail")
    canvas.centre(top + 1, announcer.card_title(game), "red", bold=True)
    for table, fixture in enumerate(fixtures):
        x = (canvas.width - columns * column) // 2 + table // down * column
        y = top + 3 + table % down
        canvas.targets.append((line := Region(x, y, column, 1), fixture))
        if fixture == ours:
            canvas.fill(line, "lit")
            canvas.write(x, y, "▸", "black")
        canvas.end_at(x + 3, y, str(table + 1), "rail")
        if (team := announcer.winner(fixture)) is None:
            playing = announcer.playing(fixture)
            if cell_len(playing) > column - 4:
                playing = announcer.say("playing")
            canvas.write(x + 4, y, playing, "black" if fixture == ours else "rail")
        else:
            name = fitted(announcer.team(team, game), column - 5, announcer.names)
            canvas.write(x + 4, y, name, "black", bold=team == announcer.ours)
    if not narrow:
        _draw_games(canvas, min(card.bottom + 1, canvas.height - 2), announcer, game)


def _draw_games(canvas: Canvas, top: int, announcer: Announcer, chosen: int) -> None:
    games = announcer.rounds_begun
    results = [] if announcer.ours is None else announcer.draw.results(announcer.ours)
    left = (canvas.width - 3 * min(games, GAMES_IN_A_ROW)) // 2
    for n in range(games):
        x, y, won = (
            left + n % GAMES_IN_A_ROW * 3,
            top + n // GAMES_IN_A_ROW,
            any(results[n : n + 1]),
        )
        canvas.targets.append((Region(x, y, 3, 1), n))
        fg, bg = ("on-gold", "gold") if n == chosen else ("gold" if won else "felt-soft", None)
        canvas.write(x, y, f"{n + 1:2} ", fg, bg, bold=won)


def standings_room(height: int) -> int:
    return max(height - 4, 1)


def paint_standings(canvas: Canvas, announcer: Announcer, top: int) -> None:
    draw, say, room = announcer.draw, announcer.say, standings_room(canvas.height)
    top = min(top, max(draw.teams - room, 0))
    shown = draw.standings[top : top + room]
    most = min(canvas.width - 2, WIDTH)
    games = min(draw.rounds, LATEST) if is_narrow(canvas) else draw.rounds
    step = 2 if games <= 22 and not is_narrow(canvas) else 1
    names = min(most - 10 - games * step, 32)
    width = max(10 + names + games * step, min(most, 44))
    left, height = (canvas.width - width) // 2, len(shown) + 4
    panel = Region(left - 1, (canvas.height - height) // 2, width + 2, height)
    canvas.fill(panel, "page")

    def row(y: int, standing: Standing) -> None:
        place, team, wins = standing
        if team == announcer.ours:
            canvas.fill(Region(left, y, width, 1), "bar")
            canvas.write(left, y, "▸", "side-0")
        leads = place == 1 and wins > 0
        fg = "side-0" if team == announcer.ours else "gold" if leads else "ink"
        canvas.end_at(left + 3, y, str(place), "gold" if leads else "soft")
        name = fitted(announcer.team(team), names, announcer.names)
        canvas.write(left + 4, y, name, fg, bold=team == announcer.ours)
        canvas.end_at(left + names + 7, y, str(wins), "ink", bold=True)
        draw_results(canvas, left + names + 9, y, draw, team, games, step)

    canvas.write(left + 4, panel.y, say("Pair") if draw.team_size > 1 else say("Name"), "soft")
    canvas.end_at(left + names + 7, panel.y, say("Won"), "soft")
    for y in (panel.y + 1, panel.bottom - 2):
        canvas.write(left, y, "─" * width, "line")
    for y, standing in enumerate(shown, panel.y + 2):
        row(y, standing)
    below = draw.teams - top - len(shown)
    for y, arrow, count in ((panel.y + 1, "↑", top), (panel.bottom - 2, "↓", below)):
        if count:
            more = say("{count} more", count=count)
            canvas.end_at(left + width - 1, y, f" {arrow} {more} ", "soft")
    if announcer.ours is not None and (own := draw.standing_of(announcer.ours)) not in shown:
        row(panel.bottom - 1, own)
