"""The traditional calls at a Forty table. They are Spanish on every screen."""

from collections.abc import Collection

from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE

BIG_SWEEP = 6


def dicho(view: FortyView, bots: Collection[int]) -> tuple[int, str] | None:
    """What a bot says about the last thing that happened: public facts only, and not every time."""
    if all(size == HAND_SIZE for size in view.hand_sizes):
        return next(((seat, "Dos por guapo") for seat in view.rounds if seat in bots), None)
    throw = view.throws[-1] if view.throws else None
    if throw is None or throw.seat not in bots:
        return None
    # Taken from the position, and not at random, so that a replay says the same.
    roll = (len(view.throws) * 7 + sum(view.scores) // 2 + len(view.table)) % 12
    if len(throw.captured) >= BIG_SWEEP:
        call = "¡Capariche!"
    elif throw.fall and roll < 5:
        call = "¡Toma, dos por shunsho!"
    elif throw.taken or roll > 2:
        return None
    elif throw.card.rank in ("A", "4"):
        call = "As que no me caerás" if throw.card.rank == "A" else "Cuatrero has de ser"
    elif roll == 0:
        call = "Con esta te caigo"
    else:
        return None
    return throw.seat, call
