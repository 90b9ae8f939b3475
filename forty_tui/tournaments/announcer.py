"""A tournament in words, for one viewer. Tables and games are numbered from 1 here."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from forty_tui.storage.format import Occupant
from forty_tui.tournaments.tournament import Fixture, Place, Tournament
from forty_tui.words.narrators import marked
from forty_tui.words.results import result_in_words, score_line
from forty_tui.words.translator import Words

MOST_MATCHES_LISTED = 8
"""In a larger round of a knockout, only the winners are named."""


class RoundState(NamedTuple):
    """How a live tournament's round stands."""

    in_play: bool = False
    scores: Mapping[Fixture, tuple[int, ...]] = {}
    cancelled: bool = False


class Announcer(ABC):
    def __init__(
        self, words: Words, tournament: Tournament, person: str, progress: RoundState
    ) -> None:
        self.words, self.say = words, words.say
        self.tournament, self.draw = tournament, tournament.draw
        self.in_play, self.scores, self.cancelled = progress
        self.ours = tournament.team_of(person)
        """The viewer's team, if they have one."""
        self.place = tournament.people.get(person) if tournament.code else Place(0, 0)
        self.names = [name for team in tournament.teams for name in team]
        self.names += [each.name for each in tournament.handovers]

    @abstractmethod
    def round_name(self, round_: int) -> str: ...
    @abstractmethod
    def size(self) -> str: ...
    @abstractmethod
    def whereabouts(self, fixture: Fixture) -> list[str]:
        """For the title bar at a table."""

    @abstractmethod
    def move(self) -> str:
        """Where the last round has left the viewer's team."""

    @abstractmethod
    def changes(self) -> list[str]:
        """Whom the viewer's team meets next."""

    @abstractmethod
    def standing(self) -> str:
        """The place of the viewer's team."""

    @abstractmethod
    def verdict(self) -> str: ...
    @abstractmethod
    def best(self) -> str: ...
    @abstractmethod
    def card_title(self, round_: int) -> str: ...
    @abstractmethod
    def game_title(self, fixture: Fixture) -> str: ...

    @property
    def rounds_begun(self) -> int:
        return self.draw.played + self.in_play

    def progress(self) -> str:
        if self.cancelled:
            return self.say("Cancelled")
        if self.draw.finished:
            return self.say("The night is over")
        return self.round_name(self.draw.played)

    def name(self, place: Place) -> str:
        return self.members(place.team)[place.member]

    def members(self, team: int, round_: int | None = None) -> list[str]:
        """Now, or in that round."""
        members = self._occupants(team, round_)
        if self.tournament.code:
            return [marked(self.words, each) for each in members]
        return [each.name or self.say("You") for each in members]

    def team(self, team: int, round_: int | None = None) -> str:
        return self.words.together(self._briefly(team, round_))

    def wins(self, team: int) -> str:
        wins = self.draw.standing_of(team).wins
        return self.words.plural("{count} game won", "{count} games won", wins)

    def table(self, table: int) -> str:
        return self.say("Table {number}", number=table + 1)

    def our_fixture(self, round_: int) -> Fixture | None:
        table = self.draw.table_of(self.ours, round_)
        return None if table is None else Fixture(round_, table)

    def winner(self, fixture: Fixture) -> int | None:
        """The team."""
        teams, result = self.tournament.teams_at(fixture), self.tournament.result(fixture)
        return teams[result.winner] if result else teams[0] if len(teams) == 1 else None

    def still_playing(self) -> list[Fixture]:
        fixtures = self.tournament.to_play if self.in_play else []
        return [fixture for fixture in fixtures if not self.tournament.result(fixture)]

    def playing(self, fixture: Fixture) -> str:
        scores = self.scores.get(fixture)
        return (
            self.say("playing, {score}", score=score_line(scores))
            if scores
            else self.say("playing")
        )

    def fixture(self, fixture: Fixture) -> str:
        """Who meets whom, and how it stands."""
        teams, result = self.tournament.teams_at(fixture), self.tournament.result(fixture)
        if result:
            sides = [self._briefly(team, fixture.round) for team in teams]
            return result_in_words(self.words, sides, result.winner, result.scores, result.ended)
        meeting = self.words.against(self.team(team, fixture.round) for team in teams)
        return f"{meeting}: {self.playing(fixture)}" if fixture in self.still_playing() else meeting

    def news(self) -> list[str]:
        """All that there is to tell when a round has ended."""
        draw, last = self.draw, self.draw.played - 1
        fixtures = self.tournament.fixtures(last)
        teams = (self.team(self.winner(at) or 0, last) for at in fixtures)
        lines = [f"{self.card_title(last)}: {', '.join(teams)}."]
        if draw.kind == "knockout" and len(fixtures) <= MOST_MATCHES_LISTED:
            lines = [f"{self.round_name(last)}: {self.fixture(at)}." for at in fixtures]
        lines = list(map(self.words.in_flow, lines))
        took_part = self.our_fixture(last) is not None
        lines += [self.standing()] if took_part else []
        if not draw.finished:
            return [*lines, self.progress(), *([self.move(), *self.changes()] if took_part else [])]
        champions = list(map(self.team, draw.placed(1)))
        sharing = self.words.in_flow(", ".join(champions)) if len(champions) > 1 else ""
        return [*lines, self.verdict(), sharing, self.best()]

    def _briefly(self, team: int, round_: int | None) -> list[str]:
        """Two bots are marked as such once."""
        first, *others = members = self._occupants(team, round_)
        if self.tournament.code and others and all(each.bot for each in members):
            return [self.say("bots {name}", name=first.name), *(each.name for each in others)]
        return self.members(team, round_)

    def _occupants(self, team: int, round_: int | None) -> list[Occupant]:
        members = self.tournament.members(team, round_)
        if self.tournament.stands_as_bots(team) and (round_ is None or round_ < self.draw.played):
            return [Occupant(name=each.name, bot=self.tournament.level) for each in members]
        return members
