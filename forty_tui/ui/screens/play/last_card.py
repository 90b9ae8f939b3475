"""A forced last card plays itself, once there has been time to read the table."""

from dataclasses import replace
from typing import Any

from textual.message import Message
from textual.timer import Timer

from forty_tui.ui.boards.board import Board
from forty_tui.ui.screens.play.pace import Pacer
from forty_tui.ui.toolkit.page import Page

READING = 1.2
"""The seconds that the turn stays on show. A faster speed does not shorten them."""
LATE = 2.0
"""The seconds afterwards in which a key or a tap is taken to be meant for that card."""


class LastCard:
    def __init__(self, board: Board[Any], pacer: Pacer, page: Page) -> None:
        self._board, self._pacer, self._page = board, pacer, page
        self._timer: Timer | None = None

    @property
    def _due(self) -> bool:
        board = self._board
        return bool(board.asking and board.selection and board.selection.plays_itself)

    def offer(self) -> None:
        """The board has just shown the latest position."""
        board = self._board
        if board.selection and board.turn.forced_last_card:
            board.selection = replace(board.selection, plays_itself=True)
        self.start()

    def start(self) -> None:
        self.stop()
        if self._due:
            self._timer = self._page.set_timer(READING * max(self._pacer.pace, 1), self._play)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _play(self) -> None:
        board = self._board
        if not (self._due and board.selection and self._page.is_active):
            return
        if self._page.too_small:
            board.selection = replace(board.selection, plays_itself=False)
        else:
            board.stray_until = Message().time + LATE
            board.make(board.turn.forced_last_card)
