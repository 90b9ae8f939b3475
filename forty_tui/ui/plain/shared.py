"""A seat, or a watcher's place, at a table with other people, in lines."""

import asyncio

from forty_tui.errors import FortyError, later
from forty_tui.player.shared_seat import SharedSeat
from forty_tui.ui.plain.console import Console, Leave
from forty_tui.ui.plain.play import PlainSeat
from forty_tui.ui.plain.replay import step_through
from forty_tui.ui.plain.review import review


class PlainSharedSeat(PlainSeat):
    seat: SharedSeat

    def __init__(self, console: Console, seat: SharedSeat) -> None:
        super().__init__(console, seat)
        self._heard = seat.chat[-1:]
        self._overdue: int | None = None
        self._rematch: asyncio.Task[None] | None = None
        seat.changed.listeners.add(self._catch_up)

    async def play(self) -> bool:
        """Until a rematch is dealt."""
        await super().play()
        if self.seat.number is None:
            self.console.tell(self.console.say("Wait for a rematch, or type menu."))
            self._ask_for_rematch()
        else:
            self.console.tell(self.console.say("Type rematch, review, replay or menu."))
        try:
            while not self._rematch_dealt():
                await self.step()
        finally:
            if self._rematch:
                self._rematch.cancel()
        return True

    async def step(self) -> None:
        if self.seat.deserted:
            self.console.tell(self.console.say("The players have left that table."))
            raise Leave
        self.changed.clear()
        if (typed := await self.console.ask_unless(self.changed.wait())) is not None:
            await self.handle(typed)

    def help(self) -> list[str]:
        say = self.console.say
        more = say("Also: say and your words; mute; and bot, when someone is overdue.")
        return [*super().help(), more, say("After the game: rematch, review and replay.")]

    async def command(self, typed: str) -> None:
        console, say, seat, player = self.console, self.console.say, self.seat, self.console.player
        word, _, rest = typed.partition(" ")
        if console.means(typed, later("mute")):
            player.prefer(mute=not player.settings.mute)
            console.tell(say("Chat, muted") if player.settings.mute else say("Chat"))
        elif console.means(word, later("say")):
            seat.say(rest)
        elif console.means(typed, "bot"):
            seat.let_bot_play()
        elif console.means(typed, later("rematch")):
            if self.view.winner is None:
                raise FortyError(later("The game is not over yet."))
            self._ask_for_rematch()
        elif console.means(typed, later("review")):
            await review(console, seat.replay())
        elif console.means(typed, later("replay")):
            await step_through(console, seat.replay())
        elif seat.number in seat.stand_ins:
            seat.take_back()
        else:
            await super().command(typed)

    def _ask_for_rematch(self) -> None:
        self._rematch = self._rematch or asyncio.create_task(self.seat.rematch())
        self._rematch.add_done_callback(lambda _: self.changed.set())

    def _rematch_dealt(self) -> bool:
        if not (self._rematch and self._rematch.done()):
            return False
        asked, self._rematch = self._rematch, None
        with self.console.showing_errors():
            asked.result()
        return asked.exception() is None

    def _catch_up(self) -> None:
        console, seat, names = self.console, self.seat, self.narrator.names
        chat = seat.chat
        seen = [n for n, remark in enumerate(chat, 1) if any(remark is r for r in self._heard)]
        for remark in chat[max(seen, default=0) :]:
            if not (remark.text and console.player.settings.mute):
                console.tell(seat.spell(remark, names[remark.seat]))
        before, self._overdue, self._heard = self._overdue, seat.overdue, chat[-1:]
        if self._overdue not in (None, before):
            name = names[self._overdue or 0]
            console.tell(console.say("Type bot to let a bot play for {name}.", name=name))
        self.changed.set()
