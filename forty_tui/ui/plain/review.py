"""The coach's report, and its slips tried again, in lines."""

from contextlib import suppress

from forty_tui.coach.review import Review
from forty_tui.errors import translatable
from forty_tui.player.learn.retry import Exercise, Retry
from forty_tui.player.replay import Replay
from forty_tui.ui.plain.board import Answers, PlainBoard
from forty_tui.ui.plain.console import Console, Leave
from forty_tui.words.advice import split, tally, written_slip
from forty_tui.words.unseen import unseen_in_words


async def review(console: Console, replay: Replay) -> None:
    say = console.say
    console.tell(say("The coach is going through the game."))
    narrator, told = replay.narrator(to_viewed_seat=True), 0

    def tell_new_slips(so_far: Review) -> None:
        nonlocal told
        for slip in so_far.slips[told:]:
            console.tell(written_slip(narrator, slip))
        told = len(so_far.slips)

    report = await console.player.review(replay, tell_new_slips, "slips")
    tell_new_slips(report)
    tell_fault(console)
    console.tell(f"{tally(console.player.words, report)}\n{split(console.player.words, report)}")
    slips = [
        (say("Move {number}", number=slip.question.number), report.slips[n:])
        for n, slip in enumerate(report.slips)
    ]
    title = say("Try again from which move? Enter alone goes back.")
    if slips and (chosen := await console.pick(title, slips)):
        await PlainRetry(console, Retry(replay, chosen)).play()


def tell_fault(console: Console) -> None:
    if fault := console.player.progress.new_fault():
        console.show_error(fault)


class PlainExercise(PlainBoard):
    may_hint = True

    def __init__(self, console: Console, exercise: Exercise) -> None:
        super().__init__(console, exercise.rules.name, exercise.narrator)
        self._exercise = exercise

    def set_up(self, heading: str) -> None:
        self.console.tell(f"{heading} {self.console.say('Type hint for the answer.')}")
        self.add_to_log(self._exercise.earlier())
        self.show([self._exercise.frame])

    def answers(self) -> Answers:
        words, unseen = self.narrator.words, self._exercise.unseen
        return {
            **super().answers(),
            translatable("unseen"): lambda: unseen_in_words(words, unseen()),
        }

    async def until_solved(self) -> None:
        self.prompt()
        while not self._exercise.solved:
            await self.handle(await self.console.ask())

    async def make(self, move: str) -> None:
        self.console.tell(self._exercise.attempt(move))

    async def hint(self, compare: bool) -> None:
        question = self._exercise.about_answering()
        if not question or await self.console.confirm(question):
            self.tell_hint(self._exercise.answer(), compare)
        else:
            self.prompt()


class PlainRetry(PlainExercise):
    _exercise: Retry

    async def play(self) -> None:
        with suppress(Leave):
            while self._exercise.go_on():
                self.set_up(self.console.say("Move {number}", number=self._exercise.number) + ".")
                await self.until_solved()
