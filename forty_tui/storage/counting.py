"""What a game counts for. Results, ratings, seasons and records all ask here."""

from typing import Literal, NamedTuple

from forty_tui.storage.format import Heading

Outcome = Literal["won", "lost"]


class Counted(NamedTuple):
    outcomes: list[Outcome | None]
    """By seat. None for someone who gains and loses nothing."""
    rated: bool


def what_counts(game: Heading) -> Counted:
    """Someone who made no move of their own was not in the game."""
    summary, sides = game.summary, len(game.summary.scores)

    def outcome(seat: int) -> Outcome | None:
        if seat in summary.no_shows:
            return None
        if seat in game.gave_up:
            return "lost"
        if summary.winner is None:
            return None
        if seat % sides != summary.winner:
            return "lost"
        # Someone who left most of the play to a bot takes its loss, but not its win.
        return None if seat in summary.absent else "won"

    people = (n for n, seat in enumerate(game.seats) if seat.person)
    sides_played = {seat % sides for seat in people if seat not in summary.no_shows}
    at_stake = game.table is not None and game.table.rated and summary.winner is not None
    return Counted(list(map(outcome, range(len(game.seats)))), at_stake and len(sides_played) > 1)
