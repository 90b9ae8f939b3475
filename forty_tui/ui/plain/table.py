"""A seat, or a watcher's place, at any live table, in lines."""

import asyncio
from math import ceil

from forty_tui.errors import translatable
from forty_tui.player.pages.table import TablePage
from forty_tui.player.play.seat import Update
from forty_tui.player.sheets import Go, Next, OnBoard, Sheet
from forty_tui.storage.format import DAY
from forty_tui.storage.text import folded
from forty_tui.ui.plain.board import Answers, PlainBoard
from forty_tui.ui.plain.console import Console
from forty_tui.ui.plain.pages import show
from forty_tui.words.unseen import unseen_in_words


class PlainTable(PlainBoard):
    hears_bots = True

    def __init__(self, console: Console, table: TablePage) -> None:
        super().__init__(console, table.seat.rules.name, table.seat.narrator)
        self._table, self._seat = table, table.seat
        self._changed = asyncio.Event()
        self._prompts: list[str] = []
        self._warn_at: float | None = None
        """When the player's reserve starts."""

    async def play(self) -> Go | None:
        """Until the match is over, or the player must move on. Raises Leave or Quit."""
        console, narrator, table = self.console, self.narrator, self._table
        sides = narrator.words.against(map(narrator.side_name, range(narrator.sides)))
        if table.hall and table.whereabouts:
            title = table.hall.announcer().tournament.title
            console.tell(f"{title}: {', '.join(table.whereabouts)}.")
        game = narrator.words.game(self.game)
        console.tell(narrator.words.in_flow(f"{game}: {sides}."))
        console.tell(console.say("Type help for the commands."))
        console.tell(*await table.greeting())
        with console.hearing(table.talk), self._seat.changed.heard_by(self._tell_prompts):
            await self._seat.listen(self._on_update)
            while not (onward := table.moving_on()) and self.view.winner is None:
                await self._step()
            if onward or table.hall or not table.talk:
                return onward
            if self._seat.number is None:
                console.tell(console.say("Wait for a rematch, or type menu."))
            else:
                console.tell(console.say("Type rematch, review, replay or menu."))
            while not (onward := table.moving_on()):
                await self._step()
            return onward

    async def make(self, move: str) -> None:
        await self._seat.play(move)

    def prompt(self) -> None:
        # The request comes last, since scripts wait for it.
        if (left := self._table.time_left()) and left.seat == self._seat.number:
            self.console.tell(*self._clock())
            self._warn_at = asyncio.get_running_loop().time() + left.turn
        super().prompt()

    def answers(self) -> Answers:
        clock = {translatable("clock"): self._clock} if self._table.talk else {}
        return super().answers() | clock

    def help(self) -> list[str]:
        say, actions = self.console.say, self._table.actions(self.view)
        listed = [
            f"{say(each.word)}: {each.about}." for each in actions if each.word and each.offered
        ]
        chat = [say("To chat, type say and your words.")] if self._table.talk else []
        return [*super().help(), *listed, *chat]

    async def command(self, typed: str) -> None:
        console, table = self.console, self._table
        for action in table.actions(self.view):
            short = ["h"] if action.key == "h" else []
            if action.word and console.means(typed, action.word, *short):
                return await self._show(await action.act())
        for saying in self._seat.sayings:
            if _letters(typed) == _letters(saying):
                return await self._show(OnBoard("talk", self._seat.call(saying, self.view)))
        if console.speaks(typed, table.talk):
            return None
        if not table.stood_in_for or console.means(typed, translatable("menu")):
            return await super().command(typed)
        await table.reclaim_seat()
        if self._seat.view.legal_moves:
            self._seat.turn_shown()
            self.prompt()
        return None

    async def _step(self) -> None:
        self._changed.clear()
        if self._table.talk:
            if (typed := await self.console.ask_unless(self._change_or_warning())) is not None:
                await self.handle(typed)
        # Alone, input is read only on the player's turn, so that piped moves wait for theirs.
        elif self.view.legal_moves:
            await self.handle(await self.console.ask())
        else:
            await self._changed.wait()

    async def _change_or_warning(self) -> None:
        try:
            async with asyncio.timeout_at(self._warn_at):
                await self._changed.wait()
        except TimeoutError:
            self._warn_at = None
            if (left := self._table.time_left()) and left.seat == self._seat.number:
                self.console.tell(*self._clock())

    async def _show(self, found: Next) -> None:
        match found:
            case OnBoard("unseen", groups):
                self.console.tell(*unseen_in_words(self.narrator.words, groups))
            case OnBoard("talk", said):
                self.console.tell(*map(self.narrator.spell, said))
            case OnBoard(kind, hint):
                self.tell_hint(hint, compare=kind == "comparison")
            case Sheet(title, options=options, layout="popup"):
                if act := await self.console.pick(title, ((o.label, o.act) for o in options)):
                    await self._show(await act())
            case _:
                await show(self.console, found)

    def _clock(self) -> list[str]:
        if not (left := self._table.time_left()):
            return [self.console.say("No clock is running.")]
        if self._table.clock >= DAY:
            return [self.console.say("Clock: {time}.", time=self._table.clock_text())]
        message = translatable("Clock: {turn} seconds, and {reserve} in reserve.")
        return [self.console.say(message, turn=ceil(left.turn), reserve=ceil(left.reserve))]

    def _tell_prompts(self) -> None:
        before, self._prompts = self._prompts, self._table.prompts()
        self.console.tell(*(each for each in self._prompts if each not in before))
        self._changed.set()

    def _on_update(self, update: Update) -> None:
        for fault in update.faults:
            self.console.show_error(fault)
        if update.undone:
            self._log.clear()
            self.console.tell(update.undone)
        self.add_to_log(update.earlier, aloud=not update.undone)
        self.show(update.frames)
        if self.view.legal_moves:
            self._seat.turn_shown()
            self.prompt()
        self._changed.set()


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, folded(text)))
