"""The coach's report, and its slips tried again, in lines."""

from contextlib import suppress

from forty_tui.player.replay import Replay
from forty_tui.player.retry import Retry
from forty_tui.ui.plain.board import PlainBoard
from forty_tui.ui.plain.console import Console, Item, Leave
from forty_tui.words.advice import written_report


async def review(console: Console, replay: Replay) -> None:
    say = console.say
    console.tell(say("The coach is going through the game."))
    report = await replay.review()
    console.tell(written_report(replay.narrator(to_viewed_seat=True), report))
    items = [
        Item(
            say("Move {number}", number=slip.question.number),
            PlainRetry(console, Retry(replay, report.slips[n:])).play,
        )
        for n, slip in enumerate(report.slips)
    ]
    if items:
        await console.menu(say("Try again from which move? Enter alone goes back."), items)


class PlainRetry(PlainBoard):
    may_hint = True

    def __init__(self, console: Console, retry: Retry) -> None:
        super().__init__(console, retry.rules.name, retry.narrator)
        self._retry = retry

    async def play(self) -> None:
        console, retry = self.console, self._retry
        with suppress(Leave):
            while retry.go_on():
                move = console.say("Move {number}", number=retry.number)
                console.tell(f"{move}. {console.say('Type hint for the answer.')}")
                self.add_to_log(retry.earlier())
                self.show([retry.frame])
                self.prompt()
                while not retry.solved:
                    await self.handle(await console.ask())

    async def make(self, move: str) -> None:
        self.console.tell(self._retry.attempt(move))

    async def hint(self, compare: bool) -> None:
        self.tell_hint(self._retry.answer(), compare)
