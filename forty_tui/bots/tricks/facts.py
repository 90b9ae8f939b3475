"""What the search counts about a move in a trick game, beside its chance of winning."""

from typing import NamedTuple


class TrickFacts(NamedTuple):
    """Each is a mean over the playouts, which go on to the hand's last trick."""

    won: float
    """Whether this side wins the game in this hand."""
    lost: float
    bidding: float
    """Whether this seat has the bid, in an auction game."""
    own_bid_fails: float
    made: float
    """Whether the bid is made, whoever has it."""
    gains: tuple[float, ...]
    """By side, the points for a hand of an auction game."""
    tricks: tuple[float, ...]
    """By side, the tricks that have yet to be gathered."""
    best_trump: tuple[float, ...]
    """By side, who plays the hand's best trump."""
    takers: tuple[float, ...]
    """By seat, who takes the trick that this card is played to. From here on, the facts are
    empty for any move but a card."""
    trumpers: tuple[float, ...]
    """By seat, who has yet to play to that trick, and plays a trump."""
    winners: tuple[float, ...]
    """By card of the hand, whether it takes a trick, now or later."""
