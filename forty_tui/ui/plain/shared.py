"""A seat, or a watcher's place, at a table with other people, in lines."""

import asyncio
from math import ceil

from forty_tui.errors import FortyError, translatable
from forty_tui.player.club.lobby import Lobby
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.ui.plain import sheets
from forty_tui.ui.plain.board import Answers
from forty_tui.ui.plain.console import Console, Leave
from forty_tui.ui.plain.play import PlainSeat
from forty_tui.ui.plain.replay import step_through
from forty_tui.ui.plain.review import review
from forty_tui.ui.plain.talk import hearing, is_speech, speak
from forty_tui.words.translator import sentence


class PlainSharedSeat(PlainSeat):
    seat: SharedSeat

    def __init__(self, console: Console, seat: SharedSeat, lobby: Lobby | None) -> None:
        super().__init__(console, seat)
        self._lobby = lobby
        self._overdue: int | None = None
        self._offered_seat = self._halted = self._may_claim = self._awaits = False
        self._rematch: asyncio.Task[None] | None = None
        self._warning: asyncio.TimerHandle | None = None
        seat.changed.listeners.add(self._catch_up)

    async def play(self) -> bool:
        """Until a rematch is dealt, or seats change hands."""
        try:
            with hearing(self.console, self.seat.talk):
                await super().play()
                if not (self.must_sit_again() or self.event):
                    await self._until_rematch()
        finally:
            for pending in (self._rematch, self._warning):
                if pending:
                    pending.cancel()
        return self.must_sit_again() or not self.event

    def must_sit_again(self) -> bool:
        return self.seat.outdated

    async def step(self) -> None:
        if why := self.seat.closed_because:
            self.console.tell(self.console.say(why))
            raise Leave
        self.changed.clear()
        if (typed := await self.console.ask_unless(self.changed.wait())) is not None:
            await self.handle(typed)

    def prompt(self) -> None:
        if self._warning:
            self._warning.cancel()
        # The request comes last, since scripts wait for it.
        if (left := self.seat.time_left) and left.seat == self.seat.number:
            self.console.tell(*self._clock())
            self._warning = asyncio.get_running_loop().call_later(left.turn, self._warn)
        super().prompt()

    def answers(self) -> Answers:
        return {**super().answers(), translatable("clock"): self._clock}

    def help(self) -> list[str]:
        say, rematch = self.console.say, not self.event
        return [
            *super().help(),
            say("Also: say and your words; mute; and bot, when someone is overdue."),
            say("Type members to see someone's page or mute them, and sit to take a free seat."),
            say("After the game: rematch, review and replay.") * rematch,
            say("For a rematch with new partners, type partners.")
            * (rematch and self.seat.in_pairs),
        ]

    async def command(self, typed: str) -> None:
        console, say, seat, player = self.console, self.console.say, self.seat, self.console.player
        if console.means(typed, translatable("mute")):
            player.prefer(mute=not player.settings.mute)
            console.tell(say("Chat, muted") if player.settings.mute else say("Chat"))
        elif is_speech(console, typed):
            await speak(seat.talk, typed)
        elif console.means(typed, "bot"):
            seat.let_bot_play()
        elif console.means(typed, translatable("claim")):
            await seat.claim_win()
        elif console.means(typed, translatable("sit")):
            await self._take_seat()
        elif console.means(typed, translatable("members")) and self._lobby:
            await sheets.follow(console, self._lobby.pages.members)
        elif (new := console.means(typed, translatable("partners"))) or console.means(
            typed, translatable("rematch")
        ):
            if self.view.winner is None:
                raise FortyError(translatable("The game is not over yet."))
            self._ask_for_rematch(new)
        elif console.means(typed, translatable("review")):
            await review(console, seat.replay())
        elif console.means(typed, translatable("replay")):
            await step_through(console, seat.replay())
        elif seat.number in seat.stand_ins and not console.means(typed, translatable("menu")):
            own_move = seat.halted and seat.view.legal_moves
            seat.reclaim_seat()
            if own_move:
                seat.turn_shown()
                self.prompt()
        else:
            await super().command(typed)

    async def _until_rematch(self) -> None:
        if self.seat.number is None:
            self.console.tell(self.console.say("Wait for a rematch, or type menu."))
            self._ask_for_rematch(False)
        else:
            self.console.tell(self.console.say("Type rematch, review, replay or menu."))
        while not self._rematch_dealt():
            await self.step()

    async def _take_seat(self) -> None:
        if not self.seat.vacant:
            raise FortyError(translatable("No seat here is free for you."))
        seats = [(self.narrator.names[seat], seat) for seat in self.seat.vacant]
        if (seat := await self.console.pick(self.console.say("Whose seat?"), seats)) is not None:
            self.seat.take_seat(seat)

    def _clock(self) -> list[str]:
        if not (left := self.seat.time_left):
            return [self.console.say("No clock is running.")]
        seconds = {"turn": ceil(left.turn), "reserve": ceil(left.reserve)}
        message = translatable("Clock: {turn} seconds, and {reserve} in reserve.")
        return [self.console.say(message, **seconds)]

    def _warn(self) -> None:
        if (left := self.seat.time_left) and left.seat == self.seat.number:
            self.console.tell(*self._clock())

    def _ask_for_rematch(self, new_partners: bool) -> None:
        if self._rematch:
            self._rematch.cancel()
        self._rematch = asyncio.create_task(self.seat.rematch(new_partners))
        self._rematch.add_done_callback(lambda _: self.changed.set())

    def _rematch_dealt(self) -> bool:
        if not (self._rematch and self._rematch.done()):
            return False
        asked, self._rematch = self._rematch, None
        with self.console.showing_errors():
            asked.result()
        return asked.exception() is None

    def _catch_up(self) -> None:
        console, seat = self.console, self.seat
        before, self._overdue = self._overdue, seat.overdue
        if self._overdue not in (None, before):
            name = self.narrator.names[self._overdue or 0]
            console.tell(console.say("Type bot to let a bot play for {name}.", name=name))
        if seat.vacant and not self._offered_seat:
            console.tell(console.say("Type sit to take a bot's seat at the next deal."))
        if seat.halted and not self._halted:
            console.tell(console.say("Play is paused until one of the players presses Enter."))
        if seat.may_claim and not self._may_claim:
            console.tell(console.say("Your rivals have gone. Type claim to take the win."))
        if seat.awaits_rivals and not self._awaits:
            console.tell(sentence(console.say("waiting for the other side")) + ".")
        self._may_claim, self._awaits = seat.may_claim, seat.awaits_rivals
        self._offered_seat, self._halted = bool(seat.vacant), seat.halted
        self.changed.set()
