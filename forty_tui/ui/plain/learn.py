"""The lessons and the drill, in lines."""

from contextlib import suppress
from random import Random

from forty_tui.lessons.course import Ask, worded
from forty_tui.lessons.drill import Drill
from forty_tui.lessons.memory import CHOICES, MemoryDrill
from forty_tui.player.learn.learner import Learner
from forty_tui.ui.plain.board import PlainBoard
from forty_tui.ui.plain.console import Console, Leave
from forty_tui.words.advice import Hint


class PlainLesson(PlainBoard):
    def __init__(self, console: Console, learner: Learner) -> None:
        super().__init__(console, learner.rules.name, learner.narrator)
        self._learner = learner

    async def play(self) -> None:
        console, learner = self.console, self._learner
        console.tell(console.say("Type help for the commands."))
        self.show(learner.go_on())
        with suppress(Leave):
            while True:
                step, number = learner.step, learner.number
                place = console.say("Step {number} of {steps}", number=number, steps=learner.steps)
                title, text = console.say(step.title), worded(self.narrator.words, step.text)
                console.tell(f"{place}. {title}.", text)
                self.may_hint = learner.free
                if learner.free:
                    console.tell(console.say("Type hint for the expert's choice."))
                if isinstance(step, Ask):
                    self.prompt()
                    while learner.number == number:
                        await self.handle(await console.ask())
                    continue
                while typed := await console.ask(console.say("Enter goes on") + "> "):
                    await self.handle(typed)
                if learner.finished:
                    console.tell(learner.parting)
                    return
                self.show(learner.go_on())

    async def make(self, move: str) -> None:
        number, outcome = self._learner.number, self._learner.play(move)
        if isinstance(outcome, Hint):
            self.console.tell(outcome.text)
            return
        self.show(outcome)
        if self._learner.number == number:
            self.prompt()

    async def hint(self, compare: bool) -> None:
        if self._learner.free:
            self.tell_hint(await self._learner.hint(), compare)
        else:
            self.console.tell(worded(self.narrator.words, self._learner.step.text))


async def drill(console: Console, random: Random) -> None:
    say, words, drill = console.say, console.player.words, Drill(random)
    while True:
        question = drill.question
        request = say("The first card was led. Which card wins? Enter alone goes back.")
        cards = ((words.card(card), card) for card in question.cards)
        if not (card := await console.pick(f"{drill.heading(words)}. {request}", cards)):
            return
        drill.pick(card)
        wrong = say("No: {card} wins", card=words.card(question.winner)) + "."
        streak = drill.streak_in_words(words)
        console.tell(say("Right!") if drill.streak else wrong, *question.explained(words), streak)
        drill.ask()


async def memory_drill(console: Console, random: Random) -> None:
    say, words, drill = console.say, console.player.words, MemoryDrill(random)
    console.tell(say("Type a number from 0 to 4. Enter alone goes back."))
    while True:
        console.tell(f"{drill.heading(words)}: {words.cards(drill.cards)}.")
        drill.hide()
        console.tell(drill.question(words))
        while (typed := await console.ask()) not in map(str, CHOICES):
            if not typed or console.means(typed, "menu"):
                return
            console.tell(say("Type a number from 0 to 4. Enter alone goes back."))
        drill.pick(int(typed))
        streak = drill.streak_in_words(words)
        console.tell(drill.verdict(words), drill.explained(words), streak)
        drill.turn_up()
