"""Gives out a table's frames one by one, slowly enough to be read."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf

from textual.message import Message
from textual.timer import Timer

from forty_tui.games.events import Event
from forty_tui.games.rules import Frame
from forty_tui.storage.settings import Speed
from forty_tui.ui.toolkit.page import Page

PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "instant": 0.0}
SETTLE = 0.3
"""Seconds after a frame in which Enter is taken to be meant for the pause before it."""


class Pacer:
    def __init__(
        self,
        page: Page,
        log: Callable[[list[Event]], None],
        show: Callable[[Frame], None],
        pause_after: Callable[[Frame], float],
    ) -> None:
        """`pause_after` gives seconds at the normal speed, or infinity to wait for the player."""
        self._page, self._log, self._show, self._pause_after = page, log, show, pause_after
        self._frames: deque[Frame] = deque()
        self._timer: Timer | None = None
        self._held = False
        self._hurrying = False
        self.summary_seconds: float | None = None
        """Seconds after which a summary goes by itself."""
        self.most_behind = inf
        """Any earlier frames are only logged."""
        self.waiting = False
        """The frame on show stays until the player goes on."""
        self.shown_at = 0.0
        """When the latest frame was shown, on the clock that stamps key presses."""

    @property
    def pace(self) -> float:
        return PACE[self._page.player.settings.speed]

    @property
    def all_shown(self) -> bool:
        return not self._frames

    def add(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frames)
        while len(self._frames) > self.most_behind:
            self._log([self._frames.popleft().event])
        self._run()

    def clear(self) -> None:
        """Drop what is yet to be shown, and any summary that is waiting."""
        self._frames.clear()
        self.waiting = self._hurrying = False
        self._pause_over()

    def skip(self) -> None:
        """Go on from a summary, or hurry to the next thing that needs the player."""
        if self.waiting and not self._frames:
            return
        self._hurrying = not self.waiting
        self.waiting = False
        self._pause_over()

    def hold(self, held: bool) -> None:
        self._held = held
        self._run()

    def _pause_over(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self._run()

    def _run(self) -> None:
        while self._frames and not (self._timer or self._held or self.waiting):
            frame = self._frames.popleft()
            pause, hurrying = self._pause_after(frame), self._hurrying or not self.pace
            self.waiting = pause == inf
            self._log([frame.event])
            # A frame that would be gone before it could be painted is only logged.
            if self.waiting or not (hurrying and self._frames):
                self._show(frame)
            self.shown_at = Message().time
            if self.waiting or frame.view.legal_moves:
                self._hurrying = False
                if self.waiting and self.summary_seconds and self._frames:
                    self._timer = self._page.set_timer(self.summary_seconds, self.skip)
            elif pause and not hurrying:
                self._timer = self._page.set_timer(pause * self.pace, self._pause_over)
