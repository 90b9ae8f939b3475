"""A knockout's bracket: a few rounds side by side, scrolled to the match that is chosen."""

from textual.geometry import Region, clamp

from forty_tui.tournaments.announcer import Announcer
from forty_tui.tournaments.tournament import Fixture
from forty_tui.ui.paint.canvas import Canvas, fitted
from forty_tui.ui.screens.tournament.floor import is_narrow, write_wrapped

MATCH, LONE_MATCH, GAP = 24, 38, 3
"""Columns."""
LONGEST_WORD = 16
STEP = 3
"""Rows from one match to the next, in the first round that is shown."""


def paint_bracket(canvas: Canvas, announcer: Announcer, chosen: Fixture) -> None:
    # The rows for the words above it, and for those below.
    margin = 2 if is_narrow(canvas) else 1
    rounds, top, room = announcer.draw.rounds, margin + 1, canvas.height - 2 * margin - 1
    # A round further on would have its matches too far apart to be seen.
    count = min(rounds, (canvas.width + GAP) // (MATCH + GAP), (room // STEP).bit_length())
    first = clamp(chosen.round - (count > 2 and chosen.round > 0), 0, rounds - count)
    whole = STEP * 2 ** (rounds - 1 - first) - 1
    centre = _row(chosen.round - first, chosen.table) + 1
    scroll = clamp(centre - room // 2, 0, whole - room) if whole > room else (whole - room) // 2
    width = min(LONE_MATCH, canvas.width - 2) if count == 1 and is_narrow(canvas) else MATCH
    left = (canvas.width - count * (width + GAP) + GAP) // 2
    for column in range(count):
        round_, x = first + column, left + column * (MATCH + GAP)
        for table in range(2 ** (rounds - 1 - round_)):
            y = top + _row(column, table) - scroll
            if column:
                above, below = (_row(column - 1, 2 * table + n) + n + top - scroll for n in (0, 1))
                for row, line in _lines(above, y, below):
                    if top <= row < top + room:
                        canvas.write(x - GAP, row, line, "felt-soft")
            if top - 1 <= y < top + room:
                fixture = Fixture(round_, table)
                _draw_match(
                    canvas, Region(x, top, width, room), y, announcer, fixture, fixture == chosen
                )
    for column in range(count):
        name = announcer.round_name(first + column)
        canvas.centre_in(left + column * (MATCH + GAP), width, margin, name, "felt-text", bold=True)
    right = left + count * (width + GAP) - GAP - 1
    for x, y, sign, more in (
        (left, margin, "←", first > 0),
        (right, margin, "→", first + count < rounds),
        (left - 1, top, "↑", scroll > 0),
        (left - 1, top + room - 1, "↓", scroll + room < whole),
    ):
        canvas.write(x, y, sign if more else "", "felt-text", bold=True)
    _write_about(canvas, announcer, chosen, margin)


def _row(column: int, table: int) -> int:
    spread: int = 2**column
    return STEP * table * spread + STEP * (spread - 1) // 2


def _write_about(canvas: Canvas, announcer: Announcer, chosen: Fixture, rows: int) -> None:
    # A line that wraps may leave a word's room empty.
    room = (canvas.width - 2) * rows - LONGEST_WORD * (rows - 1)
    if announcer.ours is not None and not announcer.cancelled:
        own = (
            announcer.standing()
            if announcer.draw.finished
            else " ".join((announcer.move(), *announcer.changes())).strip()
        )
        write_wrapped(canvas, 0, fitted(own, room, announcer.names), "gold", bold=True, most=room)
    if chosen.round <= announcer.draw.played and len(announcer.tournament.teams_at(chosen)) > 1:
        line = fitted(announcer.fixture(chosen), room, announcer.names)
        write_wrapped(canvas, canvas.height - rows, line, "felt-text", most=room)


def _lines(above: int, y: int, below: int) -> list[tuple[int, str]]:
    """From two matches to the one that their winners play, row by row."""
    upright = [(row, " │") for row in (*range(above + 1, y), *range(y + 2, below))]
    return [*upright, (above, "─╮"), (y, " ╰─"), (y + 1, " ╭─"), (below, "─╯")]


def _draw_match(
    canvas: Canvas, column: Region, y: int, announcer: Announcer, fixture: Fixture, chosen: bool
) -> None:
    x, width = column.x, column.width
    region = Region(x, y, width, 2).intersection(column)
    known = fixture.round <= announcer.draw.played
    canvas.fill(region, "bar" if chosen else "page")
    canvas.targets.append((region, fixture))
    result = announcer.tournament.result(fixture) if known else None
    scores = result.scores if result else announcer.scores.get(fixture, ())
    teams = _teams(announcer, fixture)
    if len(teams) == 1 and y + 1 in region.line_range:
        canvas.write(x + 2, y + 1, announcer.say("bye"), "soft")
    for side, team in enumerate(teams):
        if y + side not in region.line_range:
            continue
        canvas.write(x, y + side, "▸" if chosen and not side else "", "gold", bold=True)
        if team is None:
            canvas.write(x + 2, y + side, "·", "soft")
            continue
        won = result is not None and result.winner == side and len(teams) > 1
        fg = "side-0" if team == announcer.ours else "soft" if result and not won else "ink"
        canvas.write(x + 1, y + side, "★" if won else "", "gold")
        name = fitted(announcer.team(team, fixture.round), width - 5, announcer.names)
        canvas.write(x + 2, y + side, name, fg, bold=won or team == announcer.ours)
        if scores:
            canvas.end_at(x + width, y + side, str(scores[side]), "ink" if result else "gold")


def _teams(announcer: Announcer, fixture: Fixture) -> list[int | None]:
    """None for a side that is not yet known."""
    round_, table = fixture
    if round_ <= announcer.draw.played:
        return list(announcer.tournament.teams_at(fixture))
    if round_ > announcer.draw.played + 1:
        return [None, None]
    return [announcer.winner(Fixture(round_ - 1, 2 * table + side)) for side in (0, 1)]
