"""The size that a client claims for its window, kept within bounds."""

from asyncio import Handle

from textual.geometry import Size

from forty_tui.server.clock import Clock
from forty_tui.server.limits import Limits
from forty_tui.signal import Signal

USUAL_SIZE = Size(80, 24)
STEP_SECONDS = 0.2
"""Laying a screen out is costly, so a window that is being dragged is followed in steps."""


class Window:
    def __init__(self, clock: Clock, limits: Limits) -> None:
        self._clock = clock
        self._limits = limits
        self.resized = Signal()
        self._timer: Handle | None = None
        self.size = USUAL_SIZE

    def set_size(self, columns: int, rows: int) -> None:
        """A client that does not know its size says 0."""
        self.size = Size(
            min(columns or USUAL_SIZE.width, self._limits.columns),
            min(rows or USUAL_SIZE.height, self._limits.rows),
        )

    def change(self, columns: int, rows: int) -> None:
        self.set_size(columns, rows)
        self._timer = self._timer or self._clock.call_later(STEP_SECONDS, self._tell)

    def _tell(self) -> None:
        self._timer = None
        self.resized.fire()
