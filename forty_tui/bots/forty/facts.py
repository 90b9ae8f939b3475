"""What the search counts about a throw, beside its chance of winning."""

from typing import NamedTuple

from forty_tui.games.forty.throws import LADDER


class FortyFacts(NamedTuple):
    """Each is a mean over the playouts, which stop at the end of the deal or of the game."""

    fallen_on: float
    """These four are of the next player's reply."""
    cleared: float
    captured: float
    cards_captured: float
    scores_later: float
    """Whether this seat falls or clears later in the deal."""
    rivals_score_later: float
    """The same for the other side, after its reply."""
    pile: float
    rival_pile: float
    reaches_count: float
    """Whether the pile has enough cards to score."""
    counted: float
    """What the count scores, if this deal is the pack's last."""
    rival_counted: float
    played_out: float
    """Whether the game lasts until the deal's last throw is made."""
    falls_with: tuple[float, ...]
    """By rank, whether this seat falls with it later in the deal."""
    clears_with: tuple[float, ...]
    takes_with: tuple[float, ...]
    """By rank, the cards that it goes on to capture."""

    @classmethod
    def from_row(cls, means: list[float]) -> "FortyFacts":
        ranks = len(LADDER)
        starts = range(len(means) - 3 * ranks, len(means), ranks)
        return cls._make((*means[: starts[0]], *(tuple(means[n : n + ranks]) for n in starts)))
