"""A seat at a live table."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from forty_tui.games.reasons import Refused
from forty_tui.games.rules import Frame
from forty_tui.player.play.seat import Seat, Update
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.keys import Key, unclaimed
from forty_tui.ui.screens.play.board_page import PacedPage
from forty_tui.ui.screens.play.last_card import LastCard
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Popup
from forty_tui.words.narrator import Line


class PlayScreen(PacedPage):
    CSS_PATH = []
    """The app's own stylesheets are all that a first deal needs."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.rules, seat.options, seat.narrator)
        self.seat = seat
        self._last_card = LastCard(self.board, self.pacer, self)

    @property
    def over(self) -> bool:
        """Whether the end of the match is on show."""
        return self.board.view is not None and self.board.view.winner is not None

    def titles(self) -> tuple[str, str, str]:
        notes = [self.say("NOT SAVED")] if self.seat.unsaved else self.notes()
        game = self.words.game_briefly if len(notes) > 1 else self.words.game
        return game(self.game), " · ".join(notes), self.headline

    def notes(self) -> list[str]:
        notes = [self.say("practice")] if self.seat.practice else []
        if self.seat.rivals:
            level = self.words.level(self.seat.rivals)
            notes.append(self.words.say_as("title bar", "{level} rivals", level=level))
        if (speed := self.player.settings.speed) != "normal":
            notes.append(self.words.speed(speed))
        return notes

    def extra_keys(self) -> list[Key]:
        return []

    def menu_items(self) -> list[Item]:
        return []

    def keys(self) -> list[Key]:
        if self.over:
            first = self.ending_keys()
        elif self.board.asking:
            first = self._turn_keys()
        else:
            first = [self._go_on_key()]
        # Picking up by hand, q marks the queen.
        return [*first, *unclaimed(self._table_keys(), first)]

    def keys_for_help(self) -> list[Key]:
        ending = self.ending_keys() if self.over else []
        return [*(ending or [*self._turn_keys(), self._go_on_key()]), *self._table_keys()]

    async def on_mount(self) -> None:
        # The listener is called in other players' tasks, where only posting a message is safe.
        await self.seat.listen(lambda update: self.call_later(self._take_update, update))

    def _take_update(self, update: Update) -> None:
        for fault in update.faults:
            self.app.show_error(fault)
        if update.undone:
            self.pacer.clear()
            self.board.forget_play()
            self.narrator.retort = None
        self.board.add_to_log(update.earlier)
        if update.undone:
            self.board.lines.append(Line(update.undone))
        self.pacer.add(update.frames)

    async def on_board_moved(self, message: Board.Moved) -> None:
        self.refresh_bars()
        if self.board.asking or self.board.turn != self.seat.view:
            return  # It was chosen in a position that has since been left, or taken back.
        # It can be refused only if another connection moved for this seat in the same instant.
        with suppress(Refused):
            await self.seat.play(message.move)

    def show(self, frame: Frame) -> None:
        self.board.talk = not self.player.settings.mute
        # Someone who has just sat down needs time to read the table.
        settled = self.board.view is not None
        self.board.show(frame, ask=True)
        if frame.view is self.seat.view:
            self.seat.turn_shown()
            if settled and self.player.settings.play_last_card:
                self._last_card.offer()
        self.refresh_keys()

    def on_screen_suspend(self) -> None:
        self._last_card.stop()

    def on_screen_resume(self) -> None:
        self._last_card.start()

    def refresh_keys(self) -> None:
        if self.board.showing_summary:
            keys = self.ending_keys() if self.over else [self._go_on_key()]
            self.board.summary_keys = tuple(keys)
        self.refresh_bars()

    def mute(self) -> None:
        self.app.prefer(mute=not self.player.settings.mute)
        self.board.talk = not self.player.settings.mute

    def ending_keys(self) -> list[Key]:
        say, go = self.say, self.app.go
        keys = [Key("enter", say("play again"), say("Play again"), lambda: go(self.seat.go_on))]
        if level := self.seat.next_level:
            label = say("move up to {level}", level=self.words.level(level))
            about = say("Play stronger rivals from now on")
            keys.append(Key("n", label, about, lambda: go(self._move_up)))
        return [*keys, *self.replay_keys()]

    def replay_keys(self) -> list[Key]:
        say = self.say
        return [
            Key("v", say("replay"), say("Go back through this game"), self._replay),
            Key("e", say("review"), say("Have the coach go through it"), self._review),
        ]

    def _turn_keys(self) -> list[Key]:
        if not self.seat.may_hint:
            return [*self.board.turn_keys(), Key("h", "", "", lambda: self.attempt(self._hint))]
        hinted = bool(self.board.selection and self.board.selection.hint)
        label, about = self.say("hint"), self.say("Show the expert's choice, and why")
        hint = Key("h", "" if hinted else label, about, lambda: self.attempt(self._hint))
        compare = self.compare_key(lambda: self.attempt(self._compare), shown=hinted)
        return [*self.board.turn_keys(), hint, compare]

    async def _hint(self) -> None:
        view, hint = self.board.turn, await self.seat.hint()
        if self.board.asking and self.board.turn is view is self.seat.view:
            self.board.point_at(hint.move, hint.text)

    async def _compare(self) -> None:
        view, hint = self.board.turn, await self.seat.hint()
        if self.board.asking and self.board.turn is view is self.seat.view:
            self.compare(hint)

    def _go_on_key(self) -> Key:
        about = self.say("Skip a pause, or go on from a summary")
        return Key("enter", self.go_on_label(), about, self.pacer.skip)

    def _table_keys(self) -> list[Key]:
        say = self.say
        escape = Key("escape", say("menu"), say("Open the menu"), self._menu)
        rules, extras = self.rules_key(), [self.speed_key(), *self._skill_keys()]
        return [
            *self.extra_keys(),
            Key("m", "", say("Mute the table talk, or hear it again"), self.mute),
            *self.popup_keys(),
            # A crowded row of buttons drops the later ones first.
            *([rules, *extras] if self.app.large_targets else [*extras, rules]),
            self.help_key(),
            *([] if self.board.choosing else [escape]),
            self.quit_key(say("quit"), say("Quit. Every move is already saved")),
        ]

    def _skill_keys(self) -> list[Key]:
        """One that is not on offer still answers, with the seat's reason."""
        say, seat = self.say, self.seat
        undo = (say("undo"), say("Take back your last move")) if seat.may_undo else ("", "")
        keys = [Key("u", *undo, self._undo, optional=True)]
        if not self.over:
            unseen = self.unseen_key(self._unseen)
            keys.append(unseen if seat.may_hint else replace(unseen, label="", about=""))
        if seat.dichos:
            keys.append(Key("d", say("dicho"), say("Call a dicho"), self._dichos, optional=True))
        return keys

    def _undo(self) -> None:
        from forty_tui.ui.toolkit.dialogs import ConfirmDialog

        say, seat = self.say, self.seat
        with self.app.showing_errors():
            if question := seat.about_undoing():
                title = say("Take it back")
                self.open(ConfirmDialog(title, question, seat.undo, title, say("Cancel")))
            else:
                self._last_card.stop()
                self.attempt(seat.undo)

    def _unseen(self) -> None:
        if view := self.board.view:
            with self.app.showing_errors():
                self.show_unseen(view.family, self.seat.unseen(view))

    def _dichos(self) -> None:
        items = [Item(dicho, partial(self._call, dicho)) for dicho in self.seat.dichos]
        self.open(Popup(self.say("Call a dicho"), Menu(items)))

    def _call(self, dicho: str) -> None:
        self.app.pop_screen()
        if view := self.board.view:
            with self.app.showing_errors():
                said = self.seat.call(dicho, view)
                self.board.lines.extend(said)
                self.narrator.retort = (view.slots, said[-1]) if said else None
                if said and self.board.showing_summary:  # It covers the felt.
                    self.notify("\n".join(map(self.narrator.spell, said)), markup=False)
                for part in self.board.query(BoardPart):
                    part.redraw()

    def _replay(self) -> None:
        from forty_tui.ui.screens.play.replay import ReplayScreen

        self.open(ReplayScreen(self.seat.replay()))

    def _review(self) -> None:
        self.app.open_review(self.seat.replay())

    async def _move_up(self) -> Seat:
        with self.app.showing_errors():
            self.seat.move_up()
        return await self.seat.go_on()

    def _resign(self) -> None:
        from forty_tui.ui.toolkit.dialogs import ConfirmDialog

        say, seat = self.say, self.seat
        self.app.pop_screen()
        title, question = say("Resign"), seat.about_resigning()
        self.open(ConfirmDialog(title, question, seat.resign, title, say("Play on")))

    def _menu(self) -> None:
        say, unsaved = self.say, self.seat.unsaved
        kept = say("The last moves are not saved") if unsaved else say("The game is saved")
        items = [
            Item(say("Back to the table"), self.app.pop_screen),
            *self.menu_items(),
            *[Item(say("Resign"), self._resign, say("Give up this game"))] * self.seat.may_resign,
            Item(say("Home"), self.app.go_home, kept),
            Item(say("Quit"), self.app.exit),
        ]
        self.open(Popup(say("Menu"), Menu(items)))
