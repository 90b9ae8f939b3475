"""Reading the results: the latest, the ladders, and one member's."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from forty_tui.club.database import Db
from forty_tui.club.records.ratings import Rating
from forty_tui.storage.format import Ending, Occupant
from forty_tui.table.venue import SharedResults
from forty_tui.words.narrators import marked
from forty_tui.words.results import result_in_words
from forty_tui.words.translator import Words


class Result(NamedTuple):
    id: str
    game: str
    finished: float
    ended: Ending
    winner: int | None
    scores: list[int]
    public: bool
    rated: bool
    void: bool
    seats: list[Occupant]
    uncredited: list[int]
    """The seats on the winning side whose people left the play to a bot."""
    stood_in: list[int]
    """Those, and the seats of any others for whom a bot played the whole game."""

    @property
    def sides(self) -> list[list[Occupant]]:
        return [self.seats[side :: len(self.scores)] for side in range(len(self.scores))]

    def names(self, words: Words) -> list[list[str]]:
        """By side."""
        names = [
            words.say("bot for {name}", name=each.name)
            if n in self.stood_in
            else marked(words, each)
            for n, each in enumerate(self.seats)
        ]
        return [names[side :: len(self.scores)] for side in range(len(self.scores))]

    def in_words(self, words: Words) -> str:
        text = result_in_words(words, self.names(words), self.winner, self.scores, self.ended)
        return words.say("void: {result}", result=text) if self.void else text


class Rung(NamedTuple):
    member: str
    name: str
    rating: Rating


class Meetings(NamedTuple):
    """One member's games with another, or against them."""

    name: str
    won: int
    lost: int


def latest(db: Db, most: int = -1, member: str | None = None) -> list[Result]:
    """The newest first, with each member's name as it is now."""
    mine = "SELECT DISTINCT result FROM result_seats WHERE member = :member AND NOT no_show"
    numbers = f"{mine if member else 'SELECT number FROM results'} ORDER BY 1 DESC LIMIT :most"
    return list(_results(db, numbers, member=member, most=most))


def find(db: Db, game: str) -> Result | None:
    return next(_results(db, "SELECT number FROM results WHERE id = :game", game=game), None)


def ladder(db: Db, game: str, most: int) -> list[Rung]:
    """Settled ratings come before provisional ones."""
    rows = db.execute(
        "SELECT member, name, mean, spread, games, rivals FROM ratings JOIN members ON id = member"
        " WHERE game = ? AND NOT banned ORDER BY provisional, mean DESC LIMIT ?",
        (game, most),
    )
    return [Rung(member, name, Rating(*rating)) for member, name, *rating in rows]


def totals(db: Db, member: str) -> list[SharedResults]:
    rows = db.execute(
        "SELECT game, sum(outcome = 'won'), sum(outcome = 'lost'), sum(money)"
        " FROM result_seats JOIN results ON number = result"
        " WHERE member = ? AND outcome IS NOT NULL GROUP BY game ORDER BY count(*) DESC",
        (member,),
    )
    return list(map(SharedResults._make, rows))


def times_called_off(db: Db, member: str) -> int:
    query = "SELECT count(*) FROM called_off WHERE member = ?"
    return int(db.execute(query, (member,)).fetchone()[0])


def rating_over_time(db: Db, member: str, game: str) -> list[float]:
    rows = db.execute(
        "SELECT rating FROM result_seats JOIN results ON number = result"
        " WHERE member = ? AND game = ? AND rating IS NOT NULL ORDER BY result",
        (member, game),
    )
    return [rating for (rating,) in rows]


def meetings(db: Db, member: str, partners: bool, most: int, only: str = "") -> list[Meetings]:
    """Those met most often. Against a rival, a game counts only if one of the two won it."""
    lost = "mine.outcome = 'lost'" if partners else "theirs.outcome = 'won'"
    rows = db.execute(
        f"SELECT m.name, total(mine.outcome = 'won'), total({lost})"
        " FROM result_seats mine JOIN result_seats theirs USING (result)"
        " JOIN members m ON m.id = theirs.member"
        " WHERE mine.member = :member AND m.id != :member AND :only IN ('', m.id)"
        " AND (mine.side = theirs.side) = :partners AND NOT (mine.no_show OR theirs.no_show)"
        " GROUP BY m.id ORDER BY count(*) DESC, m.name LIMIT :most",
        {"member": member, "partners": partners, "most": most, "only": only},
    )
    return [Meetings(name, int(won), int(lost)) for name, won, lost in rows]


def _results(db: Db, numbers: str, **values: object) -> Iterator[Result]:
    rows = db.execute(
        "SELECT r.id, game, finished, ended, winner, scores, public, rated, void,"
        " coalesce(m.name, s.name), member, bot, CASE WHEN no_show THEN ended = 'played'"
        " ELSE NOT void AND side = winner AND outcome IS NOT 'won' END"
        " FROM results r JOIN result_seats s ON result = number"
        " LEFT JOIN members m ON m.id = member"
        f" WHERE number IN ({numbers}) ORDER BY number DESC, seat",
        values,
    )
    for (*head, winner, scores, public, rated, void), group in groupby(
        rows, key=lambda row: row[:-4]
    ):
        found, by_side = [row[-4:] for row in group], json.loads(str(scores))
        seats = [Occupant.model_construct(name=n, person=p, bot=b) for n, p, b, _ in found]
        stood_in = [seat for seat, row in enumerate(found) if row[-1]]
        uncredited = [seat for seat in stood_in if seat % len(by_side) == winner]
        yield Result._make(
            (*head, winner, by_side, *map(bool, (public, rated, void)), seats, uncredited, stood_in)
        )
