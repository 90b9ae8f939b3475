"""Positions on the board, with their answers hidden."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from rich.cells import cell_len

from forty_tui.player.learn.retry import Exercise, Retry
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.selection import REPEAT
from forty_tui.ui.keys import Key, unclaimed
from forty_tui.ui.screens.learn.coachs_line import line_key, open_line
from forty_tui.ui.screens.play.board_page import BoardPage
from forty_tui.ui.toolkit.dialogs import ConfirmDialog


class ExercisePage(BoardPage):
    """No doubled key or tap makes a try, shows the answer or takes away the coach's words."""

    one_game = True
    drops_doubled_taps = True

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise.rules, exercise.options, exercise.narrator)
        self._exercise = exercise
        self._last_key, self._last_key_at = "", -inf

    def go_on_key(self) -> Key:
        """For after a move."""
        raise NotImplementedError

    def own_keys(self, solved: bool) -> list[Key]:
        return []

    def keys(self) -> list[Key]:
        first = self.board.turn_keys() if self.selector.asking else [self.go_on_key()]
        return [*first, *unclaimed(self._other_keys(self._exercise.solved), first)]

    def button_places(self) -> list[Key]:
        longest = max(self.say("try again"), self.say("go on"), key=cell_len)
        return [replace(self.go_on_key(), label=longest), *self._other_keys(solved=True)]

    def on_screen_resume(self) -> None:
        self._last_key, self._last_key_at = "enter", self.app.enter_pressed_at

    def intercepts(self, name: str, pressed_at: float) -> bool:
        doubled = name == self._last_key and pressed_at < self._last_key_at + REPEAT
        self._last_key, self._last_key_at = name, pressed_at
        # The digit that chose a card now stands for one of its captures.
        picks = name.isdigit() and self.selector.choosing and not self.selector.marking
        return doubled and (name == "enter" or picks)

    def on_mount(self) -> None:
        self.set_up()
        self.run_worker(self._when_ready(lambda: None))

    async def on_board_moved(self, message: Board.Moved) -> None:
        await self._when_ready(partial(self.try_move, message.move))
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
        self.selector.point_at(move)
        self.refresh_bars()

    def _other_keys(self, solved: bool) -> list[Key]:
        say, answer = self.say, partial(self._give_up, self.show_answer)
        has_line = self._exercise.has_line
        # A button keeps its place, but a row of keys needs the room.
        label = "" if solved and not self.app.large_targets else say("answer")
        return [
            Key("h", label, say("Show the better move"), answer),
            *([line_key(self, partial(self._give_up, self._line), solved)] if has_line else []),
            *self.own_keys(solved),
            self.compare_key(partial(self._give_up, self._compare), shown=solved),
            *self.popup_keys(),
            Key(
                "o",
                say("unseen"),
                say("Show the cards that you have not seen"),
                self._unseen,
                optional=True,
            ),
            *super().keys(),
        ]

    def _give_up(self, show: Callable[[], None]) -> None:
        async def once_closed() -> None:
            self.call_later(self._when_ready, show)

        say = self.say
        if question := self._exercise.about_answering():
            title = say("Give up")
            self.open(ConfirmDialog(title, question, once_closed, title, say("Keep trying")))
        else:
            self.call_later(self._when_ready, show)

    async def _when_ready(self, act: Callable[[], None]) -> None:
        with self.app.showing_errors():
            await self._exercise.ready()
            act()

    def _unseen(self) -> None:
        self.show_unseen(self._exercise.rules.family, self._exercise.unseen())

    def _line(self) -> None:
        if not self._exercise.solved:
            self.show_answer()
        open_line(self, partial(self._exercise.line, self.player.workers))

    def _compare(self) -> None:
        self.show_answer()
        self.compare(self._exercise.answer())


class RetryScreen(ExercisePage):
    _exercise: Retry

    def titles(self) -> tuple[str, str, str]:
        move = self.say("Move {number}", number=self._exercise.number)
        return self.say("Try again"), move, self.headline

    def go_on_key(self) -> Key:
        label = self.say("go on") if self._exercise.solved else self.say("try again")
        return Key("enter", label, self.say("Go on"), self._go_on)

    def _go_on(self) -> None:
        if self._exercise.go_on():
            self.set_up()
        else:
            self.close()
