"""How a player is getting on. A save whose summary has no counts is replayed, once."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from forty_tui.coach.themes import Theme
from forty_tui.errors import FortyError
from forty_tui.player.learn.puzzle_runs import Practice, Run
from forty_tui.player.player import Player
from forty_tui.player.saves.entry import Entry, Tally
from forty_tui.player.saves.rows import rivals
from forty_tui.storage.counts import Counts, counts_by_side
from forty_tui.storage.progress import Progress, Reviewed
from forty_tui.storage.record import Record
from forty_tui.words import progress as wording

RECENT = 50
"""The reviews that are charted, and that name the costliest mistake."""
BATCH = 100
"""The saves that are replayed between one showing of the counts and the next."""


class Section(NamedTuple):
    title: str
    lines: Sequence[str]


class ProgressReport:
    def __init__(self, player: Player, progress: Progress) -> None:
        self._player, self._words = player, player.words
        reviews = [*progress.reviews.values()][-RECENT:]
        self.accuracies = [review.accuracy for review in reviews]
        costs = _costs(reviews)
        self.costliest = max(costs, key=costs.__getitem__, default=None)
        say = self._words.say
        costs_most = say("No slip has been found yet.")
        if self.costliest:
            costs_most = wording.costliest(self._words, self.costliest, costs, len(reviews))
        self.of_reviews = [
            Section(say("Accuracy"), wording.accuracy(self._words, self.accuracies)),
            Section(say("What costs you most"), [costs_most]),
        ]

    def practise(self) -> Run:
        return Practice(self._player, theme=self.costliest)

    async def of_saves(self) -> AsyncIterator[list[Section]]:
        """At once, and again as more games are counted. The last is whole."""
        library, progress = self._player.library, self._player.progress
        saves = await asyncio.to_thread(library.saves)
        results = self._results(await asyncio.to_thread(library.record, saves))
        played = [
            each
            for each in saves
            if isinstance(each, Entry) and each.state in ("won", "lost") and not each.practice
        ]
        summed = {each.id: Counts.of(each.counts, each.seat or 0) for each in played if each.counts}
        older, known = [each for each in played if not each.counts], await progress.counts()
        counts = {each.id: known[each.id] for each in older if each.id in known}
        due = [each for each in older if each.id not in counts]
        for start in range(0, len(due), BATCH):
            yield [results, self._at_the_table(summed | counts, len(due) - start)]
            counts |= await asyncio.to_thread(self._count, due[start : start + BATCH])
            await progress.keep_counts(counts)
        yield [results, self._at_the_table(summed | counts, 0)]

    def _count(self, entries: Sequence[Entry]) -> dict[str, Counts]:
        counts = {}
        for entry in entries:
            with suppress(FortyError):
                match = Record.read(self._player.library.path_of(entry)).match
                # The file of a game that waits for room on the disk is behind.
                if match.finished:
                    counts[entry.id] = Counts.of(counts_by_side(match), entry.seat or 0)
        return counts

    def _results(self, tallies: Sequence[Tally]) -> Section:
        words = self._words
        lines = [
            wording.result(words, game, rivals(words, level), won, lost)
            for game, level, won, lost in tallies
        ]
        return Section(words.say("Wins"), lines or [words.say("Finish a game to see them.")])

    def _at_the_table(self, counts: dict[str, Counts], due: int) -> Section:
        total = Counts(*map(sum, zip(*counts.values(), strict=True)))
        return Section(self._words.say("At the table"), wording.counts(self._words, total, due))


def _costs(reviews: Sequence[Reviewed]) -> dict[Theme, float]:
    costs = {theme: sum(review.costs.get(theme, 0) for review in reviews) for theme in Theme}
    return {theme: cost for theme, cost in costs.items() if cost}
