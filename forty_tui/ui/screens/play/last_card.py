"""A forced last card plays itself, once there has been time to read the table."""

from dataclasses import replace

from textual.message import Message
from textual.timer import Timer

from forty_tui.ui.screens.play.paced_page import PacedPage

READING = 1.2
"""The seconds that the turn stays on show. A faster speed does not shorten them."""
LATE = 2.0
"""The seconds afterwards in which a key or a tap is taken to be meant for that card."""


class LastCard:
    def __init__(self, page: PacedPage) -> None:
        self._page, self._selector = page, page.selector
        self._timer: Timer | None = None

    def offer(self) -> None:
        """The board has just shown the latest position."""
        selector = self._selector
        if selector.asking and selector.turn.forced_last_card:
            selector.show(replace(selector.selection, plays_itself=True))
        self.start()

    def start(self) -> None:
        self.stop()
        if self._selector.selection.plays_itself:
            self._timer = self._page.set_timer(READING * max(self._page.pacer.pace, 1), self._play)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()

    def _play(self) -> None:
        selector = self._selector
        if not (selector.selection.plays_itself and self._page.is_active):
            return
        if self._page.too_small:
            selector.show(replace(selector.selection, plays_itself=False))
        else:
            selector.late_until = Message().time + LATE
            selector.make(selector.turn.forced_last_card)
