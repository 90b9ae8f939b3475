"""Events' standings and results, as rows for a spreadsheet."""

from collections.abc import Iterable, Iterator

from forty_tui.events.announcers import announcer_for
from forty_tui.events.event import Event
from forty_tui.storage.text import Row
from forty_tui.words.translator import words_in


def standings_rows(events: Iterable[Event]) -> Iterator[Row]:
    yield "event", "title", "place", "players", "won"
    for event in events:
        members = announcer_for(words_in("en"), event).members
        for place, team, wins in event.draw.standings:
            yield event.code or event.id, event.title, place, " & ".join(members(team)), wins


def results_rows(events: Iterable[Event]) -> Iterator[Row]:
    """One for each side of each finished game."""
    yield "event", "title", "round", "table", "ended", "players", "won", "score"
    for event in events:
        members, draw = announcer_for(words_in("en"), event).members, event.draw
        rounds = range(min(draw.played + 1, draw.rounds))
        for fixture in (each for round_ in rounds for each in event.fixtures(round_)):
            if result := event.result(fixture):
                game = event.code or event.id, event.title, fixture.round + 1, fixture.table + 1
                for side, team in enumerate(event.teams_at(fixture)):
                    score = result.scores[side] if result.scores else ""
                    yield (
                        *game,
                        result.ended,
                        " & ".join(members(team, fixture.round)),
                        int(side == result.winner),
                        score,
                    )
