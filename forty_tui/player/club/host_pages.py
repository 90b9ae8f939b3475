"""What a host can do in the app. The records refuse anyone else, whatever was on offer."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from forty_tui.club.club import Club
from forty_tui.club.database import Db
from forty_tui.club.links import LinkTo
from forty_tui.club.members import hosting
from forty_tui.club.members.hosting import NOTE_LENGTHS, Invitation
from forty_tui.club.members.roll import Flag, Member
from forty_tui.club.records import history
from forty_tui.club.records.history import Result
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.club.tournaments import schedule, seasons
from forty_tui.club.tournaments.plan import TEXT_LENGTH, Plan
from forty_tui.errors import FortyError, translatable
from forty_tui.player.club.tournament_pages import TournamentPages
from forty_tui.player.forms.new_tournament import NewTournament
from forty_tui.player.player import Player
from forty_tui.player.sheets import (
    Confirmation,
    Form,
    Next,
    Notice,
    Option,
    Question,
    Sheet,
    giving,
)
from forty_tui.storage.text import plain
from forty_tui.table.shared import SharedTable
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.draw import Kind
from forty_tui.tournaments.progressive import PLAYED_AT
from forty_tui.words.results import day
from forty_tui.words.translator import Words

LOGGED = 100


class HostPages:
    def __init__(self, player: Player, club: Club) -> None:
        self._player, self._club, self._run = player, club, club.database.run
        self._drafts: dict[Kind, NewTournament] = {}
        """A host may be called to a table with one half filled in."""

    @property
    def _words(self) -> Words:
        return self._player.words

    async def tools(self) -> Sheet:
        words, say, notes = self._words, self._words.say, self._club.attendance.notes
        ending = say("The season so far ends, and its table is kept.")
        season = Question(say("New season"), ending, say("Name"), TEXT_LENGTH, self._begin_season)
        about = say(
            "To rename, silence or ban someone, or let them back in, open their page under Members."
        )
        notice, name = say("Post a notice"), say("Name the club")
        options = [
            Option(notice, partial(self._ask, "notice", notice), notes.get("notice", "")),
            Option(name, partial(self._ask, "name", name), notes.get("name", "")),
            Option(say("Invite"), self.invite, say("A code for one newcomer")),
            Option(say("Close a table"), self._tables),
            Option(say("Log"), self._log, say("What hosts have done")),
            Option(
                say("Open a progressive"),
                partial(self._plan, "progressive"),
                ", ".join(map(words.game, PLAYED_AT)),
            ),
            Option(
                say("Open a knockout"), partial(self._plan, "knockout"), words.game(Bracket.game)
            ),
            Option(say("Start a new season"), giving(season), say("Its table starts empty")),
            Option(say("Invitations"), self._invitations, say("Withdraw an unused one")),
            Option(say("Void a result"), self._results, say("It no longer counts")),
        ]
        return Sheet(say("Host"), [about], options, again=self.tools)

    def powers_over(self, member: Member) -> Iterator[Option]:
        if not self._player.person.host or member.host:
            return
        say, flag = self._words.say, partial(partial, self.set_flag, member.id)

        def asking(label: str, about: str, act: Callable[[], Awaitable[Next]]) -> Option:
            return Option(
                label, giving(Confirmation(label, f"{member.name}: {about}.", act)), about
            )

        about, longest = (
            say("Their results take the new name. They are told."),
            self._club.name_length,
        )
        question = Question(
            say("Rename"), about, say("Name"), longest, partial(self.rename, member.id)
        )
        rename = Option(say("Rename"), giving(question))
        if member.banned:
            yield from (Option(say("Lift the ban"), flag("banned", False)), rename)
            return
        if member.silenced:
            yield Option(say("Let them speak"), flag("silenced", False))
        else:
            yield Option(say("Silence"), flag("silenced", True), say("Nobody hears their chat"))
        unseat = partial(self.unseat, member.id)
        yield asking(say("Unseat"), say("They lose any shared game that they are in"), unseat)
        if not member.removed:
            about = say("They are sent away, and can return")
            if self._club.attendance.invite_only:
                about = say("They need a new invitation to return")
            yield asking(say("Remove"), about, flag("removed", True))
        yield asking(say("Ban"), say("They are sent away for good"), flag("banned", True))
        yield rename
        about = say("A code for a member who has lost their way in")
        yield asking(say("Let them back in"), about, partial(self.invite_back, member))

    async def rename(self, member: str, name: str) -> None:
        await self._run(hosting.rename, self._player.id, member, name, self._club.name_length)
        await self._club.obey_records()

    async def invite_back(self, member: Member) -> Notice:
        code, say = (
            await self._run(hosting.invite_back, self._player.id, member.id),
            self._words.say,
        )
        self._club.alerts.changed_for(member.id)
        message = translatable(
            "Give this code to {name} alone, since whoever uses it becomes them:\n\n    {code}\n\n"
            "It works once, for a week."
        )
        link = self._club.link(LinkTo.DEVICE, code)
        return Notice(say("Let them back in"), say(message, name=member.name, code=code), link)

    async def post(self, note: str, text: str) -> None:
        await self._run(hosting.post, self._player.id, note, plain(text))
        await self._club.attendance.refresh(())

    async def invite(self) -> Notice:
        code = await self._run(hosting.invite, self._player.id)
        text = self._words.say(
            "Give them this code:\n\n    {code}\n\nIt works once, for a week.", code=code
        )
        return Notice(self._words.say("Invite"), text, self._club.link(LinkTo.INVITATION, code))

    async def set_flag(self, member: str, flag: Flag, value: bool) -> None:
        await self._run(hosting.set_flag, self._player.id, member, flag, value)
        await self._club.obey_records()

    async def unseat(self, member: str) -> None:
        seated = any(member in _ids_at(table) for table in self._club.shared_tables)

        def note(db: Db) -> None:
            hosting.act_on(db, self._player.id, "unseated", member)
            if not seated:
                raise FortyError(translatable("They are at no table that is in play."))

        await self._run(note)
        await self._club.unseat(member)

    async def close_table(self, table: WaitingTable | SharedTable) -> None:
        own = isinstance(table, SharedTable) and self._player.id in table.record.people
        if own and table.terms.rated:
            raise FortyError(translatable("You cannot close a rated game that you are in."))
        await self._run(hosting.authorise, self._player.id, "closed", self._people_at(table))
        await self._club.close_table(table)

    async def _plan(self, kind: Kind) -> Form:
        return self._drafts.setdefault(kind, NewTournament(self._player, kind, self._open))

    async def _open(self, plan: Plan) -> Sheet:
        code = await self._club.organiser.change(schedule.open_tournament, self._player.id, plan)
        self._drafts.pop(plan.kind, None)
        return await TournamentPages(self._player, self._club).page(code)

    async def _begin_season(self, name: str) -> Notice:
        await self._run(seasons.begin, self._player.id, name)
        return Notice(self._words.say("New season"), self._words.say("A new season has begun."))

    async def _ask(self, note: str, title: str) -> Question:
        now, about = (
            self._club.attendance.notes.get(note, ""),
            self._words.say("It shows in the lobby."),
        )
        post = partial(self.post, note)
        return Question(title, about, self._words.say("Text"), NOTE_LENGTHS[note], post, now)

    async def _tables(self) -> Sheet:
        say, tables = self._words.say, self._club.shared_tables

        async def ask(table: WaitingTable | SharedTable) -> Confirmation:
            question = say("Close the table of {names}? Nobody wins.", names=self._people_at(table))
            return Confirmation(say("Close"), question, partial(self.close_table, table))

        options = [
            Option(self._words.game(t.setup.rules.name), partial(ask, t), self._people_at(t))
            for t in tables
            if (t.seats if isinstance(t, WaitingTable) else not (t.record.over or t.record.night))
        ]
        lines = [] if options else [say("No table is in play.")]
        return Sheet(say("Close a table"), lines, options, again=self._tables)

    async def _invitations(self) -> Sheet:
        say = self._words.say

        def option(each: Invitation) -> Option:
            whose = each.member or say("a newcomer")
            about = say("For {name}, until {day}", name=whose, day=day(each.expires))
            withdraw = partial(self._run, hosting.uninvite, self._player.id, each.id)
            question = Confirmation(say("Withdraw it"), f"{about}. {say('Withdraw it?')}", withdraw)
            return Option(each.id, giving(question), about)

        options = list(map(option, await self._run(hosting.invitations)))
        lines = [] if options else [say("No invitation is unused.")]
        return Sheet(say("Invitations"), lines, options, again=self._invitations)

    async def _results(self) -> Sheet:
        words, say = self._words, self._words.say

        async def void(game: str) -> None:
            await self._run(hosting.void, self._player.id, game)
            await self._club.obey_records()

        def option(result: Result) -> Option:
            warning = say("It leaves the ratings and the season for good. Its players are told.")
            question = f"{result.in_words(words)}. {warning}"
            sure = Confirmation(say("Void"), question, partial(void, result.id))
            label = f"{day(result.finished)}, {words.game_briefly(result.game)}"
            return Option(label, giving(sure), result.in_words(words), name=result.id)

        def may_void(result: Result) -> bool:
            return not (result.void or any(s.person == self._player.id for s in result.seats))

        options = list(map(option, filter(may_void, await self._run(history.latest, LOGGED))))
        about = say("The latest results, except those of your own games.")
        lines = [about] if options else [about, say("There are none yet.")]
        return Sheet(say("Void a result"), lines, options, again=self._results)

    def _people_at(self, table: WaitingTable | SharedTable) -> str:
        if isinstance(table, WaitingTable):
            return ", ".join(map(self._club.waiting.name_of, table.members))
        return ", ".join(seat.name for seat in table.seats if seat.person)

    async def _log(self) -> Sheet:
        deeds, words = await self._run(hosting.deeds, LOGGED), self._player.words
        lines = [deed.in_words(words) for deed in deeds] or [words.say("Nothing yet.")]
        return Sheet(words.say("Log"), lines)


def _ids_at(table: WaitingTable | SharedTable) -> set[str]:
    if isinstance(table, WaitingTable):
        return set(table.seats)
    return set() if table.record.over else set(table.record.playing)
