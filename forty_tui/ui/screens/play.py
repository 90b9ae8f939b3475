"""A seat at a live table."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.message import Message

from forty_tui.errors import FortyError, SaveError
from forty_tui.games.events import Won
from forty_tui.games.reasons import Refused
from forty_tui.games.rules import Frame, Options
from forty_tui.games.setup import set_up_again
from forty_tui.storage.format import Level
from forty_tui.table.replay import Replay
from forty_tui.table.seating import next_level, rivals_level
from forty_tui.table.table import News, Table, not_being_saved
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.kinds import board_for, screen_narrator
from forty_tui.ui.keys import Key
from forty_tui.ui.pace import Pacer
from forty_tui.ui.screens.page import Page, Popup
from forty_tui.ui.widgets.drawing import Drawing
from forty_tui.ui.widgets.menu import Item, Menu


class PlayScreen(Page):
    CSS_PATH = []

    @dataclass
    class Told(Message):
        news: News

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        player = self.host.player
        self._setup = setup = table.setup
        self.seat = table.seat_of(player.person)
        self._rivals = rivals_level(table.seats, len(setup.scores), self.seat or 0)
        narrator = screen_narrator(player.words, setup.rules, table.seats, self.seat)
        self.board = board_for(setup.rules, narrator)
        self.pacer = Pacer(self, self.board, self.show, lambda: player.settings.speed, self._note)
        self._number = 0
        self._unsaved: SaveError | None = None

    @property
    def over(self) -> bool:
        """Whether the end of the match is on show."""
        return self.board.view is not None and self.board.view.winner is not None

    def titles(self) -> tuple[str, str, str]:
        view = self.board.view
        notes = [self.say("NOT SAVED")] if self._unsaved else self.notes()
        status = self.board.narrator.headline(view) if view else ""
        game = self.words.game_briefly if len(notes) > 1 else self.words.game
        return game(self._setup.rules.name), " · ".join(notes), status

    def notes(self) -> list[str]:
        notes = [self.say("practice")] if self.table.practice else []
        if self._rivals:
            level = self.words.level(self._rivals)
            notes.append(self.words.say_as("title bar", "{level} rivals", level=level))
        if (speed := self.host.player.settings.speed) != "normal":
            notes.append(self.words.speed(speed))
        return notes

    def company_keys(self) -> list[Key]:
        return []

    def menu_items(self) -> list[Item]:
        return []

    def body(self) -> ComposeResult:
        yield self.board

    def rules_in_force(self) -> Options:
        return self._setup.options

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self._setup.rules.name, self.board.rule_topic()

    def keys(self) -> list[Key]:
        if self.over:
            first = self.ending_keys()
        elif self.board.asking:
            first = self._turn_keys()
        else:
            first = [self._go_on_key()]
        return [*first, *self._table_keys()]

    def keys_for_help(self) -> list[Key]:
        ending = self.ending_keys() if self.over else []
        return [*(ending or [*self._turn_keys(), self._go_on_key()]), *self._table_keys()]

    def heeds(self, key: Key, pressed_at: float) -> bool:
        return self.pacer.heeds(key, pressed_at)

    async def on_mount(self) -> None:
        await self.table.join(self.seat, self._listen)

    def on_unmount(self) -> None:
        self.table.leave(self._listen)

    def on_screen_suspend(self) -> None:
        self.pacer.hold()

    def on_screen_resume(self) -> None:
        self.pacer.release()
        self.refresh_bars()

    def on_play_screen_told(self, message: Told) -> None:
        news = message.news
        if news.unsaved and not self._unsaved:
            self.host.complain(not_being_saved(news.unsaved))
        if news.fault:
            self.host.complain(news.fault)
        self._number, self._unsaved = news.number, news.unsaved
        self.board.recall(news.earlier)
        self.pacer.add(news.frames)

    async def on_board_moved(self, message: Board.Moved) -> None:
        self.refresh_bars()
        if self.seat is not None:
            # It can be refused only if another connection moved for this seat in the same instant.
            with suppress(Refused):
                await self.table.play(self.seat, message.move, self._number)

    def on_board_keys_changed(self) -> None:
        self.refresh_bars()

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        if isinstance(message.target, Key):
            self.app.simulate_key(message.target.names[0])

    def _listen(self, news: News) -> None:
        self.post_message(self.Told(news))

    def _note(self, frame: Frame) -> None:
        self.board.recall([frame.event])

    def show(self, frame: Frame) -> None:
        self._note(frame)
        self.board.talk = not self.host.player.settings.mute
        self.board.show(frame, ask=True)
        self.offer_ways_on()

    def offer_ways_on(self) -> None:
        if self.board.summing_up:
            self.board.offers = tuple(self.ending_keys() if self.over else [self._go_on_key()])
        self.refresh_bars()

    def mute(self, _: str) -> None:
        self.host.prefer(mute=not self.host.player.settings.mute)
        self.board.talk = not self.host.player.settings.mute

    def _turn_keys(self) -> list[Key]:
        about = self.say("Show the expert's choice, and why")
        hint = Key(
            ("h",),
            "h",
            self.say("hint"),
            about,
            lambda _: self.run_worker(self._hint(), exclusive=True),
        )
        keys = self.board.turn_keys()
        return [*keys, hint] if self.table.alone else keys

    async def _hint(self) -> None:
        from forty_tui.words.advice import HINT_EFFORT, hint

        view = self.board.turn
        try:
            move = (await self.host.player.thinker.rate(view, self._number, HINT_EFFORT)).choice
        except FortyError as error:
            self.host.complain(error)
            return
        if self.board.asking and self.board.turn is view:
            self.board.point_at(move, hint(self.board.narrator, view, move))

    def _go_on_key(self) -> Key:
        label = self.say("go on") if self.pacer.waiting else self.say("skip")
        about = self.say("Skip a pause, or go on from a summary")
        return Key(("enter",), "enter", label, about, lambda _: self.pacer.skip())

    def _table_keys(self) -> list[Key]:
        say = self.say
        escape = Key(("escape",), "esc", say("menu"), say("Open the menu"), lambda _: self._menu())
        return [
            *self.company_keys(),
            Key(("m",), "m", "", say("Mute the table talk, or hear it again"), self.mute),
            *self.board.look_keys(lambda *popup: self.open(Popup(*popup))),
            self.speed_key(say("speed")),
            self.rules_key(),
            self.help_key(),
            *([] if self.board.choosing else [escape]),
            self.quit_key(say("Quit. Every move is already saved")),
        ]

    def ending_keys(self) -> list[Key]:
        say, event = self.say, self.board.event
        again = partial(self._again, self._rivals)
        keys = [Key(("enter",), "enter", say("play again"), say("Play again"), again)]
        won = isinstance(event, Won) and event.side == self.board.narrator.side
        if won and self._rivals and (level := next_level(self._rivals)):
            label = say("move up to {level}", level=self.words.level(level))
            about = say("Play stronger rivals from now on")
            keys.append(Key(("n",), "n", label, about, partial(self._move_up, level)))
        return [*keys, *self.afterwards_keys()]

    def afterwards_keys(self) -> list[Key]:
        say = self.say
        return [
            Key(("v",), "v", say("replay"), say("Go back through this game"), self._look_back),
            Key(("e",), "e", say("review"), say("Have the coach go through it"), self._look_back),
        ]

    def _look_back(self, key: str) -> None:
        from forty_tui.ui.screens.coach.report import ReportScreen
        from forty_tui.ui.screens.replay import ReplayScreen

        replay = Replay(self.table.record, self.host.player.person)
        self.open(ReplayScreen(replay) if key == "v" else ReportScreen(replay))

    def _again(self, level: Level | None, _: str) -> None:
        self.host.deal(set_up_again(self._setup), level)

    def _move_up(self, level: Level, key: str) -> None:
        self.host.prefer(habits={self._setup.rules.name: {"level": level}})
        self._again(level, key)

    def _menu(self) -> None:
        say = self.say
        kept = say("The last moves are not saved") if self._unsaved else say("The game is saved")
        items = [
            Item(say("Back to the table"), lambda: popup.close()),
            *self.menu_items(),
            Item(say("Home"), self.host.go_home, kept),
            Item(say("Quit"), self.app.exit),
        ]
        popup = Popup(say("Menu"), Menu(items))
        self.open(popup)
