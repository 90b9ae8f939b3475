"""A lesson on the real board, with its text where the play log would be."""

from functools import partial
from math import inf
from typing import Any

from textual.containers import VerticalGroup
from textual.widgets import Static

from forty_tui.games.rules import Frame
from forty_tui.lessons.course import Ask, Tell
from forty_tui.player.learn.learner import Learner
from forty_tui.ui.boards.board import Board
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.learn.step_card import StepCard
from forty_tui.ui.screens.play.paced_page import PacedPage
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Popup
from forty_tui.words.advice import Hint


class LessonScreen(PacedPage):
    def __init__(self, learner: Learner) -> None:
        self.step_card: StepCard[Any] = StepCard(learner.narrator)
        super().__init__(learner.rules, learner.options, learner.narrator, self.step_card)
        self.learner = learner
        self._number = 1
        self._stop: Frame
        """The frame that the step speaks of."""

    @property
    def bookmark(self) -> str:
        return self.learner.bookmark

    def titles(self) -> tuple[str, str, str]:
        steps = self.learner.steps
        progress = self.say("lesson, step {number} of {steps}", number=self._number, steps=steps)
        return self.words.game(self.game), progress, "" if self.app.upright else self.headline

    def keys(self) -> list[Key]:
        return [
            *(self._turn_keys() if self.selector.asking else [self._go_on_key()]),
            *self.popup_keys(),
            self.speed_key(),
            self.rules_key(),
            self.help_key(),
            *([] if self.selector.choosing else [self.back_key()]),
        ]

    def on_mount(self) -> None:
        self._run(self.learner.begin())

    def on_board_moved(self, message: Board.Moved) -> None:
        outcome = self.learner.play(message.move)
        if isinstance(outcome, Hint):
            self.board.show(self._stop, ask=True)
            self.selector.point_at(outcome.move, outcome.text)
        else:
            self._run(outcome)

    def _run(self, frames: list[Frame]) -> None:
        self._stop = frames[-1]
        self.pacer.add(frames)

    def pause_after(self, frame: Frame) -> float:
        """Play stops for a text, and for nothing else."""
        at_a_text = frame is self._stop and isinstance(self.learner.step, Tell)
        return inf if at_a_text else self.board.pause_after(frame)

    def show_frame(self, frame: Frame) -> None:
        arrived, step = frame is self._stop, self.learner.step
        self.board.show(frame, ask=arrived and isinstance(step, Ask))
        if arrived:
            self.step_card.step, self._number = step, self.learner.number
            if self.app.upright:
                self.step_card.refresh(layout=True)
        self.step_card.go_on_key = self._go_on_key() if self.pacer.waiting else None
        self.board.summary_keys = (self._go_on_key(),)
        self.step_card.redraw()
        self.refresh_bars()

    def _turn_keys(self) -> list[Key]:
        if not self.learner.free:
            return self.board.turn_keys()
        label, about = self.say("hint"), self.say("Show the expert's choice, and why")
        return [*self.board.turn_keys(), Key("h", label, about, lambda: self.attempt(self._hint))]

    async def _hint(self) -> None:
        view, hint = self.selector.turn, await self.learner.hint()
        if self.selector.asking and self.selector.turn is view:
            self.selector.point_at(hint.move, hint.text)

    def _go_on_key(self) -> Key:
        return Key("enter", self.go_on_label(), self.say("Go on"), self._go_on)

    def _go_on(self) -> None:
        if self.pacer.waiting and self.learner.finished:
            self._offer_a_game()
            return
        if self.pacer.waiting:
            self._run(self.learner.go_on())
        self.pacer.skip()

    def _offer_a_game(self) -> None:
        say = self.say
        label = say("Play {game}", game=self.learner.name)
        about = "" if self.app.touch else say("A real game: h gives a hint")
        play = Item(label, partial(self.app.go, self.learner.deal), about)
        menu = Menu([play, Item(say("Home"), self.app.go_home)])
        parting = Static(self.learner.parting, id="parting", markup=False)
        self.open(Popup(say("Well played"), VerticalGroup(parting, menu)))
