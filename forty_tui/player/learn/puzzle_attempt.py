"""One puzzle, as it is put to a player."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.review import OWN_EFFORT, Question, Verdict
from forty_tui.games.events import Event
from forty_tui.games.match import Match
from forty_tui.player.learn.retry import Exercise
from forty_tui.storage.format import Occupant
from forty_tui.table.seating import seat_bots
from forty_tui.words import advice, puzzles
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words


class Try(NamedTuple):
    first: bool
    right: bool
    shown: bool = False
    """The player asked for the answer instead."""


class PuzzleSource(NamedTuple):
    """What a puzzle is called, and where its tries go."""

    title: str
    about: str
    keep: Callable[[Try], Awaitable[object]]
    played: str | None = None
    """The move that the player once made here."""
    at_stake: str = ""
    """The question to ask before the player gives up, if that loses something for good."""


class PuzzleAttempt(Exercise):
    def __init__(
        self, match: Match, values: MoveValues, source: PuzzleSource, words: Words, you: Occupant
    ) -> None:
        seat = match.turn or 0
        self.rules, self.options = match.rules, match.setup.options
        seats = seat_bots(match.setup, {seat: you}, "regular")
        self.narrator = narrator_for(words, self.rules, seats, seat)
        self.title, self.about = source.title, source.about
        self.task = puzzles.task(self.narrator, view := match.view(seat))
        question = Question(len(match.moves) + 1, view, values.choice, OWN_EFFORT)
        self._verdict = Verdict(question, values)
        self._match, self._seat, self._keep = match, seat, source.keep
        self._wrong = source.played if source.played in values.chances else None
        """The reason is told against this move."""
        self._at_stake = source.at_stake
        self._unkept: list[Try] = []
        self._first, self._over = True, False

    def earlier(self) -> list[Event]:
        return self._match.events(self._seat)

    def about_answering(self) -> str:
        return "" if self._over else self._at_stake

    def answer(self) -> advice.Hint:
        self.solved = True
        self._note(right=False, shown=True)
        return self._solution()

    async def keep(self) -> None:
        """Put the latest tries in the player's progress."""
        while self._unkept:
            await self._keep(self._unkept.pop(0))

    def _read(self, typed: str) -> str:
        return self.rules.read(self._match.state, self._seat, typed)

    def _refuse(self) -> str:
        self._note(right=False)
        return super()._refuse()

    def _judge(self, move: str) -> str:
        self._note(self.solved)
        if self.solved:
            return f"{self.narrator.say('Right!')} {self._solution().text}"
        self._wrong = move
        return super()._judge(move)

    def _solution(self) -> advice.Hint:
        return advice.solution(self.narrator, self.frame.view, self._verdict.values, self._wrong)

    def _note(self, right: bool, shown: bool = False) -> None:
        if not self._over:
            self._unkept.append(Try(self._first, right, shown))
        self._first, self._over = False, self._over or self.solved
