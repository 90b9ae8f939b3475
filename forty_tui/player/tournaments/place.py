"""A player's place at a tournament that is in play, whether they are at a table or in the hall."""

import time
from functools import partial
from math import ceil
from typing import Self

from forty_tui.club.club import Club
from forty_tui.club.tournaments.live import ClubTournament
from forty_tui.errors import FortyError, translatable
from forty_tui.player.sheets import Go, Next, Option
from forty_tui.player.talk import Talk
from forty_tui.player.tournaments.actions import TournamentActions
from forty_tui.player.tournaments.view import TournamentView, Viewer
from forty_tui.table.table import Table
from forty_tui.table.venue import RunningTournament, Venue, open_already
from forty_tui.tournaments.announcer import Announcer, RoundState
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.live import LiveTournament
from forty_tui.tournaments.tournament import Fixture, Tournament


class TournamentPlace(TournamentView):
    def __init__(self, live: LiveTournament, player: Viewer, venue: Venue) -> None:
        super().__init__(live.tournament, player)
        self.changed = live.changed
        self.talk = Talk(live.chat, player) if live.chat else None
        """Only a club's hall has any."""
        self.fixture: Fixture | None = None
        """That of the table that the player is at."""
        self._live = live
        self._actions = (
            TournamentActions(player, venue) if isinstance(venue, Club) and live.chat else None
        )
        self.about = self._actions.takings(live.tournament.code) if self._actions else ""

    @classmethod
    def at(cls, live: RunningTournament, player: Viewer, venue: Venue) -> Self:
        assert isinstance(live, LiveTournament)
        return cls(live, player, venue)

    @property
    def _tournament(self) -> Tournament:
        return self._live.tournament

    @property
    def over(self) -> bool:
        return self._tournament.finished or self._live.cancelled

    @property
    def may_get_ready(self) -> bool:
        """Whether the next round waits for this player to be ready."""
        live, me = self._live, self._viewer.id
        return not (live.in_play or self.over or me in live.ready) and me in live.players_to_come()

    @property
    def table_is_waiting(self) -> bool:
        """Whether the player has a seat in a game that is in play."""
        return self._live.game_in_play(self._viewer.id) is not None

    def announcer(self) -> Announcer:
        """Bots play ahead of the screen, so the end of the player's own table is left out."""
        live, tournament = self._live, self._tournament.public
        scores = {at: each for at, each in live.scores.items() if at != self.fixture}
        if self.fixture and tournament.result(self.fixture):
            tournament, progress = tournament.before(self.fixture), RoundState(True, {})
        else:
            progress = RoundState(live.in_play and not self.over, scores, live.cancelled)
        return announcer_for(self._viewer.words, tournament, self._viewer.id, progress)

    def status(self) -> str:
        live, words = self._live, self._viewer.words
        if live.cancelled:
            return words.say("a host has cancelled it")
        if error := live.fault or live.unsaved:
            return self._viewer.report(error)
        if (
            isinstance(live, ClubTournament)
            and self._viewer.id in live.missing
            and self.table_is_waiting
        ):
            return words.say("a bot is playing for you: press Enter")
        if playing := len({*self.announcer().still_playing()} - {self.fixture}):
            text = words.plural("{count} table is playing", "{count} tables are playing", playing)
            return words.say("{status}, then a pause", status=text) if live.paused else text
        if live.paused and not (live.in_play or self.over):
            return words.say("paused by a host")
        if isinstance(live, ClubTournament) and self._viewer.id in live.ready and self.countdown():
            awaited = live.awaited()
            ready = {"ready": len(awaited & live.ready), "all": len(awaited)}
            return f"{words.say('{ready} of {all} ready', **ready)}, {self.countdown()}"
        return self.countdown()

    def countdown(self) -> str:
        """To the next round, if one is running."""
        if (at := self._live.next_at) is None or self.over:
            return ""
        seconds = max(ceil(at - time.monotonic()), 0)
        return self._viewer.words.say("next game in {seconds} s", seconds=seconds)

    def wake(self) -> None:
        """The player has pressed a key, so no bot need stand in for them."""
        self._live.wake(self._viewer.id)

    def get_ready(self) -> None:
        self._live.get_ready(self._viewer.id)

    async def sit_down(self) -> None:
        await self._viewer.attend(self._live)

    async def sit_at(self, table: Table) -> None:
        await self._viewer.sit(open_already(table))

    async def open_game(self, fixture: Fixture) -> Next:
        table, me = self._live.tables.get(fixture), self._viewer.id
        if not table or self.announcer().tournament.result(fixture):
            return await super().open_game(fixture)
        if self.table_is_waiting and table.seat_of(me) is None:
            raise FortyError(translatable("Finish your own game first."))
        return Go(partial(self.sit_at, table))

    def options(self) -> list[Option]:
        live, actions = self._live, self._actions
        own = (
            actions.in_play(live)
            if actions and isinstance(live, ClubTournament) and not self.over
            else []
        )
        return [*own, *super().options()]

    # What the player calls.

    async def arrive(self) -> None:
        await self._live.arrive(self._viewer.id)

    async def leave(self) -> None:
        await self._live.leave(self._viewer.id)

    def has(self, table: Table) -> bool:
        return table.record.night is not None and table.record.night.id == self.id

    def note_table(self, table: Table | None) -> None:
        self.fixture = None
        if table and (part := table.record.night):
            round_ = part.game - 1
            own = self._tournament.draw.table_of(0, round_) or 0
            self.fixture = Fixture(round_, part.table - 1 if part.table else own)
