"""Shows a table's frames one by one, slowly enough to be read."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import Any

from textual.message import Message
from textual.timer import Timer

from forty_tui.games.events import StageEnded
from forty_tui.games.rules import Frame
from forty_tui.storage.settings import Speed
from forty_tui.ui.boards.board import Board
from forty_tui.ui.keys import Key

PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "instant": 0.0}
SETTLE = 0.3
"""Seconds after a frame in which Enter is taken to be meant for the pause before it."""
RUN = 0.9
"""Enters that are closer together than this many seconds are one run."""


class Pacer:
    def __init__(self, board: Board[Any], show: Callable[[Frame], None]) -> None:
        self._board = board
        self._show = show
        self._frames: deque[Frame] = deque()
        self._timer: Timer | None = None
        self._enter_at = 0.0
        self._run_ends_at = 0.0
        """Until then, an Enter belongs to a run that was not meant for the player's turn."""
        self._held = False
        self._hurrying = False
        self.summary_seconds: float | None = None
        """Seconds after which a summary goes by itself."""
        self.most_behind = inf
        """Any earlier frames are only logged."""
        self.waiting = False
        """A summary is up, and stays until the player goes on. `show` may set it for any frame."""
        self.shown_at = 0.0
        """When the latest frame was shown, on the clock that stamps key presses."""

    @property
    def pace(self) -> float:
        return PACE[self._board.app.player.settings.speed]

    @property
    def caught_up(self) -> bool:
        return not self._frames

    def add(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frames)
        while len(self._frames) > self.most_behind:
            self._board.add_to_log([self._frames.popleft().event])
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

    def accepts(self, key: Key, pressed_at: float) -> bool:
        """Whether a key was meant for the frame that is on show."""
        if (key.commits or "enter" in key.names) and self._board.holds_back(pressed_at):
            return False
        if "enter" in key.names:
            return self._accepts_enter(pressed_at)
        if key.commits:
            # An Enter straight after a digit belongs to it, even if the next turn has come.
            self._run_ends_at = max(self._run_ends_at, pressed_at + RUN / 2)
        return not key.commits or pressed_at >= self.shown_at

    def _accepts_enter(self, pressed_at: float) -> bool:
        settle = SETTLE * self.pace
        repeated, self._enter_at = pressed_at < self._enter_at + settle / 2, pressed_at
        fresh = pressed_at >= self.shown_at + settle and not repeated
        if self._board.asking:
            if (fresh and pressed_at >= self._run_ends_at) or (
                self._board.selected and pressed_at >= self.shown_at
            ):
                self._run_ends_at = 0.0
                return True
            self._board.hold_enter_back()
        self._run_ends_at = pressed_at + RUN
        return not self._board.asking and (fresh or not self.waiting)

    def hold(self) -> None:
        self._held = True

    def release(self) -> None:
        """Go on, now that the board is in front again."""
        self._held = False
        self._board.forget_selecting()
        self._run_ends_at = self._board.app.enter_pressed_at + RUN
        self._run()

    def _pause_over(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self._run()

    def _run(self) -> None:
        while self._frames and not (self._timer or self._held or self.waiting):
            frame = self._frames.popleft()
            self.waiting = isinstance(frame.event, StageEnded)
            hurrying = self._hurrying or not self.pace
            self._board.add_to_log([frame.event])
            # A frame that would be gone before it could be painted is only logged.
            if self.waiting or not (hurrying and self._frames):
                self._show(frame)
            self.shown_at = Message().time
            if self.waiting or frame.view.legal_moves:
                self._hurrying = False
                if self.waiting and self.summary_seconds and self._frames:
                    self._timer = self._board.screen.set_timer(self.summary_seconds, self.skip)
            elif not hurrying and (pause := self._board.pause_after(frame) * self.pace):
                self._timer = self._board.screen.set_timer(pause, self._pause_over)
