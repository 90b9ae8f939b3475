"""What a member may do about one of the club's tournaments, and what a host may."""

import time
from functools import partial
from itertools import starmap

from forty_tui.club.club import Club
from forty_tui.club.links import LinkTo
from forty_tui.club.members import roll
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.live import ClubTournament
from forty_tui.club.tournaments.schedule import TournamentRecord
from forty_tui.errors import FortyError, translatable
from forty_tui.player.play.seat import Owner
from forty_tui.player.sheets import (
    Confirmation,
    Done,
    Go,
    Notice,
    Option,
    Question,
    Sheet,
    giving,
    making,
)
from forty_tui.player.tournaments.plan_form import ChangeEvent
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.tasks import carried_through
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.tournament import Place
from forty_tui.words.translator import Words


class TournamentActions:
    def __init__(self, player: Owner, club: Club) -> None:
        self._player, self._club, self._change = player, club, club.organiser.change

    def takings(self, code: str) -> str:
        found = (each for each in self._club.organiser.current if each.code == code)
        return takings(self._player.words, record) if (record := next(found, None)) else ""

    def before_start(self, record: TournamentRecord) -> list[Option]:
        say, me, code = self._player.words.say, self._player.id, record.code
        entry, options = record.entries.get(me), []
        for asker in record.asking(me):
            accept = partial(self.sign_up, record, asker.member)
            options.append(Option(say("Play with {name}", name=asker.name), accept))
        if not entry:
            by_lot = say("Your partner is drawn by lot") if record.plan.in_pairs else ""
            options.append(Option(say("Sign up"), partial(self.sign_up, record), by_lot))
        if record.plan.in_pairs and not record.partner_of(me):
            ask, about = partial(self._ask, record), say("They must agree")
            about = about if entry else say("It signs you up, and they must agree")
            question = Question(say("Ask a partner"), about + ".", say("Name"), NAME_LENGTH, ask)
            options.append(Option(say("Ask a partner…"), giving(question), about))
        if record.asking(me) or (entry and entry.partner):
            alone = partial(self._change, schedule.turn_down, code, me)
            options.append(
                Option(say("Say no") if record.asking(me) else say("No fixed partner"), alone)
            )
        if entry:
            leave = partial(self._change, schedule.withdraw, code, me)
            sure = Confirmation(say("Withdraw"), say("Take your name off the list?"), leave)
            options.append(Option(say("Withdraw"), giving(sure)))
        options += self._link_option(code)
        if self._player.person.host:
            about = say("Start it now, with those who have signed up?")
            if record.is_extra(time.time()):
                about += " " + say("This week's stays open too, with an empty list.")
            start = Confirmation(say("Start"), about, partial(self._start, code))
            options.append(Option(say("Start now"), giving(start)))
            if record.plan.weekly:
                skip = say("Cancel this week's, and open next week's?")
                options.append(self._cancel_option(say("Skip this week"), skip, code, repeat=True))
            options += self.cancelling(code, say("Cancel it for good?"))
            words, zone = self._player.words, self._player.terminal.zone
            change = making(ChangeEvent, words, zone, record.plan, partial(self._edit, code))
            options.append(Option(say("Change…"), change, say("Its time, title or cause")))
            options += self._taking_out(code, [*record.entries])
        return options

    def in_play(self, live: ClubTournament) -> list[Option]:
        say, me, code, options = self._player.words.say, self._player.id, live.tournament.code, []
        if (team := live.tournament.team_of(me)) is not None and live.tournament.is_in(team):
            about = say("A bot takes your place, and any game in play counts as your loss.")
            leave = Confirmation(say("Withdraw"), about, partial(self._withdraw, live))
            options.append(Option(say("Withdraw"), giving(leave), say("Leave the event for good")))
        elif live.tournament.places_for(me, live.dealt):
            about = say("From the next round")
            options.append(Option(say("Take a bot's place"), partial(self._places, live), about))
        options += self._link_option(code)
        if self._player.person.host:
            pause = partial(self._change, schedule.set_paused, me, code, not live.paused)
            if live.paused:
                options.append(Option(say("Go on"), pause, say("End the pause")))
            else:
                options.append(
                    Option(say("Pause"), pause, say("No new round is dealt until you say"))
                )
            question = say("Cancel it? Its games in play end with no winner.")
            options += self.cancelling(code, question)
            options += self._taking_out(code, [*live.tournament.people])
        return options

    def cancelling(self, code: str, question: str) -> list[Option]:
        label = self._player.words.say("Cancel the event")
        return [self._cancel_option(label, question, code)] if self._player.person.host else []

    async def sign_up(self, record: TournamentRecord, partner: str | None = None) -> None:
        if self._player.id not in record.entries:
            self._club.store(self._player.id).check_guests_room()
        await self._change(schedule.sign_up, record.code, self._player.id, partner)

    def _link_option(self, code: str) -> list[Option]:
        say, link = self._player.words.say, self._club.link(LinkTo.EVENT, code)
        notice = Notice(say("Link"), say("Friends can join with the code {code}", code=code), link)
        return [Option(say("Link"), giving(notice), say("To send to friends"))] if link else []

    def _taking_out(self, code: str, members: list[str]) -> list[Option]:
        say, label = self._player.words.say, self._player.words.say("Take someone out")

        async def take_out(member: str) -> None:
            await self._change(schedule.take_out, self._player.id, code, member)
            if live := self._club.organiser.in_play.get(code):
                await carried_through(live.withdraw(member, "forfeited"))

        def option(member: str, name: str) -> Option:
            question = say("Take {name} out of the event? They are told.", name=name)
            return Option(name, giving(Confirmation(label, question, partial(take_out, member))))

        async def choose() -> Sheet:
            names = await self._club.database.run(roll.names_of, others)
            return Sheet(label, (), [*starmap(option, names.items())], layout="popup")

        others = [member for member in members if member != self._player.id]
        return [Option(f"{label}…", choose)] if others else []

    async def _edit(self, code: str, changes: dict[str, object]) -> Done:
        await self._change(schedule.edit, self._player.id, code, changes)
        return Done()

    async def _ask(self, record: TournamentRecord, name: str) -> None:
        if name:
            await self.sign_up(record, (await self._club.database.run(roll.called, name)).id)

    async def _start(self, code: str) -> None:
        await self._change(schedule.start, self._player.id, code, time.time())

    def _cancel_option(self, label: str, question: str, code: str, repeat: bool = False) -> Option:
        async def cancel() -> None:
            live = self._club.organiser.in_play.get(code)
            own = live and live.game_in_play(self._player.id)
            if own and own.record.table and own.record.table.rated:
                raise FortyError(translatable("You cannot close a rated game that you are in."))
            await self._change(schedule.cancel, self._player.id, code, time.time(), repeat)

        return Option(label, giving(Confirmation(label, question, cancel)))

    async def _withdraw(self, live: ClubTournament) -> None:
        await carried_through(live.withdraw(self._player.id, "resigned"))

    async def _places(self, live: ClubTournament) -> Sheet:
        words, tournament = self._player.words, live.tournament
        announcer, title = announcer_for(words, tournament.public), words.say("Take a bot's place")
        in_pairs = tournament.draw.team_size > 1
        # Someone with a bot for a partner would be gladdest of a person.
        people = {place.team for place in tournament.people.values()}
        places = sorted(
            tournament.places_for(self._player.id, live.dealt),
            key=lambda place: place.team not in people,
        )

        def option(place: Place) -> Option:
            wins = announcer.wins(place.team)
            about = f"{announcer.team(place.team)}, {wins}" if in_pairs else wins
            return Option(announcer.name(place), partial(self._take, live, place), about)

        return Sheet(title, (), list(map(option, places)))

    async def _take(self, live: ClubTournament, place: Place) -> Go:
        person = self._player.person
        self._club.store(person.id).check_guests_room()
        if live.cancelled:
            raise FortyError(translatable("That event was cancelled."))
        await carried_through(live.admit(person.id, person.name, place))
        await carried_through(self._club.organiser.reload())
        return Go(partial(self._player.attend, live))


def takings(words: Words, record: TournamentRecord) -> str:
    plan = record.plan
    if not plan.fee:
        return ""
    details = {"fee": plan.fee, "total": record.raised, "cause": plan.cause}
    if plan.cause:
        return words.say("€{fee} each in play money: €{total} for {cause}", **details)
    return words.say("€{fee} each in play money: €{total} in all", **details)
