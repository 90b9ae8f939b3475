"""A knockout's bracket: a few rounds side by side, scrolled to the match that is chosen."""

from textual.geometry import Region, clamp

from forty_tui.events.announcer import Announcer
from forty_tui.events.event import Fixture
from forty_tui.ui.canvas import Canvas, fitted

MATCH, GAP = 24, 3
"""Columns."""
STEP = 3
"""Rows from one match to the next, in the first round that is shown."""
TOP = 2


def paint_bracket(canvas: Canvas, told: Announcer, chosen: Fixture) -> None:
    rounds, room = told.draw.rounds, canvas.height - TOP - 1
    # A round further on would have its matches too far apart to be seen.
    count = min(rounds, (canvas.width + GAP) // (MATCH + GAP), (room // STEP).bit_length())
    first = clamp(chosen.round - (count > 2 and chosen.round > 0), 0, rounds - count)
    whole = STEP * 2 ** (rounds - 1 - first) - 1
    centre = _row(chosen.round - first, chosen.table) + 1
    scroll = clamp(centre - room // 2, 0, whole - room) if whole > room else (whole - room) // 2
    left = (canvas.width - count * (MATCH + GAP) + GAP) // 2
    for column in range(count):
        round_, x = first + column, left + column * (MATCH + GAP)
        for table in range(2 ** (rounds - 1 - round_)):
            y = TOP + _row(column, table) - scroll
            if column:
                above, below = (_row(column - 1, 2 * table + n) + n + TOP - scroll for n in (0, 1))
                for row, line in _lines(above, y, below):
                    canvas.write(x - GAP, row, line * (TOP <= row < TOP + room), "felt-soft")
            if TOP - 1 <= y < TOP + room:
                fixture = Fixture(round_, table)
                _draw_match(canvas, x, y, told, fixture, fixture == chosen)
    for column in range(count):
        name = told.round_name(first + column)
        canvas.centre_in(left + column * (MATCH + GAP), MATCH, 1, name, "felt-text", bold=True)
    right = left + count * (MATCH + GAP) - GAP - 1
    for x, y, sign, more in (
        (left, 1, "←", first > 0),
        (right, 1, "→", first + count < rounds),
        (left - 1, TOP, "↑", scroll > 0),
        (left - 1, TOP + room - 1, "↓", scroll + room < whole),
    ):
        canvas.write(x, y, sign * more, "felt-text", bold=True)
    _write_about(canvas, told, chosen)


def _row(column: int, table: int) -> int:
    spread: int = 2**column
    return STEP * table * spread + STEP * (spread - 1) // 2


def _write_about(canvas: Canvas, told: Announcer, chosen: Fixture) -> None:
    if told.ours is not None and not told.cancelled:
        own = (
            told.standing()
            if told.draw.finished
            else " ".join((told.move(), *told.changes())).strip()
        )
        canvas.centre(0, fitted(own, canvas.width - 2, told.names), "gold", bold=True)
    if chosen.round <= told.draw.played and len(told.event.teams_at(chosen)) > 1:
        line = fitted(told.fixture(chosen), canvas.width - 2, told.names)
        canvas.centre(canvas.height - 1, line, "felt-text")


def _lines(above: int, y: int, below: int) -> list[tuple[int, str]]:
    """From two matches to the one that their winners play, row by row."""
    upright = [(row, " │") for row in (*range(above + 1, y), *range(y + 2, below))]
    return [*upright, (above, "─╮"), (y, " ╰─"), (y + 1, " ╭─"), (below, "─╯")]


def _draw_match(
    canvas: Canvas, x: int, y: int, told: Announcer, fixture: Fixture, chosen: bool
) -> None:
    region = Region(x, y, MATCH, 2).intersection(Region(x, TOP, MATCH, canvas.height - TOP - 1))
    known = fixture.round <= told.draw.played
    canvas.fill(region, "bar" if chosen else "page")
    canvas.targets.append((region, fixture))
    result = told.event.result(fixture) if known else None
    scores = result.scores if result else told.scores.get(fixture, ())
    teams = _teams(told, fixture)
    if len(teams) == 1 and y + 1 in region.line_range:
        canvas.write(x + 2, y + 1, told.say("bye"), "soft")
    for side, team in enumerate(teams):
        if y + side not in region.line_range:
            continue
        canvas.write(x, y + side, "▸" * (chosen and not side), "gold", bold=True)
        if team is None:
            canvas.write(x + 2, y + side, "·", "soft")
            continue
        won = result is not None and result.winner == side and len(teams) > 1
        fg = "side-0" if team == told.ours else "soft" if result and not won else "ink"
        canvas.write(x + 1, y + side, "★" * won, "gold")
        name = fitted(told.team(team, fixture.round), MATCH - 5, told.names)
        canvas.write(x + 2, y + side, name, fg, bold=won or team == told.ours)
        if scores:
            canvas.end_at(x + MATCH, y + side, str(scores[side]), "ink" if result else "gold")


def _teams(told: Announcer, fixture: Fixture) -> list[int | None]:
    """None for a side that is not yet known."""
    round_, table = fixture
    if round_ <= told.draw.played:
        return list(told.event.teams_at(fixture))
    if round_ > told.draw.played + 1:
        return [None, None]
    return [told.winner(Fixture(round_ - 1, 2 * table + side)) for side in (0, 1)]
