"""What a player on a server may do with the other people there."""

import asyncio
from dataclasses import replace
from typing import NamedTuple, NoReturn, Self

from forty_tui.club.archive import GUEST
from forty_tui.club.club import Club
from forty_tui.club.codes import GUEST_CODE, guest_code, hashed, new_code, normalised
from forty_tui.club.waiting_table import WaitingTable
from forty_tui.errors import FortyError, later
from forty_tui.games.setup import Setup
from forty_tui.player.person import Person, Preferences, Terminal
from forty_tui.player.player import Player
from forty_tui.player.seat import Seat
from forty_tui.player.waiting_room import WaitingRoom
from forty_tui.storage.format import Level
from forty_tui.storage.text import plain
from forty_tui.table.shared import SharedTable
from forty_tui.table.venue import Opener

MOST_LISTED = 60


class Listing(NamedTuple):
    """A public table: what the player could do at it, and who is there."""

    code: str
    label: str
    detail: str
    names: list[str]


class Lobby:
    def __init__(self, player: Player, club: Club) -> None:
        self.player = player
        self.changed = club.changed
        self._club = club

    @classmethod
    async def arrive(cls, club: Club, key: str | None, name: str, terminal: Terminal) -> Self:
        """`key` is the fingerprint that the player proved. With none, they are a new guest."""
        code = None if key else new_code(*GUEST_CODE)
        person = Person(
            f"key-{hashed(key)}" if key else _guest_id(code or ""), plain(name[:200]), code
        )
        store = club.store(person.id)
        preferences = await asyncio.to_thread(Preferences, store)
        lobby = cls(Player(person, preferences, terminal, store, club), club)
        club.visitors.append(lobby.player)
        club.changed.fire()
        return lobby

    async def depart(self, dropped: bool) -> FortyError | None:
        """Leave every table. If a game of the player's is unsaved, give the cause."""
        for table in list(self._club.waiting):
            self._club.withdraw(self.player, table)
        self._club.visitors.remove(self.player)
        await self.player.leave(dropped)
        self._club.changed.fire()
        mine = (table for table in self._club.tables if self.player.id in table.record.people)
        return next((table.unsaved for table in mine if table.unsaved), None)

    async def come_back(self) -> Seat | None:
        """Sit down again where a lost link left off, if that game can still be resumed."""
        try:
            game = await self._club.game_to_return_to(self.player.id)
            return await self.player.resume(game) if game else None
        except FortyError:
            return None

    async def use_code(self, typed: str) -> None:
        """Become the guest who was given this code."""
        self._check_guesses()
        person = replace(self.player.person, id=_guest_id(typed), guest_code=guest_code(typed))
        if not await self._club.knows(person.id):
            raise self._wrong_guess(later("No games are kept under that code."))
        store = self._club.store(person.id)
        self.player.become(person, await asyncio.to_thread(Preferences, store), store)

    def people(self) -> list[tuple[str, bool]]:
        """Each person's name and whether they are playing, those who are not first."""
        playing = {person for people in self._club.tables.values() for person in people}
        people = {each.id: (each.name, each.id in playing) for each in self._club.visitors}
        return sorted(people.values(), key=lambda person: (person[1], person[0].casefold()))

    def listings(self) -> list[Listing]:
        public = [table for table in self._club.shared_tables if table.access.public]
        return list(map(self._listing, public[:MOST_LISTED]))

    async def open_table(self, setup: Setup, level: Level, public: bool) -> WaitingRoom:
        table = await self._club.open_waiting(self.player, setup, level, public)
        return WaitingRoom(table, self.player, self._club)

    def find(self, typed: str) -> str:
        """The code of an open table, from one that was typed. Wrong guesses are limited."""
        self._check_guesses()
        for table in self._club.shared_tables:
            if normalised(table.access.code) == normalised(typed):
                return table.access.code
        raise self._wrong_guess(later("No open table has that code."))

    async def join(self, code: str) -> WaitingRoom | Seat:
        """Wait, play or watch at a table that `listings` or `find` gave."""
        tables = (each for each in self._club.shared_tables if each.access.code == code)
        table = next(tables, None) or _raise_not_open()
        if isinstance(table, SharedTable):
            return await self.player.sit(Opener(_raise_not_open, table.id, may_watch=True))
        await self._club.wait_at(self.player, table)
        return WaitingRoom(table, self.player, self._club)

    def _listing(self, table: WaitingTable | SharedTable) -> Listing:
        say, game = self.player.words.say, self.player.words.game(table.setup.rules.name)
        if isinstance(table, WaitingTable):
            names = [visitor.name for visitor in table.seats]
            label, seated = say("Join {game}", game=game), f"{len(names)}/{table.setup.players}  "
        else:
            names, seated = [table.seats[seat].name for seat in table.people], ""
            mine = table.seat_of(self.player.id) is not None
            label = say("Rejoin {game}", game=game) if mine else say("Watch {game}", game=game)
        return Listing(table.access.code, label, seated + ", ".join(names), names)

    def _check_guesses(self) -> None:
        if not self._club.guesses.allows(self.player.terminal.address):
            raise FortyError(later("Too many wrong codes. Try again in ten minutes."))

    def _wrong_guess(self, message: str) -> FortyError:
        self._club.guesses.spend(self.player.terminal.address)
        return FortyError(message)


def _guest_id(code: str) -> str:
    return GUEST + hashed(normalised(code))


def _raise_not_open() -> NoReturn:
    raise FortyError(later("That table is no longer open."))
