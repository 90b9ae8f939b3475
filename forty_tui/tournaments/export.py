"""Tournaments' standings and results, as rows for a spreadsheet."""

from collections.abc import Iterable, Iterator

from forty_tui.storage.text import Row
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.tournament import Tournament
from forty_tui.words.translator import words_in


def standings_rows(tournaments: Iterable[Tournament]) -> Iterator[Row]:
    yield "event", "title", "place", "players", "won"
    for tournament in tournaments:
        members = announcer_for(words_in("en"), tournament).members
        for place, team, wins in tournament.draw.standings:
            yield *_heading(tournament), place, " & ".join(members(team)), wins


def results_rows(tournaments: Iterable[Tournament]) -> Iterator[Row]:
    """One for each side of each finished game."""
    yield "event", "title", "round", "table", "ended", "players", "won", "score"
    for tournament in tournaments:
        members, draw = announcer_for(words_in("en"), tournament).members, tournament.draw
        rounds = range(min(draw.played + 1, draw.rounds))
        for fixture in (each for round_ in rounds for each in tournament.fixtures(round_)):
            if result := tournament.result(fixture):
                game = *_heading(tournament), fixture.round + 1, fixture.table + 1, result.ended
                for side, team in enumerate(tournament.teams_at(fixture)):
                    players = " & ".join(members(team, fixture.round))
                    score = result.scores[side] if result.scores else ""
                    yield *game, players, int(side == result.winner), score


def _heading(tournament: Tournament) -> tuple[str, str]:
    return tournament.code or tournament.id, tournament.title
