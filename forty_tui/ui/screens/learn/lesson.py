"""A lesson on the real board, with its text where the play log would be."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Static

from forty_tui.games.rules import Frame
from forty_tui.lessons.course import LEARNER, Ask, Course, Lesson, Tell
from forty_tui.storage.format import Seat
from forty_tui.table.seating import seat_bots
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.kinds import board_for, screen_narrator
from forty_tui.ui.keys import Key
from forty_tui.ui.pace import Pacer
from forty_tui.ui.screens.learn.note import Note
from forty_tui.ui.screens.page import Page, Popup
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.ui.widgets.menu import Item, Menu


class LessonScreen(Page):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.course = Course(lesson)
        player, setup = self.host.player, self.course.match.setup
        learner = Seat(name=player.settings.name, person=player.person)
        seats = seat_bots(setup, {LEARNER: learner}, "beginner")
        narrator = screen_narrator(self.words, setup.rules, seats, LEARNER)
        self.note: Note[Any] = Note(narrator)
        self.board = board_for(setup.rules, narrator, self.note)
        self.pacer = Pacer(self, self.board, self._show, lambda: player.settings.speed)
        self._game = lesson.game
        self._number = 1
        self._stop: Frame
        """The frame that the step speaks of."""

    def titles(self) -> tuple[str, str, str]:
        steps, view = len(self.course.lesson.steps), self.board.view
        progress = self.say("lesson, step {number} of {steps}", number=self._number, steps=steps)
        status = self.board.narrator.headline(view) if view else ""
        return self.words.game(self._game), progress, status

    def body(self) -> ComposeResult:
        yield self.board

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._game, self.board.rule_topic()

    def keys(self) -> list[Key]:
        return [
            *(self.board.turn_keys() if self.board.asking else [self._go_on_key()]),
            *self.board.look_keys(lambda *popup: self.open(Popup(*popup))),
            self.speed_key(self.say("speed")),
            self.rules_key(),
            self.help_key(),
            *([] if self.board.choosing else [self.back_key()]),
        ]

    def heeds(self, key: Key, pressed_at: float) -> bool:
        return self.pacer.heeds(key, pressed_at)

    def on_mount(self) -> None:
        self._run(self.course.go_on())

    def on_screen_suspend(self) -> None:
        self.pacer.hold()

    def on_screen_resume(self) -> None:
        self.pacer.release()

    def on_board_keys_changed(self) -> None:
        self.refresh_bars()

    def on_board_moved(self, message: Board.Moved) -> None:
        step = self.course.step
        if isinstance(step, Ask) and not step.allows(message.move):
            self.board.show(self._stop, ask=True)
            self.board.point_at(self._wanted(step), self.say(step.why))
        else:
            self._run(self.course.play(message.move))

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if isinstance(message.target, Key):
            self.app.simulate_key(message.target.names[0])

    def _wanted(self, step: Ask) -> str:
        return next(filter(step.allows, self._stop.view.legal_moves))

    def _run(self, frames: list[Frame]) -> None:
        self._stop = frames[-1]
        self.pacer.add(frames)

    def _show(self, frame: Frame) -> None:
        arrived, step = frame is self._stop, self.course.step
        self.board.recall([frame.event])
        self.board.show(frame, ask=arrived and isinstance(step, Ask))
        # Play stops for a text as it does for a summary.
        self.pacer.waiting = arrived and isinstance(step, Tell)
        if arrived:
            self.note.step, self._number = step, self.course.number
        self.note.way_on = self._go_on_key() if self.pacer.waiting else None
        self.board.offers = (self._go_on_key(),)
        self.note.redraw()
        self.refresh_bars()

    def _go_on_key(self) -> Key:
        label = self.say("go on") if self.pacer.waiting else self.say("skip")
        return Key(("enter",), "enter", label, self.say("Go on"), self._go_on)

    def _go_on(self, _: str) -> None:
        if self.pacer.waiting and self.course.finished:
            self._offer_a_game()
            return
        if self.pacer.waiting:
            self._run(self.course.go_on())
        self.pacer.skip()

    def _offer_a_game(self) -> None:
        say, host = self.say, self.host
        items = [
            Item(
                say("Play {game}", game=self.words.game(self._game)),
                lambda: host.deal(host.player.usual_setup(self._game)),
                say("A real game: h gives a hint"),
            ),
            Item(say("Home"), host.go_home),
        ]
        parting = Static(say(self.course.lesson.parting), id="parting", markup=False)
        self.open(Popup(say("Well played"), VerticalGroup(parting, Menu(items))))
