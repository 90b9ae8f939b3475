"""The club's pages: ladders, results and members."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from forty_tui.club.club import Club
from forty_tui.club.database import Db
from forty_tui.club.members import roll
from forty_tui.club.members.attendance import Profile, profile_of
from forty_tui.club.members.names import key_of
from forty_tui.club.members.roll import Member
from forty_tui.club.records import history
from forty_tui.club.records.history import Meetings, Result
from forty_tui.errors import FortyError, translatable
from forty_tui.games.registry import GAMES
from forty_tui.player.club.device_pages import DevicePages
from forty_tui.player.club.host_pages import HostPages
from forty_tui.player.club.membership import Membership
from forty_tui.player.club.new_table import NewChallenge
from forty_tui.player.club.rooms import Rooms
from forty_tui.player.club.tournament_pages import TournamentPages
from forty_tui.player.forms.new_game import game_menu
from forty_tui.player.replay import Replay
from forty_tui.player.saves.rows import purse
from forty_tui.player.sheets import (
    Act,
    Activity,
    Form,
    Go,
    Next,
    Option,
    Question,
    Sheet,
    giving,
    making,
)
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.words.results import day
from forty_tui.words.translator import Words

PRIVATE = translatable("That was a private table. Only its players can replay it.")
RUNGS, RESULTS, MEETINGS, RIVALS, LISTED = 100, 50, 3, 30, 200


class ClubPages:
    def __init__(self, membership: Membership, club: Club, rooms: Rooms, come_back: Go) -> None:
        self._membership, self._player, self._club = membership, membership.player, club
        self._run, self._rooms = club.database.run, rooms
        self.devices = DevicePages(membership, come_back)
        self.tournaments = TournamentPages(self._player, club)
        self._hosts = HostPages(self._player, club)

    @property
    def _words(self) -> Words:
        return self._player.words

    def options(self) -> list[Option]:
        say, player = self._words.say, self._player
        hosting = Option(say("Host"), self._hosts.tools, say("Events, notices, invitations"))
        return [
            Option(say("Ladder"), self.ladders),
            Option(say("Results"), self.results),
            Option(say("Members"), self.members, say("Your page, or anyone's")),
            *([hosting] if player.person.host else []),
            Option(say("Events"), self.tournaments.listing, say("Sign up, and the season's table")),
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
        about = translatable(
            "A regular bot is 1500 and an expert 1700. A rating with ? is provisional."
        )
        if not rungs:
            about = translatable(
                "Nobody is rated yet. Choose Play now in the lobby, with a friend."
            )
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
        about = translatable("Choose a game to replay it.")
        if not found:
            about = translatable("No shared game has finished yet. Choose Play now in the lobby.")
        return Sheet(words.say("Results"), [words.say(about)], options)

    async def member(self, member: str, game: str | None = None) -> Sheet:
        """The chart is of this game, or else of the one that they have played most."""
        return await self._run(self._member, member, game)

    async def challenge_by_name(self, name: str) -> Next:
        return self._challenge(await self._run(roll.called, name)) if name else await self.rivals()

    async def rivals(self) -> Sheet:
        """Whom to challenge."""
        say, here = self._words.say, self._club.attendance.here

        def option(member: Member) -> Option:
            seen = say("Last seen {day}", day=day(member.last_seen))
            about = say("here now") if member.id in here else seen
            return Option(member.name, making(self._challenge, member), about)

        members = [m for m in await self._run(roll.lately_seen, RIVALS) if m.id != self._player.id]
        members.sort(key=lambda member: member.id not in here)
        find = Question(say("Challenge"), "", say("Name"), NAME_LENGTH, self.challenge_by_name)
        options = [*map(option, members), Option(say("Find a member…"), giving(find))]
        about = say(
            "They need not be here now. To play someone new, open a table and send its code."
        )
        return Sheet(say("Challenge"), [about], options, layout="menu")

    def _challenge(self, rival: Member) -> Form | Sheet:
        player, here = self._player, rival.id in self._club.attendance.here
        if rival.id == player.id:
            raise FortyError(translatable("You cannot challenge yourself."))
        form = NewChallenge(player, self._rooms, rival, here)
        if not player.plain:
            return form

        def send(game: str) -> Act:
            level, setup = player.settings.for_game(game).level, player.usual_setup(game)
            return partial(self._rooms.challenge, rival.id, setup, level, player.settings.clock)

        games = game_menu(player, self._words.say("Game"), send)
        more = Option(self._words.say("Set up a table…"), giving(form))
        return replace(games, options=[*games.options, more])

    async def game(self, game: str) -> Replay:
        """A shared game. Only its players may see one that is private or unfinished."""
        player, record = self._player, await asyncio.to_thread(self._club.read_shared, game)
        if player.id not in record.people:
            if not (record.table and record.table.public):
                raise FortyError(PRIVATE)
            if not record.match.finished:
                raise FortyError(translatable("That game was not played to its end."))
        return Replay(record.as_seen_by(player.id), player.id, player.words, self._club.workers)

    def _games(self, count: int) -> str:
        return self._words.plural("{count} game", "{count} games", count)

    async def members(self) -> Sheet:
        say = self._words.say

        async def find(part: str) -> Sheet | None:
            if not part:
                return None
            found = await self._run(roll.matching, part, LISTED)
            exact = [each for each in found if key_of(each.name) == key_of(part)]
            if len(exact or found) < 2:
                return await self.member(
                    (exact or found or [await self._run(roll.called, part)])[0].id
                )
            return Sheet(say("Members"), (), self._member_options(found))

        about = say("Part of a name will do, or a former one.")
        question = Question(say("Find a member"), about, say("Name"), NAME_LENGTH, find)
        lately = await self._run(roll.matching, "", LISTED + 1)
        here = (each.member for each in self._club.attendance.here.values())
        others = {each.id: each for each in (*lately[:LISTED], *here) if each.id != self._player.id}
        options = [
            Option(say("Your page"), partial(self.member, self._player.id)),
            Option(say("Your devices"), self.devices.sheet),
            Option(say("Find a member…"), giving(question)),
            *self._member_options(others.values()),
        ]
        lines = [say("These were here last. Find has the others.")] if lately[LISTED:] else []
        return Sheet(say("Members"), lines, options, again=self.members)

    def _member_options(self, members: Iterable[Member]) -> list[Option]:
        """Those who are here come first."""
        say, here = self._words.say, self._club.attendance.here

        def option(member: Member) -> Option:
            seen = say("here now") if member.id in here else day(member.last_seen)
            marks = [seen, *([say("host")] if member.host else []), *map(say, member.marks)]
            return Option(
                member.name, partial(self.member, member.id), ", ".join(marks), name=member.id
            )

        return list(map(option, sorted(members, key=lambda m: (m.id not in here, key_of(m.name)))))

    def _member(self, db: Db, member: str, game: str | None) -> Sheet:
        if not (profile := profile_of(db, member)):
            raise FortyError(translatable("That member is no longer here."))
        ratings = profile.ratings
        charted = game or max(ratings, key=lambda each: ratings[each].games, default="")
        options = [Option(self._words.say("Results"), partial(self.results, member))]
        if member != self._player.id:
            options += [self._mute_option(member), *self._hosts.powers_over(profile.member)]
        if member != self._player.id and not (profile.member.banned or profile.member.removed):
            say, challenge = self._words.say, making(self._challenge, profile.member)
            about = say("To a game, now or over some days")
            # In plain mode whatever is new comes last.
            at = len(options) if self._player.plain else 0
            options.insert(at, Option(say("Challenge"), challenge, about))
        chart = history.rating_over_time(db, member, charted)
        lines = list(self._about(db, profile))
        if len(chart) > 1:
            message = translatable("{game}, rating from {first:.0f} to {last:.0f}")
            details = {"game": self._words.game(charted), "first": chart[0], "last": chart[-1]}
            lines.append(self._words.say(message, **details))
        again = partial(self.member, member, game)
        return Sheet(
            profile.member.name, lines, options, chart=chart if chart[1:] else (), again=again
        )

    def _about(self, db: Db, profile: Profile) -> Iterator[str]:
        words, say, member = self._words, self._words.say, profile.member
        roles = {say("host"): member.host, say("guest"): member.guest}
        seen = say("Last seen {day}", day=day(member.last_seen))
        totals = history.totals(db, member.id)
        money = sum(each.money for each in totals)
        told = [
            seen,
            *(role for role in roles if roles[role]),
            *map(say, member.marks),
            *([purse(words, money)] if money else []),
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
        if count := history.times_called_off(db, member.id):
            yield words.plural(
                "{count} game called off, by going before a first move",
                "{count} games called off, by going before a first move",
                count,
            )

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

    async def _replay(self, result: Result) -> Activity:
        if not (result.public or any(seat.person == self._player.id for seat in result.seats)):
            raise FortyError(PRIVATE)
        return Activity("replay", await self.game(result.id))
