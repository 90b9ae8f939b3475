"""One puzzle, as it is put to a player."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from forty_tui.bots.continuation import Scene
from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.review import OWN_EFFORT, Question, Verdict
from forty_tui.games.events import Event, Turn
from forty_tui.games.match import Match
from forty_tui.games.rules import Frame
from forty_tui.games.stops import stops_of
from forty_tui.player.learn.retry import Exercise
from forty_tui.storage.format import Occupant
from forty_tui.storage.record import Record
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
        self,
        match: Match,
        weigh: Callable[[Match], Awaitable[MoveValues]],
        source: PuzzleSource,
        words: Words,
        you: Occupant,
    ) -> None:
        seat = match.turn or 0
        self.rules, self.options = match.rules, match.setup.options
        self._seats = seat_bots(match.setup, {seat: you}, "expert")
        self.narrator = narrator_for(words, self.rules, self._seats, seat)
        self.title, self.about = source.title, source.about
        self._view = match.view(seat)
        self.task = puzzles.task(self.narrator, self._view)
        self._match, self._seat, self._keep = match, seat, source.keep
        self._weigh, self._weighed, self._weighing = weigh, False, asyncio.Lock()
        self._wrong = source.played if source.played in self._view.legal_moves else None
        """The reason is told against this move."""
        self._played = match
        """With the right move made, once the puzzle is solved."""
        self._at_stake = source.at_stake
        self._unkept: list[Try] = []
        self._first, self._over = True, False

    @property
    def frame(self) -> Frame:
        return Frame(Turn(self._seat), self._view)

    async def ready(self) -> None:
        async with self._weighing:
            if not self._weighed:
                values = await self._weigh(self._match)
                question = Question(
                    len(self._match.moves) + 1, self._view, values.choice, OWN_EFFORT
                )
                self._verdict, self._weighed = Verdict(question, values), True

    def earlier(self) -> list[Event]:
        return self._match.events(self._seat)

    def about_answering(self) -> str:
        return "" if self._over else self._at_stake

    def answer(self) -> advice.Hint:
        if not self.solved:
            self._play(self._verdict.values.choice)
        self.solved = True
        self._note(right=False, shown=True)
        return self._solution()

    def after_answer(self) -> Scene:
        """What the right move does at once."""
        match = self._played
        stop = next(each for each in stops_of(match) if each.moves == len(match.moves))
        return Scene(stop.events(match, self._seat), stop.view(match, self._seat))

    @property
    def can_play_on(self) -> bool:
        return not self._played.finished

    def practice(self) -> Record:
        """The rest of the game, against the expert."""
        return Record(self._played, self._seats, self.narrator.words.game(self.rules.name), True)

    async def keep(self) -> None:
        """Put the latest tries in the player's progress."""
        while self._unkept:
            await self._keep(self._unkept.pop(0))

    def _play(self, move: str) -> None:
        self._played = Match.replayed(self._match.setup, self._match.decks, self._match.moves)
        self._played.play(move)

    def _read(self, typed: str) -> str:
        return self.rules.read(self._match.state, self._seat, typed)

    def _refuse(self) -> str:
        self._note(right=False)
        return super()._refuse()

    def _judge(self, move: str) -> str:
        self._note(self.solved)
        if self.solved:
            self._play(move)
            return f"{self.narrator.say('Right!')} {self._solution().text}"
        self._wrong = move
        return super()._judge(move)

    def _solution(self) -> advice.Hint:
        return advice.solution(self.narrator, self.frame.view, self._verdict.values, self._wrong)

    def _note(self, right: bool, shown: bool = False) -> None:
        if not self._over:
            self._unkept.append(Try(self._first, right, shown))
        self._first, self._over = False, self._over or self.solved
