"""The panels under the list of saves: the chosen game, and the player's record."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import clamp

from forty_tui.games.registry import GAMES
from forty_tui.player.saves.entry import BadFile, Tally, TournamentEntry
from forty_tui.player.saves.rows import Row, purse, rivals, sides
from forty_tui.storage.format import LEVELS
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.tournament import Tournament
from forty_tui.ui.paint.canvas import Canvas, clipped, fitted, wrapped
from forty_tui.words.translator import Words

MOST_GAMES = 5
PANEL_HEIGHT = len(GAMES) + 3


def paint_game(canvas: Canvas, words: Words, row: Row) -> None:
    entry, cells = row.entry, row.cells
    if isinstance(entry, BadFile):
        canvas.heading(0, words.say("This file is left as it is"))
        for y, line in enumerate(wrapped(cells.name, canvas.width), 1):
            canvas.write(0, y, clipped(line, canvas.width), "red-ink")
        return
    canvas.heading(0, "")
    canvas.write(0, 0, clipped(cells.name, canvas.width - 1) + " ", "ink", bold=True)
    bots = isinstance(entry, TournamentEntry) or entry.level
    level = words.say("{level} rivals", level=cells.level) if bots else cells.level
    about = f"{cells.game} · {level}"
    # Commands and the filter go by the id.
    with_id = f"{about} · {cells.id}"
    about = with_id if cell_len(with_id) <= canvas.width else clipped(about, canvas.width)
    canvas.write(0, 1, about, "soft")
    if isinstance(entry, TournamentEntry):
        _paint_tournament(canvas, words, entry.tournament, cells.players)
        return
    names, target = min(canvas.width * 2 // 5, 32), GAMES[entry.game].target
    games = [clamp(won, 0, MOST_GAMES) for won in entry.games_won or ()]
    length = canvas.width - names - 8 - max(games, default=0)
    for y, (side, name) in enumerate(sides(words, entry), 2):
        score, fg = entry.scores[side], f"side-{side}"
        canvas.write(0, y, fitted(name, names, entry.names), fg)
        canvas.end_at(names + 4, y, clipped(str(score), 3), "ink", bold=True)
        canvas.write(names + 5, y, "─" * length, "line")
        canvas.write(names + 5, y, "━" * (length * min(max(score, 0), target) // target), fg)
        x = canvas.write(names + 6 + length, y, "●" * games[side] if games else "", fg)
        if side == entry.winner:
            canvas.write(x, y, "★", "gold")


def paint_record(canvas: Canvas, words: Words, record: Sequence[Tally], euro: int) -> None:
    canvas.heading(0, words.say("Your record: won-lost"))
    results = {(tally.game, tally.level): f"{tally.won}-{tally.lost}" for tally in record}
    games = [game for game in GAMES if any(tally.game == game for tally in record)]
    levels = [level for level in (*LEVELS, None) if any(tally.level == level for tally in record)]
    if not games:
        canvas.write(0, 1, words.say("No finished game yet"), "soft")
    for y, game in enumerate(games, 2):
        canvas.write(0, y, words.game_briefly(game), "soft")
    right = canvas.width
    for level in reversed(levels):
        head = rivals(words, level)
        canvas.end_at(right, 1, head, "soft")
        column = [results.get((game, level), "") for game in games]
        for y, result in enumerate(column, 2):
            canvas.end_at(right, y, result or "·", "ink" if result else "soft", bool(result))
        right -= max(map(cell_len, [head, *column])) + 1
    if euro:
        canvas.write(0, 2 + len(games), purse(words, euro), "gold" if euro > 0 else "soft")


def _paint_tournament(canvas: Canvas, words: Words, tournament: Tournament, pair: str) -> None:
    announcer = announcer_for(words, tournament)
    lines = [
        (pair, "side-0"),
        (f"{announcer.progress()} · {announcer.size()}", "ink"),
        *((line, "ink") for line in wrapped(announcer.standing(), canvas.width)),
    ]
    for y, (line, fg) in enumerate(lines, 2):
        canvas.write(0, y, fitted(line, canvas.width, announcer.names), fg)
