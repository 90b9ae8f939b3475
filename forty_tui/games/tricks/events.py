"""What happens in any trick game, and why a move is out of place."""

from forty_tui.games.cards import Card
from forty_tui.games.events import Event, StageEnded
from forty_tui.games.reasons import Reason
from forty_tui.games.tricks.trick import Trick


class Played(Event):
    seat: int
    card: Card
    led: bool


class TrickWon(Event):
    trick: Trick
    points: int


class BonusScored(Event):
    seat: int
    card: Card
    points: int


class HandEnded(StageEnded):
    gains: tuple[int, ...]
    scores: tuple[int, ...]


class NothingToRob(Reason):
    pass


class NotNow(Reason):
    """A move that is well written, but is not open at this stage of the hand."""

    move: str
