"""A seat, or a watcher's place, at a table with other people."""

import time

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club.tables.shared_games import next_setup
from forty_tui.club.tournaments.table import TournamentTable
from forty_tui.errors import translatable
from forty_tui.games.setup import Setup
from forty_tui.player.play.seat import Owner, Seat
from forty_tui.player.talk import Talk
from forty_tui.storage.format import Occupant, TableTerms
from forty_tui.table.chat import Remark
from forty_tui.table.seating import is_called_off
from forty_tui.table.shared import SharedTable
from forty_tui.table.table import Leaving
from forty_tui.table.turn_clock import TimeLeft
from forty_tui.table.venue import not_open, open_already
from forty_tui.words.narrator import Line

RECAP = 5
"""Lines of a slow game's chat that plain mode reads out on sitting down."""
A_WAIT = 3
"""Seconds since their last move, after which a player may have looked away."""


class SharedSeat(Seat):
    _table: SharedTable

    def __init__(self, table: SharedTable, owner: Owner, workers: WorkerPool) -> None:
        super().__init__(table, owner, workers)
        self.code, self.clock = table.terms.code, table.terms.clock
        self.talk = Talk(
            table.chat, owner, self.number is not None, RECAP if table.terms.slow else 0
        )
        self.in_pairs = table.setup.players > len(table.setup.scores)
        self._seats, self.game, self.slow = table.seats, table.id, table.terms.slow
        self._looked_at, self._rung_for = time.monotonic(), -1
        self.moves_missed = 0
        """Those that a bot has made for the player since their own last."""
        if self.number is not None:
            record = table.record
            movers, last = record.movers(), max(record.own_moves(self.number), default=0)
            since = max(last, record.seated_after)
            self.moves_missed = sum(
                movers[n - 1] == self.number for n in record.by_bot if n > since
            )

    @property
    def rated(self) -> bool:
        return self._table.terms.rated

    @property
    def new_rating(self) -> str:
        return self._table.new_ratings.get(self._owner.id, "")

    @property
    def watchers(self) -> int:
        return self._table.watchers

    @property
    def stand_ins(self) -> frozenset[int]:
        """The seats that a bot is playing for."""
        table = self._table
        return frozenset(() if table.finished else (*table.stand_ins, *table.record.gave_up))

    @property
    def halted(self) -> bool:
        """Whether play waits until one of the people takes their seat back."""
        return self._table.halted

    @property
    def away(self) -> frozenset[int]:
        return frozenset(self._table.people).difference(self._table.present)

    @property
    def overdue(self) -> int | None:
        """The other seat that this one may hand to a bot."""
        overdue = self._table.overdue
        return None if self.number in (None, overdue) else overdue

    @property
    def time_left(self) -> TimeLeft | None:
        return self._table.time_left

    @property
    def closed_because(self) -> str | None:
        """Why there is nothing more to see here, in a game that was not finished."""
        if self._listener and self._table.record.ending == "called off":
            return translatable(
                "The game is called off, since a player went before their first move."
            )
        if self._listener and self._table.record.ending == "abandoned":
            if self._table.record.night:
                return translatable("A host has cancelled the event.")
            return translatable("A host has closed that table.")
        if self._listener and self._table.closed and not self._table.finished:
            return translatable("The players have left that table.")
        return None

    @property
    def outdated(self) -> bool:
        """Whether seats have changed hands, so that the player must sit down again."""
        table = self._table
        moved = table.seats != self._seats or table.seat_of(self._owner.id) != self.number
        return moved and bool(self._listener) and not self.closed_because

    @property
    def awaited(self) -> list[str]:
        """The names of those who are away, if only they keep a rematch waiting."""
        table = self._table
        agreed = self.wants_rematch and table.want_rematch.keys() >= {*table.present}
        return [table.seats[seat].name for seat in table.awaited] if agreed else []

    @property
    def keeps_its_seats(self) -> bool:
        """Whether a watcher could not take even a bot's."""
        return self.rated or not self._table.terms.latecomers

    @property
    def holds_the_player(self) -> bool:
        return self._table.holds(self._owner.id)

    async def rematch_with_bots(self) -> None:
        await self._table.rematch_with_bots()

    @property
    def wants_rematch(self) -> bool:
        return self.number in self._table.want_rematch

    @property
    def waiting_for_seat(self) -> bool:
        return any(each.person == self._owner.id for each in self._table.latecomers.values())

    @property
    def vacant(self) -> list[int]:
        """The seats that this watcher may ask for."""
        table = self._table
        if self._owner.id in table.record.people or self.waiting_for_seat:
            return []
        return [seat for seat in table.vacant if seat not in table.latecomers]

    def side_of(self, person: str) -> int | None:
        seat = self._table.record.seat_of(person)
        return None if seat is None else seat % self.narrator.sides

    def stand_up(self, how: Leaving = "left") -> None:
        self._table.stop_waiting(self._owner.id)
        super().stand_up(how)

    async def play(self, move: str) -> None:
        self._looked_at = time.monotonic()
        await super().play(move)

    def turn_shown(self) -> None:
        if self.number is None:
            return
        self._table.turn_shown(self.number, self._move_number, self._owner.plain)
        if self.has_turn and self.number not in self.stand_ins:
            if self._rung_for != self._move_number and time.monotonic() > self._looked_at + A_WAIT:
                self._owner.ring()
            self._rung_for = self._move_number

    @property
    def others(self) -> dict[str, int]:
        """The other people who are playing, each with their seat."""
        seats = self._table.seats
        return {seats[n].person or "": n for n in self._table.people if n != self.number}

    def terms_for_rematch(self) -> tuple[Setup, TableTerms]:
        return next_setup(self._table.setup), self._table.terms

    def about_resigning(self) -> str:
        record = self._table.record
        if is_called_off(record, self._own_seat()):
            return self.narrator.say("You have made no move, so the game is called off.")
        if self.number in record.no_shows():
            return self.narrator.say("You have made no move, so it does not count for you.")
        if self._table.ends_if_given_up(self._own_seat()):
            return super().about_resigning()
        return self.narrator.say(
            "You take a loss, and a bot plays on in your seat. "
            "The game ends when only one side has not resigned."
        )

    @property
    def may_claim(self) -> bool:
        return self.number is not None and self._table.may_claim(self.number)

    @property
    def awaits_rivals(self) -> bool:
        """Whether a knockout's match waits for a side of which nobody has come."""
        return isinstance(self._table, TournamentTable) and bool(self._table.sides_awaited)

    async def claim_win(self) -> None:
        await self._table.claim_win(self._own_seat())

    @property
    def rematch_is_dealt(self) -> bool:
        """For a player who asked for it, or a watcher."""
        return bool(self._table.rematch and self._listener) and (
            self.wants_rematch or self.number is None
        )

    async def let_bot_play(self) -> None:
        await self._table.let_bot_play(self._own_seat())

    async def reclaim_seat(self) -> None:
        """Take the seat back from a bot."""
        await self._table.reclaim_seat(self._own_seat())

    async def take_seat(self, seat: int) -> None:
        """From the next deal on."""
        person = self._owner.person
        await self._table.wait_for_seat(seat, Occupant(name=person.name, person=person.id))

    async def ask_for_rematch(self, new_partners: bool = False) -> None:
        title = self._owner.words.game(self.rules.name)
        await self._table.ask_for_rematch(self._own_seat(), new_partners, title)

    async def sit_again(self) -> Seat:
        # The others need not hear that this person has left and come back.
        self._table.leave(self._hear, "for a moment")
        return await self._owner.sit(open_already(self._table))

    async def go_on(self) -> Seat:
        if self.outdated:
            return await self.sit_again()
        table = self._table
        if self.number is not None:
            await self.ask_for_rematch()
        await table.changed.until(
            lambda: table.rematch or (self.number is not None and not self.wants_rematch)
        )
        if table.rematch and self.number is not None:
            self._owner.ring()
        return await self._owner.sit(table.rematch or not_open())

    def _speak(self, said: list[tuple[int, str]]) -> list[Line]:
        """In the chat, with its limits, where everyone hears it."""
        (_, saying), *answers = said
        self.talk.say(saying)
        for seat, text in answers:
            # Under the caller's id, so that whoever has muted them hears no half of it.
            name = self.narrator.full_names[seat]
            self._table.chat.add(Remark("said", self._owner.id, name, text))
        return []
