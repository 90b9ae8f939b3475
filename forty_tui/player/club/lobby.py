"""What a player on a server may do with the other people there."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from forty_tui.club.club import Club
from forty_tui.club.codes import TABLE_CODE, as_given
from forty_tui.club.links import LinkTo
from forty_tui.club.records import game_players, results
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.club.tournaments import schedule
from forty_tui.errors import FortyError, translatable
from forty_tui.games.setup import Setup
from forty_tui.player.club.club_pages import ClubPages
from forty_tui.player.club.membership import Membership, Proof
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.person import Terminal
from forty_tui.player.play.seat import Seat
from forty_tui.player.play.shared_seat import SharedSeat
from forty_tui.player.sheets import Activity, Go, Next, Notice, Question, Sheet
from forty_tui.player.talk import Talk
from forty_tui.storage.format import Level
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.shared import SharedTable
from forty_tui.table.venue import not_open, open_already
from forty_tui.words.results import score_line
from forty_tui.words.tables import terms_in_words

NO_SUCH_CODE = translatable("No open table has that code. Nor has any event.")
MOST_LISTED = 60
PLAY_NOW_CLOCK = 30


class Listing(NamedTuple):
    """A public table: what the player could do at it, its terms, and who is there."""

    code: str
    label: str
    seats: list[bool]
    """Whether a person has each."""
    terms: str
    state: str
    """The score and the watchers, once it is dealt."""
    people: str
    names: list[str]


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
        self.pages = ClubPages(membership, club, Go(self.come_back))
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
        if table := next((each for each in self._club.waiting if player in each.seats), None):
            return f"/{LinkTo.TABLE}/{table.terms.code}"
        if isinstance(seat, SharedSeat) and seat.number is None:
            return f"/{LinkTo.TABLE}/{seat.code}"
        code = player.tournament.code if player.tournament and not seat else ""
        return f"/{LinkTo.EVENT}/{code}" if code else ""

    def step_away(self, seconds: float) -> None:
        """A phone drops its link while its owner sends the table's to a friend. The seat waits."""
        for table in self._club.waiting:
            if self.player in table.seats:
                self._club.keep_seat(self.player, table, seconds)

    def invitation(self, code: str) -> Notice:
        """To a table."""
        say = self.player.words.say
        text = say("Friends can join with the code {code}", code=code)
        return Notice(say("Invite"), text, self._club.link(LinkTo.TABLE, code))

    @property
    def commands(self) -> dict[str, Callable[[str], Awaitable[Next]]]:
        """For plain mode, at home and in the lobby."""
        return {translatable("join"): self.join_by_code, translatable("say"): self.chat}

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
        if kind == LinkTo.DEVICE:
            # Obeying it would hand this member, and any powers of theirs, to whoever sent it.
            text = translatable("That link adds a new device. This browser is already {name}.")
            return Notice(say("Add a device"), say(text, name=player.name))
        if isinstance(seat, SharedSeat) and seat.may_resign:
            text = say("You are in a game with other people. Open the link again after it.")
            return None if seat.code == code else Notice(say("Link"), text)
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
        for table in list(self._club.waiting):
            self._club.withdraw(self.player, table)
        await self.player.leave(dropped)
        await self.membership.depart()
        self._club.changed.fire()
        mine = (table for table in self._club.tables if self.player.id in table.record.people)
        return next((table.unsaved for table in mine if table.unsaved), None)

    async def come_back(self) -> Seat | None:
        """Go where a lost link left off, or to an event in which the player has a game to come."""
        player = self.player
        with suppress(FortyError):
            if game := await self._club.game_to_return_to(player.id):
                await player.resume(game)
        for live in self._club.organiser.in_play.values():
            if player.id in live.players_to_come():
                live.wake(player.id)
                if not isinstance(player.seat, SharedSeat):
                    with suppress(FortyError):
                        await player.attend(live)
        for table in self._club.waiting:
            if any(each.id == player.id for each in table.away):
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
        public = [
            table
            for table in self._club.shared_tables
            if table.terms.public and not _of_event(table)
        ]
        return list(map(self._listing, public[:MOST_LISTED]))

    async def play_now(self) -> WaitingRoom:
        player, game = self.player, self.player.settings.game
        level, title = player.settings.for_game(game).level, player.words.game(game)
        setup = player.usual_setup(game)
        table = await self._club.play_now(player, setup, level, title, PLAY_NOW_CLOCK)
        return WaitingRoom(table, player, self._club)

    async def open_table(self, setup: Setup, level: Level, public: bool) -> WaitingRoom:
        """The clock, and whether latecomers may sit down, are in the player's settings."""
        player, settings = self.player, self.player.settings
        terms = {"public": public, "clock": settings.clock, "latecomers": settings.latecomers}
        table = await self._club.open_waiting(player, setup, level, **terms)
        return WaitingRoom(table, player, self._club)

    async def find(self, typed: str, sign_up: bool = True) -> Next:
        """Go to the table with this code, or to the event. Wrong guesses are limited."""
        code, run = as_given(typed, TABLE_CODE), self._club.database.run
        async with self._club.attendance.guessing(self.player.id, self.player.terminal.address):
            paused = await run(results.games_with_code, code)
            if not (table := paused or self._table_with(code)) and not await run(
                schedule.find, code
            ):
                raise FortyError(NO_SUCH_CODE)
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
        await self._club.wait_at(self.player, table)
        return WaitingRoom(table, self.player, self._club)

    async def _resume(self, code: str) -> Seat | None:
        games = await self._club.database.run(results.games_with_code, code) or not_open()
        for game in games:
            if (await self._club.database.run(game_players.games_of, self.player.id)).get(game):
                return await self.player.resume(game)
        raise FortyError(translatable("That table is paused, until one of its players comes back."))

    def _table_with(self, code: str) -> WaitingTable | SharedTable | None:
        return next((each for each in self._club.shared_tables if each.terms.code == code), None)

    def _listing(self, table: WaitingTable | SharedTable) -> Listing:
        words, setup = self.player.words, table.setup
        say, game, state = words.say, words.game(setup.rules.name), []
        if isinstance(table, WaitingTable):
            seated = {seat: visitor.name for visitor, seat in table.seats.items()}
            label = say("Join {game}", game=game)
        else:
            seated = {seat: table.seats[seat].name for seat in table.people}
            mine = table.seat_of(self.player.id) is not None
            label = say("Rejoin {game}", game=game) if mine else say("Watch {game}", game=game)
            state.append(score_line(table.record.match.state.scores))
            if table.vacant and not mine:
                state.append(say("a seat is free"))
            if table.watchers:
                state.append(say("{count} watching", count=table.watchers))
        sides = len(setup.scores)
        by_side = ([seated[n] for n in sorted(seated) if n % sides == s] for s in range(sides))
        return Listing(
            table.terms.code,
            label,
            [seat in seated for seat in range(setup.players)],
            terms_in_words(words, setup.rules, setup.options, table.terms, most_rules=2),
            ", ".join(state),
            ", ".join(words.together(side) for side in by_side if side),
            list(seated.values()),
        )


def _of_event(table: WaitingTable | SharedTable) -> bool:
    """Its hall lists it."""
    return isinstance(table, SharedTable) and bool(table.record.night)
