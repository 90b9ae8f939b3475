"""Puzzles and progress, in lines."""

from contextlib import suppress
from functools import partial

from forty_tui.errors import translatable
from forty_tui.player.learn.progress_report import ProgressReport, Section
from forty_tui.player.learn.puzzle_attempt import PuzzleAttempt
from forty_tui.player.learn.puzzle_runs import Run
from forty_tui.ui.plain.board import tell_events
from forty_tui.ui.plain.console import Console, Leave, Moving
from forty_tui.ui.plain.review import PlainExercise, tell_fault


async def solve(console: Console, run: Run) -> None:
    with suppress(Leave):
        while puzzle := await run.next():
            await PlainPuzzle(console, puzzle).play()
        console.tell(*(await run.parting())[1])


class PlainPuzzle(PlainExercise):
    _exercise: PuzzleAttempt

    async def play(self) -> None:
        console, puzzle = self.console, self._exercise
        tell_fault(console)
        self.set_up(f"{puzzle.title}. {puzzle.about}.")
        console.tell(*self.narrator.score_in_words(self.view), " ".join(puzzle.task))
        await self.until_solved()
        if puzzle.can_play_on:
            console.tell(console.say("Type play on to finish this game against the expert."))
        while typed := await console.ask(console.say("Enter goes on") + "> "):
            await self.handle(typed)

    async def make(self, move: str) -> None:
        await super().make(move)
        if self._exercise.solved:
            tell_events(self.console, self.narrator, *self._exercise.after_answer())

    async def command(self, typed: str) -> None:
        puzzle = self._exercise
        if (
            puzzle.solved
            and puzzle.can_play_on
            and self.console.means(typed, translatable("play on"))
        ):
            raise Moving(partial(self.console.player.sit_at_new, puzzle.practice()))
        await super().command(typed)

    async def handle(self, typed: str) -> None:
        await super().handle(typed)
        with self.console.showing_errors():
            await self._exercise.keep()
        tell_fault(self.console)


async def show_progress(console: Console) -> None:
    def tell(sections: list[Section]) -> None:
        console.tell(*(line for title, lines in sections for line in (f"{title}:", *lines)))

    say, report = console.say, ProgressReport(console.player, await console.player.progress.read())
    tell_fault(console)
    tell(report.of_reviews)
    if len(report.accuracies) > 1:
        shares = ", ".join(f"{each:.0%}" for each in report.accuracies[-10:])
        console.tell(f"{say('Accuracy, game by game')}: {shares}.")
    rounds: list[list[Section]] = []
    async for sections in report.of_saves():
        if len(rounds) == 2:
            console.tell(say("Counting your games. This is slow only the first time."))
        rounds.append(sections)
    tell(rounds[-1])
    if report.costliest:
        choices = [(say("Practise what costs you most"), report.practise())]
        if run := await console.pick(say("Type a number. Enter alone goes back."), choices):
            await solve(console, run)
