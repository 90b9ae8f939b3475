"""A tournament as one player may look at it: its card, its standings and its games."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Protocol, Self

from forty_tui.errors import FortyError, translatable
from forty_tui.player.handover import text_to_keep
from forty_tui.player.person import Terminal
from forty_tui.player.play.seat import Owner
from forty_tui.player.saves.entry import TournamentEntry
from forty_tui.player.saves.library import LONGEST_PATH, Library
from forty_tui.player.sheets import Activity, Next, Notice, Option, Question, Sheet
from forty_tui.signal import Signal
from forty_tui.storage.text import Row, as_csv
from forty_tui.tournaments.announcer import Announcer
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.export import results_rows, standings_rows
from forty_tui.tournaments.tournament import Fixture, Tournament
from forty_tui.words.translator import Words


class Viewer(Owner, Protocol):
    remote: bool
    terminal: Terminal

    @property
    def library(self) -> Library: ...

    def report(self, error: FortyError) -> str: ...


class TournamentView:
    def __init__(self, tournament: Tournament, viewer: Viewer, about: str = "") -> None:
        self.id, self.code, self.about = tournament.id, tournament.code, about
        self.changed = Signal()
        self._saved, self._viewer = tournament, viewer

    @classmethod
    async def saved(cls, entry: TournamentEntry, viewer: Viewer) -> Self:
        return cls(await asyncio.to_thread(viewer.library.tournament, entry), viewer)

    @property
    def _tournament(self) -> Tournament:
        return self._saved

    def announcer(self) -> Announcer:
        return announcer_for(self._viewer.words, self._tournament.public, self._viewer.id)

    def status(self) -> str:
        """What the tournament is waiting for."""
        return ""

    async def open_game(self, fixture: Fixture) -> Next:
        tournament, words, library = self._tournament, self._viewer.words, self._viewer.library
        if fixture.round <= tournament.draw.played and len(tournament.teams_at(fixture)) == 1:
            raise FortyError(translatable("That was a bye, with no game."))
        if not self.announcer().tournament.result(fixture):
            raise FortyError(translatable("That game has not been played yet."))
        title = self.announcer().game_title(fixture)
        read = partial(library.replay_fixture, tournament, fixture, title, words)
        return Activity("replay", await asyncio.to_thread(read))

    async def sheet(self) -> Sheet:
        announcer, say = self.announcer(), self._viewer.words.say
        lines = [announcer.progress(), self.status(), self.about]
        lines += [announcer.verdict(), announcer.best()] if announcer.draw.finished else []
        lines += [announcer.standing()] if announcer.ours is not None else []
        options = [
            Option(say("Standings"), self._standings),
            Option(say("Games"), self._rounds, say("Results, to replay or to watch")),
            *self.options(),
        ]
        return Sheet(
            announcer.tournament.title, list(filter(None, lines)), options, again=self.sheet
        )

    async def more(self) -> Sheet:
        """What the full screen's pages leave out."""
        cancelled = self._viewer.words.say("Cancelled") if self.announcer().cancelled else ""
        title, lines = self._tournament.title, [*filter(None, (self.about, cancelled))]
        return Sheet(title, lines, self.options(), again=self.more, changed=[self.changed])

    def options(self) -> list[Option]:
        say = self._viewer.words.say
        return [
            Option(say("Standings as CSV"), partial(self._export, "standings", standings_rows)),
            Option(say("Results as CSV"), partial(self._export, "results", results_rows)),
        ]

    async def games(self, round_: int) -> Sheet:
        announcer = self.announcer()
        options = [
            Option(announcer.table(at.table), partial(self.open_game, at), announcer.fixture(at))
            for at in announcer.tournament.fixtures(round_)
        ]
        again = partial(self.games, round_)
        return Sheet(announcer.round_name(round_), (), options, again=again, changed=[self.changed])

    async def _rounds(self) -> Sheet:
        announcer = self.announcer()
        rounds = range(min(announcer.draw.played + 1, announcer.draw.rounds))
        options = [Option(announcer.round_name(n), partial(self.games, n)) for n in rounds]
        return Sheet(announcer.say("Games"), (), options)

    async def _standings(self) -> Sheet:
        announcer = self.announcer()
        lines = [
            f"{at}. {announcer.team(team)}: {announcer.wins(team)}"
            for at, team, _ in announcer.draw.standings
        ]
        return Sheet(announcer.say("Standings"), lines)

    async def _export(
        self, name: str, rows: Callable[[Iterable[Tournament]], Iterator[Row]]
    ) -> Next:
        tournament = self.announcer().tournament
        return offer_csv(
            self._viewer, f"{name}-{tournament.code or tournament.id}", rows([tournament])
        )


def offer_csv(viewer: Viewer, name: str, rows: Iterable[Row]) -> Next:
    """To write to a file; or on a server, where no file is the player's, to keep."""
    text = as_csv(rows)
    if viewer.remote:
        return text_to_keep(viewer.words, viewer.terminal, "CSV", f"{name}.csv", text)
    return ask_for_file(viewer.words, f"{name}.csv", lambda to: viewer.library.write_text(to, text))


def ask_for_file(words: Words, name: str, write: Callable[[str], str]) -> Question:
    async def answer(to: str) -> Notice:
        file = await asyncio.to_thread(write, to)
        return Notice("", say("Written to {file}", file=file))

    say = words.say
    return Question(say("Export"), "", say("File"), LONGEST_PATH, answer, name, say("Write"))
