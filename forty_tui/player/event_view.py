"""An event as one player may look at it: its card, its standings and its games."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Protocol, Self

from forty_tui.errors import FortyError, later
from forty_tui.events.announcer import Announcer
from forty_tui.events.announcers import announcer_for
from forty_tui.events.event import Event, Fixture
from forty_tui.events.export import results_rows, standings_rows
from forty_tui.player.entry import EventEntry
from forty_tui.player.library import LONGEST_PATH, Library
from forty_tui.player.seat import Owner
from forty_tui.player.sheets import Drawn, Next, Option, Question, Sheet, Told
from forty_tui.signal import Signal
from forty_tui.storage.text import Row, as_csv


class Viewer(Owner, Protocol):
    remote: bool

    @property
    def library(self) -> Library: ...


class EventView(Drawn):
    def __init__(self, event: Event, viewer: Viewer, about: str = "") -> None:
        self.id, self.code, self.about = event.id, event.code, about
        self.changed = Signal()
        self._saved, self._viewer = event, viewer

    @classmethod
    async def saved(cls, entry: EventEntry, viewer: Viewer) -> Self:
        return cls(await asyncio.to_thread(viewer.library.event, entry), viewer)

    @property
    def _event(self) -> Event:
        return self._saved

    def told(self) -> Announcer:
        return announcer_for(self._viewer.words, self._event.public, self._viewer.id)

    def status(self) -> str:
        """What the event is waiting for."""
        return ""

    async def open_game(self, fixture: Fixture) -> Next:
        event, words, library = self._event, self._viewer.words, self._viewer.library
        if fixture.round <= event.draw.played and len(event.teams_at(fixture)) == 1:
            raise FortyError(later("That was a bye, with no game."))
        if not self.told().event.result(fixture):
            raise FortyError(later("That game has not been played yet."))
        title = self.told().game_title(fixture)
        return await asyncio.to_thread(library.replay_fixture, event, fixture, title, words)

    async def sheet(self) -> Sheet:
        told, say = self.told(), self._viewer.words.say
        lines = [told.progress(), self.status(), self.about]
        lines += [told.verdict(), told.best()] * told.draw.finished
        lines += [told.standing()] if told.ours is not None else []
        options = [
            Option(say("Standings"), self._standings),
            Option(say("Games"), self._rounds, say("Results, to replay or to watch")),
            *self.options(),
        ]
        return Sheet(told.event.title, list(filter(None, lines)), options, again=self.sheet)

    async def more(self) -> Sheet:
        """What the full screen's pages leave out."""
        title, lines = (
            self._event.title,
            [
                *filter(
                    None, (self.about, self._viewer.words.say("Cancelled") * self.told().cancelled)
                )
            ],
        )
        return Sheet(title, lines, self.options(), again=self.more, changed=self.changed)

    def options(self) -> list[Option]:
        say = self._viewer.words.say
        return [
            Option(say("Standings as CSV"), partial(self._export, "standings", standings_rows)),
            Option(say("Results as CSV"), partial(self._export, "results", results_rows)),
        ]

    async def games(self, round_: int) -> Sheet:
        told = self.told()
        options = [
            Option(told.table(at.table), partial(self.open_game, at), told.fixture(at))
            for at in told.event.fixtures(round_)
        ]
        again = partial(self.games, round_)
        return Sheet(told.round_name(round_), (), options, again=again, changed=self.changed)

    async def _rounds(self) -> Sheet:
        told = self.told()
        rounds = range(min(told.draw.played + 1, told.draw.rounds))
        options = [Option(told.round_name(n), partial(self.games, n)) for n in rounds]
        return Sheet(told.say("Games"), (), options)

    async def _standings(self) -> Sheet:
        told = self.told()
        lines = [
            f"{at}. {told.team(team)}: {told.wins(team)}" for at, team, _ in told.draw.standings
        ]
        return Sheet(told.say("Standings"), lines)

    async def _export(self, name: str, rows: Callable[[Iterable[Event]], Iterator[Row]]) -> Next:
        event = self.told().event
        return offer_csv(self._viewer, f"{name}-{event.code or event.id}", rows([event]))


def offer_csv(viewer: Viewer, name: str, rows: Iterable[Row]) -> Next:
    """To write to a file; or on a server, where no file is the player's, to copy."""
    text, say = as_csv(rows), viewer.words.say
    if viewer.remote:
        return Sheet("CSV", text.splitlines(), to_copy=text)

    async def write(to: str) -> Told:
        file = await asyncio.to_thread(viewer.library.write_text, to, text)
        return Told(say("Export"), say("Written to {file}", file=file))

    return Question(say("Export"), "", say("File"), LONGEST_PATH, write, f"{name}.csv")
