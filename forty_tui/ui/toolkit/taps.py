"""Telling a tap that is aimed from one that only follows another."""

from math import inf

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message

RUN = 0.7
"""Taps in one place that are closer together than this many seconds are one run."""
THUMB = Size(4, 2)
"""How far a thumb wanders while it taps in one place."""


class Taps:
    def __init__(self) -> None:
        self.stray = True
        """The latest tap is part of a run that did not begin in this turn."""
        self._place, self._time = Offset(), -inf

    def begin_run(self, place: Offset) -> None:
        """What lay here has just changed, so a tap that follows was not meant for what is new."""
        self.stray, self._place, self._time = True, place, Message().time

    def note(self, tap: events.Click, in_turn: bool) -> None:
        moved = tap.screen_offset - self._place
        near = abs(moved.x) <= THUMB.width and abs(moved.y) <= THUMB.height
        self.stray = not in_turn or (self.stray and near and tap.time < self._time + RUN)
        self._place, self._time = tap.screen_offset, tap.time
