"""A seat at a live table, in lines."""

import asyncio

from forty_tui.errors import translatable
from forty_tui.player.play.seat import Seat, Update
from forty_tui.ui.plain import sheets
from forty_tui.ui.plain.board import PlainBoard
from forty_tui.ui.plain.console import Console
from forty_tui.words.unseen import unseen_in_words


class PlainSeat(PlainBoard):
    def __init__(self, console: Console, seat: Seat) -> None:
        super().__init__(console, seat.rules.name, seat.narrator)
        self.seat = seat
        self.event = console.player.tournament
        self.may_hint = seat.may_hint
        self.changed = asyncio.Event()

    async def play(self) -> bool:
        """Until the match is over, and tell whether another follows. Raises Leave or Quit."""
        console, narrator = self.console, self.narrator
        sides = console.say(" against ").join(map(narrator.side_name, range(narrator.sides)))
        game = narrator.words.game(self.game)
        if self.event and self.event.fixture:
            told = self.event.announcer()
            console.tell(
                f"{told.tournament.title}: {', '.join(told.whereabouts(self.event.fixture))}."
            )
        console.tell(f"{game}: {sides}.", console.say("Type help for the commands."))
        await self.seat.listen(self._on_update)
        while self.view.winner is None and not self.must_sit_again():
            await self.step()
        return False

    def must_sit_again(self) -> bool:
        return False

    async def step(self) -> None:
        # Input is read only on the player's turn, so that piped moves wait for theirs.
        if self.view.legal_moves:
            await self.handle(await self.console.ask())
        else:
            self.changed.clear()
            await self.changed.wait()

    async def make(self, move: str) -> None:
        await self.seat.play(move)

    def help(self) -> list[str]:
        say = self.console.say
        hall = say("For the other tables and the standings, type hall.") if self.event else ""
        return [
            *super().help(),
            say("To give up the game, type resign."),
            hall,
            say("To take back your last move, type undo.") * self.seat.may_undo,
            say("For the cards that you have not seen, type unseen.") * self.seat.may_hint,
            say("To call a dicho, type dicho.") * bool(self.seat.dichos),
        ]

    async def command(self, typed: str) -> None:
        if self.event and self.console.means(typed, translatable("hall")):
            await sheets.follow(self.console, self.event.sheet)
        elif self.console.means(typed, translatable("undo")):
            question = self.seat.about_undoing()
            if not question or await self.console.confirm(question):
                await self.seat.undo()
        elif self.console.means(typed, translatable("unseen")):
            self.console.tell(*unseen_in_words(self.narrator.words, self.seat.unseen(self.view)))
        elif self.console.means(typed, translatable("dicho")):
            await self._call_a_dicho()
        elif not self.console.means(typed, translatable("resign")):
            await super().command(typed)
        elif not self.seat.may_resign:
            self.console.tell(self.console.say("You have no game here to give up."))
        elif await self.console.confirm(self.seat.about_resigning()):
            await self.seat.resign()

    async def hint(self, compare: bool) -> None:
        self.tell_hint(await self.seat.hint(), compare)

    async def _call_a_dicho(self) -> None:
        console, dichos = self.console, self.seat.dichos
        if not dichos:
            console.tell(console.say("There are no dichos for you to call here."))
        elif dicho := await console.pick(console.say("Call a dicho"), ((d, d) for d in dichos)):
            console.tell(*map(self.narrator.spell, self.seat.call(dicho, self.view)))

    def _on_update(self, update: Update) -> None:
        for fault in update.faults:
            self.console.show_error(fault)
        if update.undone:
            self._log.clear()
            self.console.tell(update.undone)
        self.add_to_log(update.earlier, aloud=not update.undone)
        self.show(update.frames)
        if self.view.legal_moves:
            self.seat.turn_shown()
            self.prompt()
        self.changed.set()
