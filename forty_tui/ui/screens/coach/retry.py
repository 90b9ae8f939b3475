"""Positions from the game, set up again with their answers hidden."""

from forty_tui.player.retry import Retry
from forty_tui.ui.boards.board import Board
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.board_page import BoardPage


class RetryScreen(BoardPage):
    def __init__(self, retry: Retry) -> None:
        super().__init__(retry.rules, retry.options, retry.narrator)
        self._retry = retry

    def titles(self) -> tuple[str, str, str]:
        move = self.say("Move {number}", number=self._retry.number)
        return self.say("Try again"), move, self.headline

    def keys(self) -> list[Key]:
        say = self.say
        answer = Key("h", say("answer"), say("Show the better move"), self._answer)
        label = say("go on") if self._retry.solved else say("try again")
        go_on = Key("enter", label, say("Go on"), self._go_on)
        first = self.board.turn_keys() if self.board.asking else [go_on]
        compare = self.compare_key(self._compare, shown=self._retry.solved)
        return [*first, answer, compare, *super().keys()]

    def on_mount(self) -> None:
        self._set_up()

    def on_board_moved(self, message: Board.Moved) -> None:
        self.board.commentary = self._retry.attempt(message.move)
        self.refresh_bars()

    def _set_up(self) -> None:
        self.board.lines.clear()
        self.board.add_to_log(self._retry.earlier())
        self.board.commentary = ""
        self.board.show(self._retry.frame, ask=True)
        self.refresh_bars()

    def _answer(self) -> None:
        move, self.board.commentary, _ = self._retry.answer()
        self.board.show(self._retry.frame)
        self.board.point_at(move)

    def _compare(self) -> None:
        self._answer()
        self.compare(self._retry.answer())

    def _go_on(self) -> None:
        if self._retry.go_on():
            self._set_up()
        else:
            self.close()
