"""A seat, or a watcher's place, at any live table."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual import events
from textual.message import Message

from forty_tui.errors import FortyError
from forty_tui.games.reasons import Refused
from forty_tui.games.rules import Frame
from forty_tui.player.pages.table import TablePage
from forty_tui.player.play.seat import Update
from forty_tui.player.sheets import Act, Action, Next, OnBoard
from forty_tui.shipped import OTHER_STYLES
from forty_tui.storage.format import DAY
from forty_tui.tasks import carried_through
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.keys import Key, unclaimed
from forty_tui.ui.paint.canvas import fitted
from forty_tui.ui.screens.play.last_card import LastCard
from forty_tui.ui.screens.play.paced_page import PacedPage
from forty_tui.ui.toolkit.menu import Item
from forty_tui.ui.toolkit.page import Popup, popup_menu
from forty_tui.words.narrator import Line

if TYPE_CHECKING:
    from forty_tui.player.talk import Remark

SUMMARY_SECONDS = 10
"""Among people a summary goes by itself after this long, since others are waiting."""
GREETING_SECONDS = 10
MOST_BEHIND = 100
"""Frames, or about a pack of Forty. Bots alone play faster than a screen shows it."""
CLOCK_WIDTH = 7
NOTE_WIDTH = 25
"""Of a note that names someone, and shares the title bar."""


class TableScreen(PacedPage):
    def __init__(self, table: TablePage) -> None:
        # The app's own stylesheets are all that a first deal needs.
        self.CSS_PATH = [*OTHER_STYLES] if table.talk else []  # type: ignore[misc]
        super().__init__(table.seat.rules, table.seat.options, table.seat.narrator)
        self.table, self.seat = table, table.seat
        self._last_card = LastCard(self)
        if table.talk:
            from forty_tui.ui.toolkit.chat import ChatBox

            self.changed = table.changed
            self.chat = ChatBox(self, table.talk, self._colour_of, self._stopped_typing)
            self.board.extras.append(self.chat.panel)
            self.pacer.summary_seconds, self.pacer.most_behind = SUMMARY_SECONDS, MOST_BEHIND

    @property
    def over(self) -> bool:
        """Whether the end of the match is on show."""
        return self.board.view is not None and self.board.view.winner is not None

    def titles(self) -> tuple[str, str, str]:
        names = self.narrator.names
        notes = [
            fitted(note, NOTE_WIDTH, names) if any(map(note.__contains__, names)) else note
            for note in self.table.status(self.board.view)
        ]
        room = self.app.size.width - (CLOCK_WIDTH if self.table.clock else 0) - 2
        while self.app.upright and notes[1:] and cell_len(" · ".join(notes)) > room:
            notes.pop()
        return self.table.title(notes), " · ".join(notes), self.headline

    def keys(self) -> list[Key]:
        actions = self._actions()
        if self.over:
            first = self._keys_for(actions, "ending")
        else:
            first = self._turn_keys(actions) if self.selector.asking else [self._go_on_key()]
        # Picking up by hand, q marks the queen.
        return [*first, *unclaimed(self._table_keys(actions), first)]

    def keys_for_help(self) -> list[Key]:
        actions = self._actions()
        playing = [*self._turn_keys(actions), self._go_on_key()]
        first = self._keys_for(actions, "ending") if self.over else playing
        return [*first, *self._table_keys(actions)]

    async def on_mount(self) -> None:
        if self.table.clock:
            self.set_interval(1 if self.table.clock < DAY else 60, self._tick)
        await self._listen_to_seat()

    def can_show(self, table: TablePage) -> bool:
        """Whether that is the same game among the same people, as a rematch mostly is."""
        return _set_out(table) == _set_out(self.table)

    async def show_instead(self, table: TablePage) -> None:
        """A closed screen is garbage that a server can free only by stopping every player."""
        self.workers.cancel_node(self)
        self._stop_listening()
        self.table, self.seat = table, table.seat
        self.changed = table.changed if table.talk else []
        self._listen()
        self._forget_play()
        self.return_to_board()
        self.board.view = None
        await self._listen_to_seat()

    async def on_board_moved(self, message: Board.Moved) -> None:
        self.refresh_bars()
        if self.selector.asking or self.selector.turn != self.seat.view:
            return  # It was chosen in a position that has since been left, or taken back.
        # It can be refused only if another connection moved for this seat in the same instant.
        with suppress(Refused):
            await self.seat.play(message.move)

    def on_screen_suspend(self) -> None:
        self._last_card.stop()

    def on_screen_resume(self) -> None:
        self._last_card.start()

    def on_click(self, event: events.Click) -> None:
        chat = self.chat
        if self.board.region.contains_point(event.screen_offset) and self.table.stood_in_for:
            self.follow(self.table.reclaim_seat)
            self.board.forget_selecting()
        elif chat and event.widget is chat.panel and self.app.large_targets and not chat.typing:
            # Under an upright board it has only its last lines.
            self.open(Popup("", chat.another_panel()))

    def intercepts(self, name: str, pressed_at: float) -> bool:
        if name == "d" and self.seat.sayings:
            self.selector.drop_digits_after(pressed_at)
        if reclaims := self.table.stood_in_for and name != "q":
            self.follow(self.table.reclaim_seat)
        return reclaims

    def show_frame(self, frame: Frame) -> None:
        settings = self.player.settings
        # Someone who has just sat down needs time to read the table.
        settled, self.board.talk = self.board.view is not None, not settings.mute
        self.board.show(frame, ask=True)
        if frame.view is self.seat.view:
            self.seat.turn_shown()
            if settled and settings.play_last_card:
                self._last_card.offer()
        self.reload()

    async def show(self, found: Next) -> None:
        selector = self.selector
        match found:
            case OnBoard("hint" | "comparison") if (
                not selector.asking or selector.turn is not self.seat.view
            ):
                pass
            case OnBoard("hint", hint):
                selector.point_at(hint.move, hint.text)
            case OnBoard("comparison", hint):
                self.compare(hint)
            case OnBoard("unseen", groups):
                self.show_unseen(self.seat.rules.family, groups)
            case OnBoard("talk", said):
                self._show_talk(said)
            case _:
                await super().show(found)

    def reload(self) -> None:
        if (talk := not self.player.settings.mute) != self.board.talk:
            self.board.talk = talk
            if self.chat:
                self.chat.panel.redraw()
        if self.board.showing_summary:
            ending = self._keys_for(self._actions(), "ending")
            self.board.summary_keys = tuple(ending if self.over else [self._go_on_key()])
        self.board.notice = self.table.notice(self.app.large_targets)
        self._move_on()
        self._show_clock()
        self.refresh_bars()

    def _move_on(self) -> None:
        """A change of seats waits until all frames are shown, and any chat line is sent."""
        try:
            onward = self.table.moving_on()
        except FortyError as error:
            self.app.show_error(error)
            self.app.go_home()
            return
        # A rematch does not wait for a screen that is still showing the last game.
        shown = self.board.view is not None and (self.pacer.all_shown or self.seat.finished)
        if onward and shown and not (self.chat and self.chat.typing):
            self.app.go(onward.to)

    async def _listen_to_seat(self) -> None:
        # The listener is called in other players' tasks, where only posting a message is safe.
        await self.seat.listen(lambda update: self.call_later(self._take_update, update))
        for line in await self.table.greeting():
            self.notify(line, timeout=GREETING_SECONDS, markup=False)

    def _forget_play(self) -> None:
        self.pacer.clear()
        self.board.forget_play()
        self.narrator.retort = None

    def _take_update(self, update: Update) -> None:
        for fault in update.faults:
            self.app.show_error(fault)
        if update.undone:
            self._forget_play()
        self.board.add_to_log(update.earlier)
        if update.undone:
            self.board.lines.append(Line(update.undone))
        self.pacer.add(update.frames)

    def _actions(self) -> list[Action]:
        return self.table.actions(self.board.view) if self.board.view else []

    def _keys_for(self, actions: list[Action], *groups: str) -> list[Key]:
        return [Key.of(each, self._do) for each in actions if each.group in groups and each.key]

    def _do(self, act: Act) -> None:
        """In a worker, so that the table goes on while the expert thinks."""

        async def do() -> None:
            self._last_card.stop()
            try:
                await self.show(await carried_through(act()))
            finally:
                self._last_card.start()

        self.attempt(do)

    def _turn_keys(self, actions: list[Action]) -> list[Key]:
        """Once a hint is on show, the bar offers the comparison in its place."""
        spare = "h" if self.selector.selection.hint else "a"
        if self.chat and self.app.large_targets:
            spare = "ha"  # A button that came with the turn would take the place of Chat.
        coach = (key for key in self._keys_for(actions, "turn") if key.about or key.keys == "h")
        return [
            *self.board.turn_keys(),
            *(replace(k, label="") if k.keys in spare else k for k in coach),
        ]

    def _go_on_key(self) -> Key:
        # While another person thinks, "skip" would read as skipping them.
        label = self.go_on_label() if self.pacer.waiting or not self.chat else ""
        return Key(
            "enter", label, self.say("Skip a pause, or go on from a summary"), self.pacer.skip
        )

    def _table_keys(self, actions: list[Action]) -> list[Key]:
        say, rules = self.say, self.rules_key()
        escape = Key("escape", say("menu"), say("Open the menu"), self._menu)
        spare = [self.speed_key(), *self._keys_for(actions, "spare")]
        return [
            *self._keys_for(actions, "main"),
            *([self.chat.key()] if self.chat and self.seat.number is not None else []),
            *self.popup_keys(),
            # A crowded row of buttons drops the later ones first.
            *([rules, *spare] if self.app.large_targets else [*spare, rules]),
            self.help_key(),
            *([] if self.selector.choosing else [escape]),
            self.quit_key(say("quit"), say("Quit. Every move is already saved")),
        ]

    def _menu(self) -> None:
        say, unsaved = self.say, self.seat.unsaved
        kept = say("The last moves are not saved") if unsaved else say("The game is saved")
        listed = (each for each in self._actions() if each.group == "menu" and each.offered)
        items = [
            Item(say("Back to the table"), lambda: None),
            *(Item(each.label, partial(self.follow, each.act), each.about) for each in listed),
            Item(say("Home"), self.app.go_home, kept),
            Item(say("Quit"), self.app.exit),
        ]
        self.open(popup_menu(say("Menu"), items))

    def _show_talk(self, said: list[Line]) -> None:
        self.selector.drop_digits_after(Message().time)
        self.board.lines.extend(said)
        if said and not self.board.show_retort(said[-1]):
            self.notify("\n".join(map(self.narrator.spell, said)), markup=False)
        for part in self.board.query(BoardPart):
            part.redraw()

    def _colour_of(self, remark: "Remark") -> str:
        side = self.table.colour_of(remark.person)
        return "ink" if side is None else f"side-{side}"

    def _stopped_typing(self) -> None:
        self.return_to_board()
        self.reload()

    def _tick(self) -> None:
        self._show_clock()
        if self.over and self.table.hall:
            self.refresh_bars()  # It counts down to the next game.

    def _show_clock(self) -> None:
        left, text = self.table.time_left(), self.table.clock_text()
        self._title_bar.show_clock(text and f" {text} ", urgent=bool(left and not left.turn))


def _set_out(table: TablePage) -> object:
    """All that a screen takes from its table only once."""
    seat, narrator, chat = table.seat, table.seat.narrator, table.talk and table.talk.changed
    people = narrator.full_names, narrator.bots, seat.number
    return seat.rules, seat.options, narrator.words, people, table.clock, chat
