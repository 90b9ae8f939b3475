"""A board on which a game is under way, and the keys that were not meant for what it shows."""

from functools import cached_property
from math import inf

from forty_tui.games.events import StageEnded
from forty_tui.games.rules import Frame
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.play.board_page import BoardPage
from forty_tui.ui.screens.play.pace import SETTLE, Pacer

RUN = 0.9
"""Enters that are closer together than this many seconds are one run."""


class PacedPage(BoardPage):
    _enter_at = 0.0
    _run_ends_at = 0.0
    """Until then, an Enter belongs to a run that was not meant for the player's turn."""

    @cached_property
    def pacer(self) -> Pacer:
        return Pacer(self, self.board.add_to_log, self.show_frame, self.pause_after)

    def show_frame(self, frame: Frame) -> None:
        raise NotImplementedError

    def pause_after(self, frame: Frame) -> float:
        return inf if isinstance(frame.event, StageEnded) else self.board.pause_after(frame)

    def go_on_label(self) -> str:
        return self.say("go on") if self.pacer.waiting else self.say("skip")

    def accepts(self, key: Key, pressed_at: float) -> bool:
        """Whether a key was meant for the frame that is on show."""
        if (key.commits or "enter" in key.names) and self.selector.drops_as_late(pressed_at):
            return False
        if "enter" in key.names:
            return self._accepts_enter(pressed_at)
        if key.commits:
            # An Enter straight after a digit belongs to it, even if the next turn has come.
            self._run_ends_at = max(self._run_ends_at, pressed_at + RUN / 2)
        return not key.commits or pressed_at >= self.pacer.shown_at

    def return_to_board(self) -> None:
        """The Enter or the tap that ended something else, if it is doubled, must not play."""
        self.board.forget_selecting()
        self._run_ends_at = self.app.enter_pressed_at + RUN
        self.pacer.hold(False)

    def on_board_hurried(self) -> None:
        if not self.pacer.waiting:
            self.pacer.skip()

    def on_screen_suspend(self) -> None:
        self.pacer.hold(True)

    def on_screen_resume(self) -> None:
        self.return_to_board()

    def _accepts_enter(self, pressed_at: float) -> bool:
        selector, shown_at, settle = self.selector, self.pacer.shown_at, SETTLE * self.pacer.pace
        repeated, self._enter_at = pressed_at < self._enter_at + settle / 2, pressed_at
        fresh = pressed_at >= shown_at + settle and not repeated
        if selector.asking:
            seen = selector.selected and pressed_at >= shown_at
            if seen or (fresh and pressed_at >= self._run_ends_at):
                self._run_ends_at = 0.0
                return True
            selector.hold_enter_back()
        self._run_ends_at = pressed_at + RUN
        return not selector.asking and (fresh or not self.pacer.waiting)
