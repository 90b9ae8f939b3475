"""The coach's report, and its slips tried again, in lines."""

from contextlib import suppress
from functools import partial

from forty_tui.coach.review import Review, Verdict
from forty_tui.errors import translatable
from forty_tui.player.learn.puzzle_runs import practice_for
from forty_tui.player.learn.retry import Exercise, Retry
from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Act, Activity, Next, making
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.layout import as_text
from forty_tui.ui.plain.board import Answers, PlainBoard, tell_events
from forty_tui.ui.plain.console import Console, Leave
from forty_tui.words.advice import split, takeaway, tally, written_slip
from forty_tui.words.ideas import MAXIMS
from forty_tui.words.translator import sentence
from forty_tui.words.unseen import unseen_in_words


async def review(console: Console, replay: Replay) -> Next:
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
    console.tell(takeaway(console.player.words, report))
    choices: list[tuple[str, Act]] = [
        (
            say("Move {number}", number=slip.question.number),
            partial(_retry, console, replay, report.slips[n:]),
        )
        for n, slip in enumerate(report.slips)
    ]
    if costliest := report.costliest:
        topic = MAXIMS[costliest[0]].topic
        practise = making(lambda: Activity("puzzles", practice_for(console.player, *costliest)))
        choices.append((sentence(say("its rule")), partial(_read_rule, console, replay, topic)))
        choices.append((sentence(say("its puzzles")), practise))
    title = say("Try again from which move? Enter alone goes back.")
    chosen = await console.pick(title, choices) if choices else None
    return await chosen() if chosen else None


async def _retry(console: Console, replay: Replay, slips: list[Verdict]) -> None:
    await PlainRetry(console, Retry(replay, slips)).play()


async def _read_rule(console: Console, replay: Replay, topic: str) -> None:
    book = read_book(replay.rules.name, console.player.words, options=replay.options)
    console.tell(as_text([each for each in book if each.topic == topic], console.player.words))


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
        self.console.tell(self.about_line())
        self.add_to_log(self._exercise.earlier())
        self.show([self._exercise.frame])

    def answers(self) -> Answers:
        words, unseen = self.narrator.words, self._exercise.unseen
        return {
            **super().answers(),
            translatable("unseen"): lambda: unseen_in_words(words, unseen()),
        }

    async def command(self, typed: str) -> None:
        console, exercise = self.console, self._exercise
        if not (exercise.has_line and console.means(typed, translatable("show me"))):
            return await super().command(typed)
        if not exercise.solved:
            await self.hint(compare=False)
        if exercise.solved:
            line = await exercise.line(console.player.workers)
            console.tell(line.about)
            for scene in line.scenes:
                tell_events(console, self.narrator, *scene)
        return None

    def help(self) -> list[str]:
        return [*super().help(), self.about_line()]

    def about_line(self) -> str:
        about = self.console.say("Type show me to hear the coach's line played out.")
        return about if self._exercise.has_line else ""

    async def until_solved(self) -> None:
        self.prompt()
        await self._exercise.ready()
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
