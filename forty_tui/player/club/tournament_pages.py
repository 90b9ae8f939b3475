"""The club's pages for its events: what is on, signing up, and the season."""

import time
from functools import partial
from typing import NamedTuple

from forty_tui.club.club import Club
from forty_tui.club.links import LinkTo
from forty_tui.club.tournaments import schedule, seasons
from forty_tui.club.tournaments.schedule import TournamentRecord
from forty_tui.club.tournaments.seasons import Line, Season
from forty_tui.errors import translatable
from forty_tui.player.player import Player
from forty_tui.player.sheets import Activity, Go, Next, Option, Sheet, giving
from forty_tui.player.tournaments.actions import TournamentActions, takings
from forty_tui.player.tournaments.view import TournamentView, offer_csv
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.words.tables import clock_name, rules_in_force
from forty_tui.words.translator import Words

LISTED = 50
MOST_NAMED = 24
STATES = {
    "open": translatable("open"),
    "playing": translatable("in play"),
    "finished": translatable("over"),
    "cancelled": translatable("cancelled"),
    "damaged": translatable("damaged"),
}


class Headline(NamedTuple):
    """An event in a few words."""

    code: str
    title: str
    when: str
    own: str
    """The player's part in it."""


class TournamentPages:
    def __init__(self, player: Player, club: Club) -> None:
        self._player, self._club, self._run = player, club, club.database.run
        self._organiser, self._actions = club.organiser, TournamentActions(player, club)
        self.changed = club.organiser.changed

    @property
    def _words(self) -> Words:
        return self._player.words

    def next_one(self) -> list[Option]:
        """One that the player is in, or is asked to, comes before any other."""
        me, current = self._player.id, self._organiser.current
        own = (each for each in current if me in each.entries or each.asking(me))
        if not (record := next(own, None) or next(iter(current), None)):
            return []
        code, title, when, part = self._headline(record)
        open_it = partial(self.open, code)
        if self._player.plain:
            label = f"{self._words.say('Next event')}: {title}, {when}, {part}"
            return [Option(label, open_it, name=code)]
        return [Option(f"★ {title}", open_it, f"{when} · {part}", name=code, cuttable=[title])]

    async def listing(self) -> Sheet:
        say, current = self._words.say, self._organiser.current
        listed = {each.code for each in current}
        past = (e for e in await self._run(schedule.latest, LISTED) if e.code not in listed)
        options = [
            Option(line.title, partial(self.open, line.code), ", ".join(filter(None, line[2:])))
            for line in map(self._headline, (*current, *past))
        ]
        lines = [] if options else [say("No event yet. A host opens one, under Host.")]
        options.insert(len(current), Option(say("The season's table"), self.season))
        return Sheet(say("Events"), lines, options, again=self.listing, changed=[self.changed])

    async def open(self, code: str) -> Next:
        """Its hall, if it has started."""
        if live := self._organiser.in_play.get(code):
            return Go(partial(self._player.attend, live))
        record = await self._run(schedule.get, code)
        if record.state != "finished" or not (tournament := await self._run(schedule.load, code)):
            return await self.page(code)
        view = TournamentView(tournament, self._player, takings(self._words, record))
        return Activity("hall", view)

    async def join(self, code: str) -> Next:
        """The same, after signing up if it is open."""
        if (record := await self._run(schedule.get, code)).state == "open":
            await self._actions.sign_up(record)
        return await self.open(code)

    async def page(self, code: str) -> Sheet:
        words, say = self._words, self._words.say
        cached = (each for each in self._organiser.current if each.code == code)
        record = next(cached, None) or await self._run(schedule.get, code)
        line, options = self._headline(record), []
        lines = [line.when, self._terms(record), takings(words, record)]
        if record.state == "open":
            lines += [
                say("Friends can join with the code {code}", code=code),
                self._entered(record),
            ]
            lines += [self._own_part(record)]
            options = self._actions.before_start(record)
        elif record.state == "damaged":
            lines = [say(schedule.DAMAGED)]
            options = self._actions.cancelling(code, say("Cancel it for good?"))
        elif record.state != "cancelled":
            options = [Option(say("The hall"), partial(self.open, code))]
        lines, again = list(filter(None, lines)), partial(self.page, code)
        path = f"/{LinkTo.EVENT}/{code}"
        return Sheet(line.title, lines, options, again=again, changed=[self.changed], path=path)

    async def season(self, wanted: Season | None = None) -> Sheet:
        words, say, every = self._words, self._words.say, await self._run(seasons.every_season)
        season = wanted or every[0]
        table = await self._run(seasons.table, season.number)
        options = []
        for game in dict.fromkeys(line.game for line in table):
            lines = [line for line in table if line.game == game]
            sheet = Sheet(f"{season.title(words)}: {words.game(game)}", [*map(self._line, lines)])
            options.append(Option(words.game(game), giving(sheet), self._line(lines[0])))
        if table:
            export = offer_csv(self._player, "season", seasons.as_rows(table))
            options.append(Option(say("Standings as CSV"), giving(export)))
        earlier = () if wanted else every[1:]
        options += [Option(each.title(words), partial(self.season, each)) for each in earlier]
        about = translatable("Games won in the season's events decide it, and then events won.")
        if not table:
            about = translatable("No event has finished in this season yet.")
        return Sheet(season.title(words), [say(about)], options)

    def _line(self, line: Line) -> str:
        games = self._words.plural("{count} game won", "{count} games won", line.games_won)
        won = self._words.plural(
            "first in {won} of {count} event",
            "first in {won} of {count} events",
            line.events,
            won=line.events_won,
        )
        return f"{line.place}. {line.name}: {games}, {won}"

    def _headline(self, record: TournamentRecord) -> Headline:
        words, say, me, start = self._words, self._words.say, self._player.id, record.plan.start
        when, own, now = say(STATES[record.state]), "", time.time()
        if live := self._organiser.in_play.get(record.code):
            when = announcer_for(words, live.tournament).progress()
            team = live.tournament.team_of(me)
            still_in = team is not None and live.tournament.is_in(team)
            own = say("you are in it") if still_in else say("come and watch")
        elif record.state == "open":
            when = say("When a host starts it")
            if start:
                zone = self._player.terminal.zone
                when = f"{start.in_words(words, now, zone)} ({start.countdown(words, now)})"
            if partner := record.partner_of(me):
                own = say("you are with {name}", name=partner.name)
            elif asking := record.asking(me):
                own = say("{name} asks for you", name=asking[0].name)
            elif me in record.entries:
                own = say("you are signed up")
            else:
                own = say("{count} signed up", count=len(record.entries))
        elif start:
            when = f"{start.wall:%Y-%m-%d}, {when}"
        return Headline(record.code, record.plan.title, when, own)

    def _terms(self, record: TournamentRecord) -> str:
        words, say, plan = self._words, self._words.say, record.plan
        setup = plan.draw(0).setup(0, 0, None)
        if plan.kind == "progressive":
            told = [
                words.plural("{count} game", "{count} games", plan.games),
                say("winners move on"),
            ]
        else:
            told = [say("knockout"), say("in pairs") if plan.in_pairs else say("singly")]
        rules = rules_in_force(words, setup.rules, setup.options)
        told += rules if plan.kind == "knockout" or setup.options != type(setup.options)() else []
        told += [clock_name(words, plan.clock), *([say("every week")] if plan.weekly else [])]
        return f"{words.game(setup.rules.name)}: {', '.join(told)}"

    def _entered(self, record: TournamentRecord) -> str:
        sides: dict[frozenset[str], str] = {}
        for entry in record.entries.values():
            pair = [entry, *filter(None, [record.partner_of(entry.member)])]
            names = self._words.together([each.name for each in pair])
            sides.setdefault(frozenset(each.member for each in pair), names)
        named = [*list(sides.values())[:MOST_NAMED], *(["…"] if len(sides) > MOST_NAMED else [])]
        count = self._words.say("{count} signed up", count=len(record.entries))
        return f"{count} ({', '.join(named)})" if named else count

    def _own_part(self, record: TournamentRecord) -> str:
        say, entry = self._words.say, record.entries.get(self._player.id)
        if asking := record.asking(self._player.id):
            return say("{name} asks you to be their partner.", name=asking[0].name)
        if not entry:
            return ""
        if entry.partner_name and not record.partner_of(entry.member):
            message = translatable(
                "You are signed up. Unless {name} agrees, your partner is drawn by lot."
            )
            return say(message, name=entry.partner_name)
        return say("You are signed up. Be connected at the start, and you are taken to your table.")
