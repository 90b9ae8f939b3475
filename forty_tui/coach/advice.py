"""The reason for a move, as a fact about the position."""

from dataclasses import dataclass
from enum import Enum, auto

from forty_tui.games.cards import Card, Suit


class Because(Enum):
    ONLY_MOVE = auto()
    WINS_GAME = auto()

    FALL = auto()
    CLEARING = auto()
    REACHES_COUNT = auto()
    TAKES_CARDS = auto()
    LAST_OF_DEAL = auto()
    RANK_GONE = auto()
    RANK_IN_SIGHT = auto()
    NO_CLEARING = auto()
    SAFEST_RANK = auto()
    PAIR = auto()
    FALL_RISK = auto()

    ROB = auto()
    KEEP = auto()
    UNBEATABLE = auto()
    SWEEP = auto()
    DRAW_TRUMPS = auto()
    TOP_OF_SUIT = auto()
    SAVE_TRUMPS = auto()
    PLAIN_LEAD = auto()
    STOP_HIGH_MAN = auto()
    LAST_WINS = auto()
    STICK_DEALER = auto()
    TAKES_LEAD = auto()
    PARTNER_HOLDS = auto()
    KEEP_COVER = auto()
    CANNOT_WIN = auto()
    HOLD_BACK = auto()
    CUT_IS_LUCK = auto()
    OBJECT = auto()
    ALLOW = auto()

    PASS = auto()
    BID = auto()
    NAME_TRUMPS = auto()
    DRAW = auto()


@dataclass(frozen=True)
class Advice:
    move: str
    because: Because
    card: Card | None = None
    """The card that the reason speaks of."""
    count: int = 0
    suit: Suit | None = None
