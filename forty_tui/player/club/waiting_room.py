"""A player's view of a table that is not yet dealt."""

import time
from functools import partial
from math import ceil
from typing import Literal, NamedTuple

from forty_tui.club.club import Club
from forty_tui.club.links import LinkTo
from forty_tui.club.members import roll
from forty_tui.club.places import ONE_AT_A_TIME
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.errors import FortyError, translatable
from forty_tui.player.play.seat import Seat
from forty_tui.player.player import Player
from forty_tui.player.sheets import Action, Confirmation, Go, Notice, Question, giving
from forty_tui.player.talk import Talk
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.venue import not_open
from forty_tui.words.tables import terms_in_words
from forty_tui.words.translator import Words


class Place(NamedTuple):
    member: str
    name: str
    state: Literal["here", "away", "asked"]


class WaitingRoom:
    def __init__(self, table: WaitingTable, player: Player, club: Club) -> None:
        self.rules, self.options = table.setup.rules, table.setup.options
        self.public, self.code, self.slow = table.terms.public, table.terms.code, table.terms.slow
        self.changed = table.changed, club.changed
        self.talk = Talk(table.chat, player)
        self._table, self._player, self._club, self._tables = table, player, club, club.waiting
        self._say, self._inside = player.words.say, ""
        self._left = False
        self.stays = False
        """Whether this is the player's place: they came in, and have not chosen to go."""

    @property
    def terms(self) -> str:
        return terms_in_words(self._player.words, self.rules, self.options, self._table.terms)

    @property
    def places(self) -> list[Place | None]:
        """By seat."""
        table, name_of = self._table, self._tables.name_of
        found = {n: Place(m, name_of(m), "asked") for m, (n, _) in table.agreed.kept.items()}
        for member, seat in table.seats.items():
            away = member != self._player.id and self._tables.is_away(member)
            found[seat] = Place(member, name_of(member), "away" if away else "here")
        return [found.get(seat) for seat in range(table.setup.players)]

    @property
    def names(self) -> list[str | None]:
        return [place and place.name for place in self.places]

    @property
    def number(self) -> int | None:
        """The player's seat. None once they have lost it."""
        return self._table.seats.get(self._player.id)

    @property
    def starter(self) -> int | None:
        """The seat of whoever in the room sat down first, and so may start the game."""
        table = self._table
        return next((n for member, n in table.seats.items() if table.in_room[member]), self.number)

    @property
    def starts_in(self) -> int | None:
        """Seconds, while it is to start by itself."""
        at = self._table.starts_at
        return None if at is None or at <= time.monotonic() else ceil(at - time.monotonic())

    @property
    def dealt(self) -> bool:
        return self._table.dealt is not None

    def about(self) -> str:
        """What it is waiting for."""
        say, missing = self._say, self._missing()
        if seconds := self.starts_in:
            return say("It starts in {seconds} s", seconds=seconds)
        if self.starter != self.number:
            return say("{name} starts the game", name=self.names[self.starter or 0])
        if missing:
            return say("Wait for {names}, or go on with a bot", names=missing)
        return say("Bots take the empty seats") if self._table.free else say("Everyone is here")

    def promise(self) -> str:
        """What happens if the player goes elsewhere meanwhile."""
        if self.slow:
            return self._say("It is dealt when its seats are taken. You need not wait here.")
        return self._say("Your seat is kept if you go back, and you are called when it starts.")

    def absence(self, seat: int) -> str:
        """What to put after the name of someone who is not here."""
        if not (place := self.places[seat]) or place.state == "here":
            return ""
        return self._say(" (away)") if place.state == "away" else self._say(" (asked)")

    def describe(self, seat: int) -> str:
        say, mine, sides = self._say, self.number or 0, self.rules.sides[len(self.places)]
        if seat == mine:
            return say(" (you)")
        return self.absence(seat) or (
            say(" (your partner)") if seat % sides == mine % sides else ""
        )

    def actions(self) -> list[Action]:
        say, starts = self._say, self.starter == self.number
        invitation = self.invitation()
        keep = Question(
            say("Keep a seat"),
            say("They find it on their home screen."),
            say("Name"),
            NAME_LENGTH,
            self.keep_seat,
        )
        told = say("You are told when it is your turn")
        return [
            # For a slow table the usual thing is to go, and so Enter must not start it.
            Action("menu", "", say("Home"), told, self._go_home, offered=self.slow),
            Action(
                translatable("start"),
                "",
                say("Start") if starts else say("Waiting"),
                self.about(),
                self.start,
            ),
            Action(
                translatable("link"),
                "",
                say("Link"),
                say("To send to friends"),
                giving(invitation),
                offered=bool(invitation.link),
            ),
            Action(
                translatable("keep"),
                "",
                say("Keep a seat…"),
                say("For a member, by name"),
                giving(keep),
                offered=bool(self._table.free),
            ),
            Action(translatable("leave"), "", say("Leave"), say("Give up your seat"), self.leave),
        ]

    def invitation(self) -> Notice:
        return invitation(self._player.words, self._club, self.code)

    async def come_in(self) -> None:
        if not self._inside:
            self._inside, self.stays = self._player.id, True
            self._table.in_room[self._inside] += 1
            self._table.changed.fire()
            await self._tables.note_returning(self._inside, self._table, True)

    def go_out(self) -> None:
        """By any way, even a lost link. The seat is kept."""
        if self._inside:
            self._table.in_room[self._inside] -= 1
            self._inside = ""
            self._table.changed.fire()

    async def go_back(self) -> None:
        """On purpose, so that their next visit starts at home."""
        self.go_out()
        self.stays = False
        await self._tables.note_returning(self._player.id, self._table, False)

    async def choose_seat(self, seat: int) -> Confirmation | None:
        """Move to it if it is empty, or stop keeping it for someone."""
        place = self.places[seat] if seat in range(len(self.places)) else None
        if not (place and place.state == "asked"):
            await self._tables.move(self._player.id, self._table, seat)
            return None
        question = self._say("Stop keeping this seat for {name}?", name=place.name)
        free = partial(self._tables.free_seat, self._table, place.member)
        return Confirmation(self._say("Free the seat"), question, free)

    async def keep_seat(self, name: str) -> None:
        if name:
            rival = await self._club.database.run(roll.called, name)
            await self._tables.keep_seat(self._player.id, self._table, rival.id)

    async def start(self) -> Confirmation | None:
        if self.number is None or self.number != self.starter:
            return None
        if self._player.id in (missing := self._tables.missing_from(self._table)):
            raise FortyError(ONE_AT_A_TIME)
        start = partial(self._tables.start, self._table, missing)
        if not missing:
            await start()
            return None
        question = self._say("Start without {names}? Bots take their seats.", names=self._missing())
        return Confirmation(self._say("Start"), question, start, no=self._say("Wait"))

    async def sit_down(self) -> Seat:
        self.go_out()
        self.stays = False
        self._player.ring()
        return await self._player.sit(self._table.dealt or not_open())

    async def leave(self) -> Go:
        self._left, self.stays = True, False
        await self._tables.leave(self._player.id, self._table)
        return Go(self._player.leave)

    def moving_on(self) -> Go | None:
        """Raises if the player has lost their seat."""
        if self.dealt:
            return Go(self.sit_down)
        if self.number is None and not self._left:
            raise FortyError(translatable("You no longer have a seat at that table."))
        return None

    async def _go_home(self) -> Go:
        await self.go_back()
        return Go(self._player.leave)

    def _missing(self) -> str:
        return ", ".join(map(self._tables.name_of, self._tables.missing_from(self._table)))


def invitation(words: Words, club: Club, code: str) -> Notice:
    text = words.say("Friends can join with the code {code}", code=code)
    return Notice(words.say("Invite"), text, club.link(LinkTo.TABLE, code))
