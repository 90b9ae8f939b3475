"""A tournament: its draw, who is in it, and what has been played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

from forty_tui.errors import FortyError, translatable
from forty_tui.games.chance import random_for
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.setup import dealer_by_lot
from forty_tui.storage.format import Ending, Level, Occupant, PartOfTournament
from forty_tui.storage.record import Record, new_id, now
from forty_tui.storage.text import TITLE_LENGTH, name_key
from forty_tui.table.seating import PARTNER_LEVEL
from forty_tui.tournaments.draw import Draw
from forty_tui.tournaments.names import NAMES

SHORT_NAMES = 30
UNWATCHED_LEVEL: Level = "regular"
"""At a table of bots alone."""


class Fixture(NamedTuple):
    """One game of a tournament."""

    round: int
    table: int


class Place(NamedTuple):
    team: int
    member: int


class Handover(NamedTuple):
    """Who had a place until it changed hands."""

    place: Place
    rounds: int
    """Those that had been dealt by then."""
    name: str
    person: str | None


class Result(NamedTuple):
    winner: int
    scores: tuple[int, ...] = ()
    ended: Ending = "played"
    seed: int | None = None
    moves: str = ""
    """With the seed, all of a game among bots, which has no save. Commas part the moves."""
    no_shows: tuple[int, ...] = ()
    """The seats of the people who had their chance to play, and did not."""

    @classmethod
    def of(cls, record: Record) -> Self:
        assert record.match.state.winner is not None
        # Someone whose rival gave up before their first turn had no chance.
        missed = set(record.no_shows()).intersection((*record.absent(), *record.gave_up))
        winner, ended = record.match.state.winner, record.ending or "played"
        return cls(winner, record.match.tally, ended, no_shows=tuple(sorted(missed)))


@dataclass(frozen=True)
class Tournament:
    draw: Draw
    teams: tuple[tuple[str, ...], ...]
    """Each team's names."""
    people: Mapping[str, Place]
    """Bots have all the other places."""
    level: Level
    """That of the bots who play against people."""
    title: str
    code: str = ""
    """Only a club's tournament has one. Any other is one person's, who is the first of team 0."""
    results: Mapping[Fixture, Result] = field(default_factory=dict)
    handovers: tuple[Handover, ...] = ()
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)

    @classmethod
    def among(
        cls,
        draw: Draw,
        entered: Sequence[Sequence[Occupant]],
        level: Level,
        title: str,
        code: str = "",
    ) -> Self:
        """`entered` has the people of the first teams. Bots fill what is left."""
        placed = {
            Place(team, member): each
            for team, members in enumerate(entered)
            for member, each in enumerate(members)
        }
        spare = _spare_names(draw, [each.name for each in placed.values()])
        count = draw.teams * draw.team_size - len(placed)
        if code:
            # Among people a bot's name is marked as one, which leaves little room for it.
            spare = sorted(spare, key=len)[: max(count, SHORT_NAMES)]
        bots = iter(random_for(draw.seed, "crowd", 0).sample(spare, count))
        teams = tuple(
            tuple(
                each.name if (each := placed.get(Place(team, member))) else next(bots)
                for member in range(draw.team_size)
            )
            for team in range(draw.teams)
        )
        people = {each.person or "": place for place, each in placed.items()}
        return cls(draw, teams, people, level, title, code)

    @property
    def finished(self) -> bool:
        return self.draw.finished

    @cached_property
    def public(self) -> Self:
        """For showing to a player: a seed would give away decks."""
        results = {at: each._replace(seed=None, moves="") for at, each in self.results.items()}
        if self.draw.seed is None and results == self.results:
            return self
        return replace(self, draw=replace(self.draw, seed=None), results=results)

    @cached_property
    def person_at(self) -> dict[Place, str]:
        return {place: person for person, place in self.people.items()}

    @cached_property
    def never_came(self) -> set[str]:
        """Those who have had a game to play, and have played in none."""
        missed, played = set[str](), set[str]()
        for fixture, result in self.results.items() if self.code else ():
            for seat, each in enumerate(self.seats(fixture)):
                if each.person:
                    (missed if seat in result.no_shows else played).add(each.person)
        return missed - played

    def stands_as_bots(self, team: int) -> bool:
        """Whether it has people, of whom none has come."""
        people = {each.person for each in self.members(team) if each.person}
        return bool(people) and people <= self.never_came

    def team_of(self, person: str) -> int | None:
        if not self.code:
            return 0
        return self.people[person].team if person in self.people else None

    def members(self, team: int, round_: int | None = None) -> list[Occupant]:
        """Now, or in that round. A person's partner plays as well as it can."""
        held = [self._holder(Place(team, n), round_) for n in range(self.draw.team_size)]
        level = PARTNER_LEVEL if any(person for _, person in held) else self.level
        return [Occupant(name=n, person=p, bot=None if p else level) for n, p in held]

    def teams_at(self, fixture: Fixture) -> tuple[int, ...]:
        return self.draw.seatings[fixture.round][fixture.table]

    def seats(self, fixture: Fixture) -> tuple[Occupant, ...]:
        by_team = (self.members(team, fixture.round) for team in self.teams_at(fixture))
        return tuple(chain.from_iterable(zip(*by_team, strict=True)))

    def fixtures(self, round_: int) -> list[Fixture]:
        """The games of a round that is played or next. A bye is not one."""
        seating = self.draw.seatings[round_]
        return [Fixture(round_, table) for table, teams in enumerate(seating) if len(teams) > 1]

    @property
    def to_play(self) -> list[Fixture]:
        """The games of the round that is in play or next."""
        return [] if self.finished else self.fixtures(self.draw.played)

    def result(self, fixture: Fixture) -> Result | None:
        """A night in format 1 kept its winners and no more."""
        winners = self.draw.winners[fixture.round :]
        return self.results.get(fixture) or (Result(winners[0][fixture.table]) if winners else None)

    def part(self, fixture: Fixture) -> PartOfTournament:
        table = fixture.table + 1 if self.code else None
        return PartOfTournament(id=self.id, game=fixture.round + 1, table=table)

    def new_game(self, fixture: Fixture, title: str) -> Record:
        seed = None if self.draw.seed is None else self.draw.seed_for(fixture.table)
        setup = self.draw.setup(*fixture, seed)
        if self.code and self.draw.kind == "knockout":
            setup = dealer_by_lot(setup)
        match, part = Match(setup), self.part(fixture)
        return Record(match, self.seats(fixture), title[:TITLE_LENGTH], id=part.save_id, night=part)

    def bots_game(self, fixture: Fixture, title: str) -> Record | None:
        if not (result := self.results.get(fixture)) or result.seed is None:
            return None
        match = Match(self.draw.setup(*fixture, result.seed))
        try:
            for move in filter(None, result.moves.split(",")):
                match.play(move)
        except Refused:
            raise FortyError(translatable("The moves of that game are damaged.")) from None
        seats = (Occupant(name=seat.name, bot=UNWATCHED_LEVEL) for seat in self.seats(fixture))
        return Record(match, tuple(seats), title[:TITLE_LENGTH])

    def with_results(self, results: Mapping[Fixture, Result]) -> Self:
        return replace(self, results={**self.results, **results}, updated=now())

    def after_round(self) -> Self:
        round_, tables = self.draw.played, range(len(self.draw.seatings[-1]))
        found = (self.results.get(Fixture(round_, table)) for table in tables)
        draw = self.draw.after([each.winner if each else 0 for each in found])
        tournament = replace(self, draw=draw)
        # Nobody who never came goes through, even beside a partner who did.
        for person in self.never_came if draw.kind == "knockout" else ():
            if tournament.team_of(person) in draw.card[-1]:
                tournament = tournament.without(person, draw.played)
        return tournament

    def before(self, fixture: Fixture) -> Self:
        """As it stood while this game was in play."""
        if not self.result(fixture):
            return self
        draw = replace(self.draw, winners=self.draw.winners[: fixture.round])
        earlier = (at for at in self.results if at.round <= fixture.round and at != fixture)
        return replace(self, draw=draw, results={at: self.results[at] for at in earlier})

    def places_for(self, person: str, dealt: int) -> list[Place]:
        """The bots' places with a round to come after so many. Nobody may change theirs."""
        if person in self.people or dealt >= self.draw.rounds:
            return []
        teams = (team for table in self.draw.seatings[-1] for team in table if self.is_in(team))
        places = (Place(team, n) for team in teams for n in range(self.draw.team_size))
        had = {each.place for each in self.handovers if each.person == person}
        return [at for at in places if at not in self.person_at and (not had or at in had)]

    def is_in(self, team: int) -> bool:
        """Whether it has not been knocked out."""
        if (table := self.draw.table_of(team)) is None:
            return False
        result = self.results.get(fixture := Fixture(self.draw.played, table))
        beaten = result and self.teams_at(fixture)[result.winner] != team
        return not (beaten and self.draw.kind == "knockout")

    def with_person(self, person: str, name: str, place: Place, dealt: int) -> Self:
        """In a bot's place, after so many rounds. Any other bot of that name takes another."""
        if person in self.people:
            raise FortyError(translatable("You are in this event already."))
        if place not in self.places_for(person, dealt):
            raise FortyError(translatable("That place is no longer free."))
        spare = _spare_names(self.draw, [name, *chain.from_iterable(self.teams)])

        def named(at: Place, old: str) -> str:
            clashes = at not in self.person_at and name_key(old) == name_key(name)
            return name if at == place else next(iter(spare), old) if clashes else old

        teams = tuple(
            tuple(named(Place(team, n), old) for n, old in enumerate(names))
            for team, names in enumerate(self.teams)
        )
        people = {**self.people, person: place}
        return replace(self._handing_over(place, dealt), teams=teams, people=people)

    def without(self, person: str, dealt: int) -> Self:
        """After so many rounds, a bot plays on under their name."""
        if person not in self.people:
            return self
        people = {other: at for other, at in self.people.items() if other != person}
        return replace(self._handing_over(self.people[person], dealt), people=people)

    def _handing_over(self, place: Place, dealt: int) -> Self:
        handover = Handover(place, dealt, *self._holder(place, None))
        return replace(self, handovers=(*self.handovers, handover))

    def _holder(self, place: Place, round_: int | None) -> tuple[str, str | None]:
        for each in self.handovers if round_ is not None else ():
            if each.place == place and (round_ or 0) < each.rounds:
                return each.name, each.person
        return self.teams[place.team][place.member], self.person_at.get(place)


def _spare_names(draw: Draw, taken: Sequence[str]) -> list[str]:
    keys = set(map(name_key, taken))
    return [name for name in NAMES[draw.kind] if name_key(name) not in keys]
