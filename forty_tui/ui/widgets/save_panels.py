"""The panels under the list of saves: the chosen game, and the player's record."""

from collections.abc import Sequence

from forty_tui.games.registry import GAMES
from forty_tui.storage.entry import BadFile, Tally
from forty_tui.storage.format import LEVELS
from forty_tui.ui.canvas import Canvas, clipped, wrapped
from forty_tui.words.saves import Row, rivals, sides
from forty_tui.words.translator import Words

COLUMN = 11


def paint_game(canvas: Canvas, words: Words, row: Row) -> None:
    entry, cells = row.entry, row.cells
    if isinstance(entry, BadFile):
        canvas.heading(0, words.say("This file is left as it is"))
        for y, line in enumerate(wrapped(cells.name, canvas.width), 1):
            canvas.write(0, y, clipped(line, canvas.width), "red-ink")
        return
    canvas.heading(0, "")
    canvas.write(0, 0, clipped(cells.name, canvas.width - 1) + " ", "ink", bold=True)
    level = words.say("{level} rivals", level=cells.level) if entry.level else cells.level
    canvas.write(0, 1, clipped(f"{cells.game} · {level} · {cells.id}", canvas.width), "soft")
    names, target = min(canvas.width * 2 // 5, 32), GAMES[entry.game].target
    length = canvas.width - names - 8
    for y, (side, name) in enumerate(sides(words, entry), 2):
        score, ink = entry.scores[side], f"side-{side}"
        canvas.write(0, y, clipped(name, names), ink)
        canvas.end_at(names + 4, y, clipped(str(score), 3), "ink", bold=True)
        canvas.write(names + 5, y, "─" * length, "line")
        canvas.write(names + 5, y, "━" * (length * min(max(score, 0), target) // target), ink)
        if side == entry.winner:
            canvas.write(names + 6 + length, y, "★", "gold")


def paint_record(canvas: Canvas, words: Words, record: Sequence[Tally]) -> None:
    canvas.heading(0, words.say("Your record: won-lost"))
    results = {(tally.game, tally.level): f"{tally.won}-{tally.lost}" for tally in record}
    levels = [*LEVELS, *{tally.level for tally in record if tally.level is None}]
    for y, level in enumerate(levels, 2):
        canvas.write(0, y, rivals(words, level), "soft")
    for n, game in enumerate(reversed(GAMES)):
        right = canvas.width - n * (COLUMN + 1)
        canvas.end_at(right, 1, clipped(words.game(game), COLUMN), "soft")
        for y, level in enumerate(levels, 2):
            result = results.get((game, level))
            canvas.end_at(right, y, result or "·", "ink" if result else "soft", bool(result))
