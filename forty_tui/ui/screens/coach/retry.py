"""Positions on the board, with their answers hidden."""

from forty_tui.player.retry import Exercise, Retry
from forty_tui.ui.boards.board import Board
from forty_tui.ui.keys import Key, unclaimed
from forty_tui.ui.screens.board_page import BoardPage


class ExercisePage(BoardPage):
    one_game = True

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise.rules, exercise.options, exercise.narrator)
        self._exercise = exercise

    def go_on_key(self) -> Key:
        """For after a move."""
        raise NotImplementedError

    def keys(self) -> list[Key]:
        say = self.say
        answer = Key("h", say("answer"), say("Show the better move"), self.show_answer)
        first = self.board.turn_keys() if self.board.asking else [self.go_on_key()]
        compare = self.compare_key(self._compare, shown=self._exercise.solved)
        rest = [answer, compare, *self.popup_keys(), self.unseen_key(self._unseen), *super().keys()]
        return [*first, *unclaimed(rest, first)]

    def on_mount(self) -> None:
        self.set_up()

    def on_board_moved(self, message: Board.Moved) -> None:
        self.try_move(message.move)
        self.refresh_bars()

    def set_up(self) -> None:
        self.board.lines.clear()
        self.board.add_to_log(self._exercise.earlier())
        self.board.commentary = ""
        self.board.show(self._exercise.frame, ask=True)
        self.refresh_bars()

    def try_move(self, move: str) -> None:
        self.board.commentary = self._exercise.attempt(move)

    def show_answer(self) -> None:
        move, self.board.commentary, _ = self._exercise.answer()
        self.board.show(self._exercise.frame)
        self.board.point_at(move)

    def _unseen(self) -> None:
        self.show_unseen(self._exercise.rules.family, self._exercise.unseen())

    def _compare(self) -> None:
        self.show_answer()
        self.compare(self._exercise.answer())


class RetryScreen(ExercisePage):
    def __init__(self, retry: Retry) -> None:
        super().__init__(retry)
        self._retry = retry

    def titles(self) -> tuple[str, str, str]:
        move = self.say("Move {number}", number=self._retry.number)
        return self.say("Try again"), move, self.headline

    def go_on_key(self) -> Key:
        label = self.say("go on") if self._retry.solved else self.say("try again")
        return Key("enter", label, self.say("Go on"), self._go_on)

    def _go_on(self) -> None:
        if self._retry.go_on():
            self.set_up()
        else:
            self.close()
