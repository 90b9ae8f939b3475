"""What a player on a server may do with the other people there."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from forty_tui.club.club import Club
from forty_tui.club.codes import TABLE_CODE, as_given
from forty_tui.club.links import WAYS_IN, LinkTo
from forty_tui.club.records import game_players, results
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.club.tournaments import schedule
from forty_tui.errors import FortyError, translatable
from forty_tui.player.club.agenda import Agenda
from forty_tui.player.club.club_pages import ClubPages
from forty_tui.player.club.listings import Listing, listings
from forty_tui.player.club.membership import Membership, Proof
from forty_tui.player.club.rooms import Rooms
from forty_tui.player.club.waiting_room import WaitingRoom, invitation
from forty_tui.player.person import Terminal
from forty_tui.player.play.seat import Seat
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.sheets import Activity, Go, Next, Notice, Question, Sheet
from forty_tui.player.talk import Talk
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.shared import SharedTable
from forty_tui.table.venue import not_open, open_already

NO_SUCH_CODE = translatable("No open table has that code. Nor has any event.")


class Present(NamedTuple):
    id: str
    name: str
    playing: bool
    rating: str
    """At the game that the viewer last chose."""


class Lobby:
    def __init__(self, membership: Membership, club: Club) -> None:
        self.membership = membership
        self.player = membership.player
        self.rooms = Rooms(self.player, club)
        self.agenda = Agenda(self.player, club, self.rooms)
        self.pages = ClubPages(membership, club, self.rooms, Go(self.come_back))
        self.talk = Talk(club.chat, self.player)
        self.changed = club.changed
        self.came_by = ""
        """The path of the link that the player opened, until it has been followed."""
        self._club = club

    @classmethod
    async def arrive(
        cls, club: Club, key: Proof, name: str, terminal: Terminal, code: str = ""
    ) -> Self:
        return cls(await Membership.arrive(club, key, name, terminal, code), club)

    @property
    def title(self) -> str:
        return self._club.attendance.notes.get("name", "")

    @property
    def notice(self) -> str:
        return self._club.attendance.notes.get("notice", "")

    @property
    def path(self) -> str:
        """That of the link which leads to where the player is, if they need one to come back."""
        player, seat = self.player, self.player.seat
        if room := self.rooms.current:
            return f"/{LinkTo.TABLE}/{room.code}"
        if isinstance(seat, SharedSeat) and seat.number is None:
            return f"/{LinkTo.TABLE}/{seat.code}"
        code = player.tournament.code if player.tournament and not seat else ""
        return f"/{LinkTo.EVENT}/{code}" if code else ""

    def invitation(self, code: str) -> Notice:
        return invitation(self.player.words, self._club, code)

    @property
    def commands(self) -> dict[str, Callable[[str], Awaitable[Next]]]:
        """For plain mode, at home and in the lobby."""
        return {
            translatable("join"): self.join_by_code,
            translatable("say"): self.chat,
            translatable("challenge"): self.pages.challenge_by_name,
            translatable("accept"): partial(self.agenda.answer, True),
            translatable("decline"): partial(self.agenda.answer, False),
            translatable("games"): lambda rest: self.agenda.games(),
        }

    async def chat(self, text: str) -> Sheet:
        if text:
            self.talk.say(text)
        about = self.player.words.say("Type say and your words. Enter alone goes back.")
        return Sheet(about, talk=self.talk)

    async def join_by_code(self, code: str) -> Next:
        say = self.player.words.say
        if not code:
            about = say("Whoever opened the table or the event can tell you its code.")
            return Question(
                say("Join by code"), about, say("Code"), NAME_LENGTH, self._join_if_typed
            )
        found = await self.find(code)
        # In plain mode someone who has signed up is back at their menu until they are called.
        return (
            replace(found, options=()) if self.player.plain and isinstance(found, Sheet) else found
        )

    async def _join_if_typed(self, code: str) -> Next:
        return await self.join_by_code(code) if code else None

    async def follow_link(self) -> Next:
        (kind, _, code), self.came_by = self.came_by.strip("/").partition("/"), ""
        player, seat, say = self.player, self.player.seat, self.player.words.say
        if kind == LinkTo.GAME:
            return Activity("replay", await self.pages.game(code))
        if kind in WAYS_IN:
            return await self.pages.devices.follow_link(kind, code)
        if isinstance(seat, SharedSeat) and seat.code == code:
            return None
        if isinstance(seat, SharedSeat) and seat.holds_the_player:
            text = say("You are in a game with other people. Open the link again after it.")
            return Notice(say("Link"), text)
        if kind not in (LinkTo.TABLE, LinkTo.EVENT):
            return None
        dead, key = self._club.attendance.dead_links, (player.terminal.address, code)
        if not dead.allows(key):
            raise FortyError(NO_SUCH_CODE)
        try:
            return await self.find(code, sign_up=False)
        except FortyError as error:
            if error.message == NO_SUCH_CODE:
                dead.spend(key)
            raise

    async def depart(self, dropped: bool) -> FortyError | None:
        """Leave every table. If a game of the player's is unsaved, give the cause."""
        self.agenda.close()
        await self.rooms.depart(dropped)
        self._club.summons.pop(self.player.id, None)
        await self.player.leave(dropped)
        await self.membership.depart()
        self._club.changed.fire()
        mine = (table for table in self._club.tables if self.player.id in table.record.people)
        return next((table.unsaved for table in mine if table.unsaved), None)

    async def come_back(self) -> Seat | None:
        """Go where a lost link left off, or to an event in which the player has a game to come."""
        player, places = self.player, self._club.places
        await self.agenda.open()
        with suppress(FortyError):
            game = await places.game_to_return_to(player.id)
            if game and (places.is_in_a_live_game(player.id) or not await self._is_led_away()):
                await player.resume(game, finished_too=True)
        for live in self._club.organiser.in_play.values():
            if player.id in live.players_to_come():
                live.wake(player.id)
                if not isinstance(player.seat, SharedSeat):
                    with suppress(FortyError):
                        await player.attend(live)
        for table in self._club.waiting:
            if player.id in table.agreed.returning and not player.seat:
                self.came_by = self.came_by or f"/{LinkTo.TABLE}/{table.terms.code}"
        return player.seat

    def people(self) -> list[Present]:
        """Those who are not playing come first."""
        playing = {person for people in self._club.tables.values() for person in people}
        game = self.player.settings.game
        people = (
            Present(member, each.member.name, member in playing, str(each.ratings.get(game, "")))
            for member, each in self._club.attendance.here.items()
        )
        return sorted(people, key=lambda person: (person.playing, person.name.casefold()))

    def own_rating(self) -> str:
        profile = self._club.attendance.here.get(self.player.id)
        return str(profile.ratings.get(self.player.settings.game, "")) if profile else ""

    def listings(self) -> list[Listing]:
        return listings(self._club, self.player)

    async def find(self, typed: str, sign_up: bool = True) -> Next:
        """Go to the table with this code, or to the event. Wrong guesses are limited."""
        code, run = as_given(typed, TABLE_CODE), self._club.database.run
        async with self._club.attendance.guessing(self.player.id, self.player.terminal.address):
            paused = await run(results.games_with_code, code)
            if not (table := self._table_with(code) or paused) and not await run(
                schedule.find, code
            ):
                raise FortyError(NO_SUCH_CODE)
        if isinstance(table, WaitingTable) and not sign_up and table in self.agenda.challenges:
            return self.agenda.challenge(table)
        if table:
            return Go(partial(self.join, code))
        return await (self.pages.tournaments.join if sign_up else self.pages.tournaments.open)(code)

    async def join(self, code: str) -> WaitingRoom | Seat | None:
        """Wait, play or watch at a table that `listings` gave."""
        table = self._table_with(code)
        if table is None:
            return await self._resume(code)
        if isinstance(table, SharedTable):
            if live := self._club.tournament_of(self.player.id, table.id):
                return await self.player.attend(live, watch=table)
            return await self.player.sit(open_already(table))
        return await self.rooms.sit(table)

    async def _is_led_away(self) -> bool:
        """By a link to a table, or to another member, whom nobody can join from a game."""
        kind, _, code = self.came_by.strip("/").partition("/")
        if kind in WAYS_IN:
            return await self.membership.owner_of_link(code) not in (None, self.player.id)
        return kind == LinkTo.TABLE

    async def _resume(self, code: str) -> Seat | None:
        games = await self._club.database.run(results.games_with_code, code) or not_open()
        for game in games:
            if (await self._club.database.run(game_players.games_of, self.player.id)).get(game):
                return await self.player.resume(game)
        raise FortyError(translatable("That table is paused, until one of its players comes back."))

    def _table_with(self, code: str) -> WaitingTable | SharedTable | None:
        return next((each for each in self._club.shared_tables if each.terms.code == code), None)
