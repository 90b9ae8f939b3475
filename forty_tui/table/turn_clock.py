"""The time that people have for their turns. Every method is told the time now."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

PLAIN_MODE_TIMES = 2
"""How much longer a turn is for someone who has the table read out."""


@dataclass(frozen=True)
class ClockLimits:
    reserve: float = 60
    """Seconds for each person in each game, on top of their turns."""
    showing: float = 25
    """The longest that a screen may take to show a turn, before its clock starts anyway."""


class TimeLeft(NamedTuple):
    seat: int
    turn: float
    reserve: float


class TurnClock:
    def __init__(self, seconds: float, limits: ClockLimits) -> None:
        self._seconds, self._limits = seconds, limits
        self._reserves: dict[int, float] = defaultdict(lambda: limits.reserve)
        self._seat: int | None = None
        self._starts_at = 0.0
        self.in_plain_mode: set[int] = set()

    @property
    def runs_out_at(self) -> float | None:
        if self._seat is None:
            return None
        return self._starts_at + self._allowed(self._seat) + self._reserves[self._seat]

    def begin(self, seat: int | None, now: float) -> None:
        """End any turn, and begin this seat's. With None, the clock stands still."""
        if (left := self.left(max(now, self._starts_at))) is not None:
            self._reserves[left.seat] = left.reserve
        self._seat, self._starts_at = seat, now + self._limits.showing

    def start(self, seat: int, now: float) -> None:
        """The turn has been shown, or there is nobody to show it to. This never gains time."""
        if seat == self._seat:
            self._starts_at = min(self._starts_at, now)

    def left(self, now: float) -> TimeLeft | None:
        if self._seat is None:
            return None
        turn = self._allowed(self._seat) - max(now - self._starts_at, 0)
        return TimeLeft(self._seat, max(turn, 0), max(self._reserves[self._seat] + min(turn, 0), 0))

    def _allowed(self, seat: int) -> float:
        return self._seconds * (PLAIN_MODE_TIMES if seat in self.in_plain_mode else 1)
