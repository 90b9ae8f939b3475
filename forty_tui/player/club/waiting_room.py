"""A player's place at a table that is not yet dealt."""

import time
from math import ceil

from forty_tui.club.club import Club
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.player.play.seat import Seat
from forty_tui.player.player import Player
from forty_tui.player.talk import Talk
from forty_tui.tasks import carried_through
from forty_tui.words.tables import terms_in_words


class WaitingRoom:
    def __init__(self, table: WaitingTable, player: Player, club: Club) -> None:
        self.rules, self.options = table.setup.rules, table.setup.options
        self.public, self.code = table.terms.public, table.terms.code
        self.changed = table.changed
        self.talk = Talk(table.chat, player)
        self._table = table
        self._player = player
        self._club = club

    @property
    def terms(self) -> str:
        return terms_in_words(self._player.words, self.rules, self.options, self._table.terms)

    @property
    def names(self) -> list[str | None]:
        """By seat."""
        taken = {seat: visitor.name for visitor, seat in self._table.seats.items()}
        return [taken.get(seat) for seat in range(self._table.setup.players)]

    @property
    def number(self) -> int | None:
        """The player's seat. None once a host, or another of their connections, has taken it."""
        return self._table.seats.get(self._player)

    @property
    def starter(self) -> int | None:
        """The seat of whoever has been here longest, and so may start the game."""
        return next((n for n in self._table.seats.values() if n not in self.away), None)

    @property
    def away(self) -> list[int]:
        """The seats that are kept for people whose links are lost."""
        return [seat for visitor, seat in self._table.seats.items() if visitor in self._table.away]

    @property
    def starts_in(self) -> int | None:
        """Seconds, if the table starts by itself."""
        at = self._table.starts_at
        return None if at is None else max(ceil(at - time.monotonic()), 0)

    @property
    def dealt(self) -> bool:
        return self._table.dealt is not None

    def move_to(self, seat: int) -> None:
        """Change to that seat, if it is free."""
        still_waiting = self.number is not None and self._table in self._club.waiting
        if still_waiting and seat in self._table.free:
            self._table.seats[self._player] = seat
            self.changed.fire()

    async def start(self) -> None:
        if self.number == self.starter:
            title = self._player.words.game(self.rules.name)
            # Or the starter's lost link would leave the others waiting for ever.
            await carried_through(self._club.start(self._table, title))

    async def sit_down(self) -> Seat:
        assert self._table.dealt
        return await self._player.sit(self._table.dealt)

    def leave(self) -> None:
        self._club.withdraw(self._player, self._table)
