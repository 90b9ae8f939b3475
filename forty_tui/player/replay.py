"""Going back through a game, seeing no more than may be seen."""

import asyncio
from bisect import bisect_left
from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, Self

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.worker_pool import Queue, WorkerPool
from forty_tui.errors import SaveError, translatable
from forty_tui.games.cards import Cards
from forty_tui.games.events import Event
from forty_tui.games.match import Match
from forty_tui.games.rules import View
from forty_tui.games.stops import stops_of
from forty_tui.storage.record import Record
from forty_tui.table.seating import alone_at, own_seat
from forty_tui.words.narrator import Narrator
from forty_tui.words.narrators import narrator_for
from forty_tui.words.transcript import transcript
from forty_tui.words.translator import Words

if TYPE_CHECKING:
    from forty_tui.coach.review import Question, Review, Scope
    from forty_tui.player.progress.kept_reviews import KeptReviews


class Replay:
    """Until a game is finished, it is seen from the player's own seat alone."""

    def __init__(self, record: Record, person: str, words: Words, workers: WorkerPool) -> None:
        self._record, self._match = record, record.match
        self._person, self._words, self._workers = person, words, workers
        self._seat = own_seat(record, person)
        self.title, self.finished = record.title, record.match.finished
        self.rules, self.options = record.match.rules, record.match.setup.options
        public = self.finished and record.table is not None and record.table.public
        self.public_id = record.id if public else ""
        self.stops = stops_of(record.match)
        self.id, self.start = record.id, 0
        """The stop at which it opens."""
        self._hands_open = self.finished and not record.people

    @property
    def seat(self) -> int:
        return self._seat

    def narrator(self, to_viewed_seat: bool = False) -> Narrator[Any]:
        """It says "you" to the player, or if asked, to whoever sits in the seat in view."""
        seat = self._seat if to_viewed_seat else self._record.seat_of(self._person)
        return narrator_for(self._words, self.rules, self._record.seats, seat, self._record.shared)

    def from_this_seat(self) -> Self:
        """A copy with all other hands closed."""
        twin = copy(self)
        twin._hands_open = False
        return twin

    def stop_of(self, move: int) -> int:
        return bisect_left(self.stops, move, key=lambda stop: stop.moves)

    def next_seat(self) -> None:
        if self.finished:
            self._seat = (self._seat + 1) % len(self._record.seats)

    def turn_hands_over(self) -> None:
        self._hands_open = self.finished and not self._hands_open

    def events(self, at: int) -> list[Event]:
        return self.stops[at].events(self._match, self._seat)

    def view(self, at: int) -> View:
        return self.stops[at].view(self._match, self._seat)

    def open_hands(self, at: int) -> tuple[Cards, ...]:
        seats = range(len(self._record.seats) if self._hands_open else 0)
        return tuple(self.stops[at].view(self._match, seat).hand for seat in seats)

    def scores(self) -> list[tuple[int, ...]]:
        """The score at every stop."""
        return [self._match.steps[stop.steps[-1]][1].scores for stop in self.stops]

    def transcript(self) -> str:
        return transcript(self._words, self._record, self._seat)

    async def review(
        self,
        so_far: Callable[["Review"], object] | None = None,
        scope: "Scope" = "chart",
        kept: "KeptReviews | None" = None,
    ) -> "Review":
        """The coach's judgement of the seat in view. `so_far` is told of each new verdict."""
        from forty_tui.coach.review import Review, Verdict, questions

        record, match, seat = self._record, self._match, self._seat
        asked, verdicts = questions(match, seat, record.by_bot, scope), []
        known = await asyncio.to_thread(kept.read, record, seat) if kept else {}
        found = {}
        for each in asked:
            if each.number not in known:
                found[each.number] = await self._search(each)
            verdicts.append(Verdict(each, found.get(each.number) or known[each.number]))
            if so_far and each.number in found:
                so_far(Review(match, seat, verdicts, len(verdicts) / len(asked)))
        if kept and found:
            await asyncio.to_thread(kept.write, record, seat, known | found)
        return Review(match, seat, verdicts)

    def own_game(self) -> Record | None:
        """A finished game, if the player themselves played it in earnest, in the seat in view."""
        record = self._record
        own = record.seat_of(self._person) == self._seat and self._seat not in record.absent()
        return record if own and self.finished and not record.practice else None

    def read_move(self, number: int, typed: str) -> str:
        """In full notation, as if it were tried in place of that move. Raises Refused."""
        state = self._finished_match().steps[self._match.move_starts[number - 1] - 1][1]
        return self.rules.read(state, self._seat, typed)

    def practice_from(self, at: int) -> Record:
        match = self._finished_match()
        kept = match.moves[: min(self.stops[at].moves, len(match.moves) - 1)]
        seats = alone_at(self._record.seats, self._seat, self._person)
        return Record(Match.replayed(match.setup, match.decks, kept), seats, self.title, True)

    async def _search(self, question: "Question") -> MoveValues:
        from forty_tui.coach.doubt import efforts, settled
        from forty_tui.coach.review import Verdict

        for effort in efforts(question):
            values = await self._workers.rate(Queue.REVIEW, question.view, question.number, effort)
            if settled(Verdict(question, values), effort):
                break
        return values

    def _finished_match(self) -> Match:
        if not self.finished or not self._match.moves:
            raise SaveError(
                translatable("Only a finished game with moves in it can be played on from.")
            )
        return self._match
