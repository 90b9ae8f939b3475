"""The club's pages: ladders, results, members and one's own devices."""

import asyncio
from collections.abc import Iterator
from functools import partial

from forty_tui.club import history, members
from forty_tui.club.attendance import Profile, profile_of
from forty_tui.club.club import Club
from forty_tui.club.database import Db
from forty_tui.club.history import Meetings, Result
from forty_tui.club.ways_in import WayIn
from forty_tui.errors import FortyError, later
from forty_tui.games.registry import GAMES
from forty_tui.player.host_pages import HostPages
from forty_tui.player.membership import Membership
from forty_tui.player.replay import Replay
from forty_tui.player.save_rows import purse
from forty_tui.player.sheets import Confirmation, GoHome, Option, Question, Sheet, Told
from forty_tui.storage.record import Record
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.words.results import day
from forty_tui.words.translator import Words

RUNGS, RESULTS, MEETINGS = 100, 50, 3
LONGEST_CODE = 40


class ClubPages:
    def __init__(self, membership: Membership, club: Club) -> None:
        self._membership, self._player, self._club = membership, membership.player, club
        self._run = club.database.run
        self._hosts = HostPages(self._player, club)

    @property
    def _words(self) -> Words:
        return self._player.words

    def options(self) -> list[Option]:
        say, player = self._words.say, self._player
        hosting = Option(say("Host"), self._hosts.tools, say("Notices, invitations, order"))
        return [
            Option(say("Ladder"), self.ladders),
            Option(say("Results"), self.results),
            Option(say("Members"), self.members, say("Your page, or anyone's")),
            *[hosting] * player.person.host,
        ]

    async def ladders(self) -> Sheet:
        words = self._words
        tops = await self._run(lambda db: {game: history.ladder(db, game, 1) for game in GAMES})
        options = [
            Option(
                words.game(game),
                partial(self.ladder, game),
                f"1. {top[0].name}, {top[0].rating}" if top else words.say("nobody yet"),
            )
            for game, top in tops.items()
        ]
        about = words.say("A game is rated if it has a clock, and people on two sides or more.")
        return Sheet(words.say("Ladder"), [about], options)

    async def ladder(self, game: str) -> Sheet:
        words, rungs = self._words, await self._run(history.ladder, game, RUNGS)
        options = [
            Option(
                rung.name if words.spelled else f"{place:3}. {rung.name}",
                partial(self.member, rung.member, game),
                f"{rung.rating!s:5}  " + self._games(rung.rating.games),
            )
            for place, rung in enumerate(rungs, 1)
        ]
        about = later("A regular bot is 1500 and an expert 1700. A rating with ? is provisional.")
        if not rungs:
            about = later("Nobody is rated yet. Choose Play now in the lobby, with a friend.")
        return Sheet(f"{words.say('Ladder')}: {words.game(game)}", [words.say(about)], options)

    async def results(self, member: str | None = None) -> Sheet:
        words, found = self._words, await self._run(history.latest, RESULTS, member)
        options = [
            Option(
                f"{day(each.finished)}, {words.game_briefly(each.game)}",
                partial(self._replay, each),
                each.in_words(words),
            )
            for each in found
        ]
        about = later("Choose a game to replay it.")
        if not found:
            about = later("No shared game has finished yet. Choose Play now in the lobby.")
        return Sheet(words.say("Results"), [words.say(about)], options)

    async def member(self, member: str, game: str | None = None) -> Sheet:
        """The chart is of this game, or else of the one that they have played most."""
        return await self._run(self._member, member, game)

    async def devices(self) -> Sheet:
        say, player = self._words.say, self._player
        about = say(
            "You are {name}. If your games are missing, this may be another key than last time: "
            "add this device from the old one, or ask the organiser for a code.",
            name=player.name,
        )
        options = [
            Option(say("Add a device"), self._add_device, say("Shows a code to type on it")),
            Option(
                say("Type a code"),
                self._ask_for_code,
                say("From your other device, or the organiser"),
            ),
            *map(self._device, await self._membership.devices()),
        ]
        return Sheet(say("Your devices"), [about], options, again=self.devices)

    async def use_code(self, typed: str) -> GoHome | None:
        if not typed:
            return None
        await self._membership.use_code(typed)
        return GoHome()

    def _games(self, count: int) -> str:
        return self._words.plural("{count} game", "{count} games", count)

    async def members(self) -> Sheet:
        say = self._words.say

        async def find(name: str) -> Sheet | None:
            return await self.member((await self._run(members.called, name)).id) if name else None

        async def ask() -> Question:
            return Question(say("Find a member"), "", say("Name"), NAME_LENGTH, find)

        here = sorted(self._club.attendance.here.values(), key=lambda p: p.member.name.casefold())
        options = [
            Option(say("Your page"), partial(self.member, self._player.id)),
            Option(say("Your devices"), self.devices),
            Option(say("Find a member…"), ask),
            *(
                Option(each.member.name, partial(self.member, each.member.id), say("here now"))
                for each in here
                if each.member.id != self._player.id
            ),
        ]
        return Sheet(say("Members"), (), options)

    def _member(self, db: Db, member: str, game: str | None) -> Sheet:
        if not (profile := profile_of(db, member)):
            raise FortyError(later("That member is no longer here."))
        ratings = profile.ratings
        charted = game or max(ratings, key=lambda each: ratings[each].games, default="")
        options = [Option(self._words.say("Results"), partial(self.results, member))]
        if member != self._player.id:
            options += [self._mute_option(member), *self._hosts.powers_over(profile.member)]
        chart = history.rating_over_time(db, member, charted)
        lines = list(self._about(db, profile))
        if len(chart) > 1:
            message = later("{game}, rating from {first:.0f} to {last:.0f}")
            details = {"game": self._words.game(charted), "first": chart[0], "last": chart[-1]}
            lines.append(self._words.say(message, **details))
        again = partial(self.member, member, game)
        return Sheet(profile.member.name, lines, options, chart if len(chart) > 1 else (), again)

    def _about(self, db: Db, profile: Profile) -> Iterator[str]:
        words, say, member = self._words, self._words.say, profile.member
        marks = {say("host"): member.host, say("guest"): member.guest, say("banned"): member.banned}
        seen = say("Last seen {day}", day=day(member.last_seen))
        totals = history.totals(db, member.id)
        money = sum(each.money for each in totals)
        told = [
            seen,
            *(mark for mark in marks if marks[mark]),
            *[purse(words, money)] * bool(money),
        ]
        yield " · ".join(told)
        for game, won, lost, _ in totals:
            record = say(
                "{game}: won {won}, lost {lost}", game=words.game(game), won=won, lost=lost
            )
            rating = profile.ratings.get(game)
            yield ", ".join((record, say("rating {rating}", rating=rating))) if rating else record
        if not totals:
            yield say("No shared game finished yet.")

        def listed(met: list[Meetings]) -> str:
            return ", ".join(f"{name} {won}-{lost}" for name, won, lost in met)

        if partners := history.meetings(db, member.id, True, MEETINGS):
            yield say("With: {people}", people=listed(partners))
        rivals = history.meetings(db, member.id, False, MEETINGS)
        rivals = history.meetings(db, member.id, False, 1, only=self._player.id) + rivals
        if rivals:
            yield say("Against: {people}", people=listed(list(dict.fromkeys(rivals))[:MEETINGS]))

    def _mute_option(self, member: str) -> Option:
        say, muted = self._words.say, member in self._player.person.muted
        change = partial(self._membership.set_muted, member, not muted)
        if muted:
            return Option(say("Unmute"), change, say("Hear their chat again"))
        return Option(say("Mute"), change, say("Hide their chat from you"))

    async def _replay(self, result: Result) -> Replay:
        player, path = self._player, self._club.archive.table_file(result.id)
        if not (result.public or any(seat.person == player.id for seat in result.seats)):
            raise FortyError(later("That was a private table. Only its players can replay it."))
        if not await asyncio.to_thread(path.exists):
            raise FortyError(later("Its players have deleted that game."))
        record = await asyncio.to_thread(Record.read, path)
        if not record.match.finished and player.id not in record.people:
            raise FortyError(later("That game was not played to its end."))
        return Replay(record, player.id, player.words, self._club.workers)

    async def _add_device(self) -> Told:
        say = self._words.say
        text = say(
            "Connect from the other device, choose Devices or Guest code, and type:\n\n"
            "    {code}\n\nIt works once, for ten minutes. Whoever types it becomes you.",
            code=await self._membership.device_code(),
        )
        return Told(say("Add a device"), text)

    async def _ask_for_code(self) -> Question:
        say = self._words.say
        about = say("This device joins the member whose code it is. The games of both are kept.")
        return Question(say("Type a code"), about, say("Code"), LONGEST_CODE, self.use_code)

    def _device(self, way: WayIn) -> Option:
        say = self._words.say
        name = say("Guest code") if way.kind == "guest" else f"{say('Key')} {way.label}".strip()
        in_use = way.hash == self._membership.way.hash
        remove = partial(self._membership.remove_device, way)

        async def ask() -> Confirmation:
            question = say("Remove {name}? It will no longer lead to your games.", name=name)
            self._membership.check_removable(way)
            return Confirmation(say("Remove"), question, remove)

        used = say("last used {day}", day=day(way.last_used))
        return Option(name, ask, say("this one") if in_use else used)
