"""An event: its draw, who is in it, and what has been played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

from forty_tui.errors import FortyError, later
from forty_tui.events.draw import Draw
from forty_tui.events.names import NAMES
from forty_tui.games.chance import random_for
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.storage.format import Ending, Level, Occupant, PartOfNight
from forty_tui.storage.record import Record, new_id, now
from forty_tui.storage.text import TITLE_LENGTH, name_key
from forty_tui.table.seating import PARTNER_LEVEL

UNWATCHED_LEVEL: Level = "regular"
"""At a table of bots alone."""


class Fixture(NamedTuple):
    """One game of an event."""

    round: int
    table: int


class Place(NamedTuple):
    team: int
    member: int


class Result(NamedTuple):
    winner: int
    scores: tuple[int, ...] = ()
    ended: Ending = "played"
    seed: int | None = None
    moves: str = ""
    """With the seed, all of a game among bots, which has no save. Commas part the moves."""

    @classmethod
    def of(cls, record: Record) -> Self:
        assert record.match.state.winner is not None
        return cls(record.match.state.winner, record.match.tally, record.ending or "played")


@dataclass(frozen=True)
class Event:
    draw: Draw
    teams: tuple[tuple[str, ...], ...]
    """Each team's names."""
    people: Mapping[str, Place]
    """Bots have all the other places."""
    level: Level
    """That of the bots who play against people."""
    title: str
    code: str = ""
    """Only a club's event has one. Any other is one person's, who is the first of team 0."""
    results: Mapping[Fixture, Result] = field(default_factory=dict)
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)

    @classmethod
    def among(
        cls, draw: Draw, entered: Sequence[Sequence[Occupant]], level: Level, title: str
    ) -> Self:
        """`entered` has the people of the first teams. Bots fill what is left."""
        placed = {
            Place(team, member): each
            for team, members in enumerate(entered)
            for member, each in enumerate(members)
        }
        spare = _spare_names(draw, [each.name for each in placed.values()])
        count = draw.teams * draw.team_size - len(placed)
        bots = iter(random_for(draw.seed, "crowd", 0).sample(spare, count))
        teams = tuple(
            tuple(
                each.name if (each := placed.get(Place(team, member))) else next(bots)
                for member in range(draw.team_size)
            )
            for team in range(draw.teams)
        )
        people = {each.person or "": place for place, each in placed.items()}
        return cls(draw, teams, people, level, title)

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

    def team_of(self, person: str) -> int | None:
        if not self.code:
            return 0
        return self.people[person].team if person in self.people else None

    def members(self, team: int) -> list[Occupant]:
        """A person's partner plays as well as it can, whatever the rivals do."""
        people = [self.person_at.get(Place(team, n)) for n in range(self.draw.team_size)]
        level = PARTNER_LEVEL if any(people) else self.level
        return [
            Occupant(name=name, person=person, bot=None if person else level)
            for name, person in zip(self.teams[team], people, strict=True)
        ]

    def teams_at(self, fixture: Fixture) -> tuple[int, ...]:
        return self.draw.seatings[fixture.round][fixture.table]

    def seats(self, fixture: Fixture) -> tuple[Occupant, ...]:
        by_team = map(self.members, self.teams_at(fixture))
        return tuple(chain.from_iterable(zip(*by_team, strict=True)))

    def fixtures(self, round_: int) -> list[Fixture]:
        """The games of a round that is played or next. A bye is not one."""
        seating = self.draw.seatings[round_]
        return [Fixture(round_, table) for table, teams in enumerate(seating) if len(teams) > 1]

    def result(self, fixture: Fixture) -> Result | None:
        """A night in format 1 kept its winners and no more."""
        winners = self.draw.winners[fixture.round :]
        return self.results.get(fixture) or (Result(winners[0][fixture.table]) if winners else None)

    def part(self, fixture: Fixture) -> PartOfNight:
        table = fixture.table + 1 if self.code else None
        return PartOfNight(id=self.id, game=fixture.round + 1, table=table)

    def new_game(self, fixture: Fixture, title: str) -> Record:
        seed = None if self.draw.seed is None else self.draw.seed_for(fixture.table)
        match, part = Match(self.draw.setup(*fixture, seed)), self.part(fixture)
        return Record(match, self.seats(fixture), title[:TITLE_LENGTH], id=part.save_id, night=part)

    def bots_game(self, fixture: Fixture, title: str) -> Record | None:
        if not (result := self.results.get(fixture)) or result.seed is None:
            return None
        match = Match(self.draw.setup(*fixture, result.seed))
        try:
            for move in filter(None, result.moves.split(",")):
                match.play(move)
        except Refused:
            raise FortyError(later("The moves of that game are damaged.")) from None
        seats = (Occupant(name=seat.name, bot=UNWATCHED_LEVEL) for seat in self.seats(fixture))
        return Record(match, tuple(seats), title[:TITLE_LENGTH])

    def with_results(self, results: Mapping[Fixture, Result]) -> Self:
        return replace(self, results={**self.results, **results}, updated=now())

    def after_round(self) -> Self:
        round_, tables = self.draw.played, range(len(self.draw.seatings[-1]))
        found = (self.results.get(Fixture(round_, table)) for table in tables)
        return replace(self, draw=self.draw.after([each.winner if each else 0 for each in found]))

    def before(self, fixture: Fixture) -> Self:
        """As it stood while this game was in play."""
        if not self.result(fixture):
            return self
        draw = replace(self.draw, winners=self.draw.winners[: fixture.round])
        earlier = (at for at in self.results if at.round <= fixture.round and at != fixture)
        return replace(self, draw=draw, results={at: self.results[at] for at in earlier})

    def free_places(self) -> list[Place]:
        """Those of the bots that have a round to come."""
        if self.finished:
            return []
        teams = (team for table in self.draw.seatings[-1] for team in table)
        places = (Place(team, n) for team in teams for n in range(self.draw.team_size))
        return [place for place in places if place not in self.person_at]

    def with_person(self, person: str, name: str, place: Place) -> Self:
        """In a bot's place. Any other bot of that name takes another."""
        if person in self.people:
            raise FortyError(later("You are in this event already."))
        if place not in self.free_places():
            raise FortyError(later("That seat is taken."))
        spare = _spare_names(self.draw, [name, *chain.from_iterable(self.teams)])

        def named(at: Place, old: str) -> str:
            clashes = at not in self.person_at and name_key(old) == name_key(name)
            return name if at == place else next(iter(spare), old) if clashes else old

        teams = tuple(
            tuple(named(Place(team, n), old) for n, old in enumerate(names))
            for team, names in enumerate(self.teams)
        )
        return replace(self, teams=teams, people={**self.people, person: place})

    def without(self, person: str) -> Self:
        """A bot plays on under their name."""
        return replace(self, people={p: at for p, at in self.people.items() if p != person})


def _spare_names(draw: Draw, taken: Sequence[str]) -> list[str]:
    keys = set(map(name_key, taken))
    return [name for name in NAMES[draw.game] if name_key(name) not in keys]
