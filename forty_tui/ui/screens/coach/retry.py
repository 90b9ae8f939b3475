"""Positions from the game, set up again with their answers hidden."""

from collections.abc import Sequence

from textual.app import ComposeResult

from forty_tui.coach.review import Verdict
from forty_tui.games.events import Turn
from forty_tui.games.rules import Frame, Options
from forty_tui.table.replay import Replay
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.kinds import board_for, screen_narrator
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Page
from forty_tui.words import advice


class RetryScreen(Page):
    def __init__(self, replay: Replay, verdicts: Sequence[Verdict]) -> None:
        super().__init__()
        self._replay = replay
        self._verdicts = list(verdicts)
        self._rules = rules = replay.record.match.rules
        self.board = board_for(
            rules, screen_narrator(self.words, rules, replay.record.seats, replay.seat)
        )
        self._solved = False

    def titles(self) -> tuple[str, str, str]:
        question = self._verdicts[0].question
        move = self.say("Move {number}", number=question.number)
        return self.say("Try again"), move, self.board.narrator.headline(question.view)

    def rules_in_force(self) -> Options:
        return self._replay.record.match.setup.options

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._rules.name, self.board.rule_topic()

    def body(self) -> ComposeResult:
        yield self.board

    def keys(self) -> list[Key]:
        say = self.say
        answer = Key(("h",), "h", say("answer"), say("Show the better move"), self._answer)
        go_on = Key(
            ("enter",),
            "enter",
            say("go on") if self._solved else say("try again"),
            say("Go on"),
            self._go_on,
        )
        first = self.board.turn_keys() if self.board.asking else [go_on]
        return [*first, answer, *super().keys()]

    def on_mount(self) -> None:
        self._set_up()

    def on_board_keys_changed(self) -> None:
        self.refresh_bars()

    def on_board_moved(self, message: Board.Moved) -> None:
        verdict = self._verdicts[0]
        known = message.move in verdict.ratings.chances
        self._solved = known and verdict.grade_of(message.move) == "good"
        judged = advice.judgement(self.board.narrator, verdict, message.move)
        self.board.account = judged if known else self.say("That would be an offence.")
        self.refresh_bars()

    def _set_up(self) -> None:
        question, board = self._verdicts[0].question, self.board
        board.lines.clear()
        for at in range(self._replay.stop_of(question.number)):
            board.recall(self._replay.events(at))
        board.account, self._solved = "", False
        board.show(Frame(Turn(self._replay.seat), question.view), ask=True)
        self.refresh_bars()

    def _answer(self, _: str) -> None:
        verdict, self._solved = self._verdicts[0], True
        self.board.show(Frame(Turn(self._replay.seat), verdict.question.view))
        self.board.point_at(verdict.ratings.choice)
        self.board.account = advice.correction(self.board.narrator, verdict)
        self.refresh_bars()

    def _go_on(self, _: str) -> None:
        if self._solved and len(self._verdicts) == 1:
            self.close()
            return
        if self._solved:
            del self._verdicts[0]
        self._set_up()
