"""What the search counts about a throw, beside its chance of winning."""

from typing import NamedTuple


class FortyFacts(NamedTuple):
    """Each is a mean over the playouts, which stop at the end of the deal or of the game."""

    fallen_on: float
    """These three are of the next player's reply."""
    cleared: float
    captured: float
    scores_later: float
    """Whether this seat falls or clears later in the deal."""
    partner_scores: float
    rivals_score_later: float
    """The same for the other side, after its reply."""
    pile: float
    rival_pile: float
    reaches_count: float
    """Whether the pile has enough cards to score."""
    counted: float
    """What the count scores, if this deal is the pack's last."""
    rival_counted: float
    score: float
    """After the count, if there is one."""
    rival_score: float
    played_out: float
    """Whether the game lasts until the deal's last throw is made."""
    won: float
    lost: float
