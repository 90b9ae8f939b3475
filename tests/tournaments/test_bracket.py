from collections import Counter
from random import Random

import pytest

from forty_tui.errors import SetupError
from forty_tui.tournaments.bracket import FIELD, Bracket
from forty_tui.tournaments.tournament import Tournament


def test_winners_meet_their_neighbours_and_a_bye_is_not_a_win():
    bracket = Bracket(6)
    assert bracket.seatings == [((0, 1), (2,), (3, 4), (5,))]
    bracket = bracket.after([1, 0, 0, 0]).after([1, 0]).after([0])
    assert bracket.finished
    assert bracket.card == [[1, 2, 3, 5], [2, 3], [2]]
    assert [tuple(line) for line in bracket.standings] == [
        (1, 2, 2),
        (2, 3, 2),
        (3, 1, 1),
        (3, 5, 0),
        (5, 0, 0),
        (5, 4, 0),
    ]
    assert (bracket.results(1), bracket.table_of(1)) == ([True, False], None)


@pytest.mark.parametrize("sides", FIELD)
def test_every_side_but_the_champion_loses_once(sides):
    bracket, random, losses = Bracket(sides), Random(sides), Counter()
    first = bracket.seatings[0]
    assert sorted(team for table in first for team in table) == list(range(sides))
    halves = [sum(map(len, half)) for half in (first[: len(first) // 2], first[len(first) // 2 :])]
    assert len(first[0]) == 2 and abs(halves[0] - halves[1]) <= 1
    while not bracket.finished:
        seating = bracket.seatings[-1]
        bracket = bracket.after([random.randrange(len(table)) for table in seating])
        losses.update(t for table in seating for t in table if t not in bracket.card[-1])
    assert list(losses.values()) == [1] * (sides - 1)
    assert bracket.placed(1) == [*{*range(sides)} - {*losses}]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"sides": 3}, "4 to 64 sides, not 3"),
        ({"sides": 65}, "4 to 64 sides, not 65"),
        ({"players": 3}, "cannot be played by 3"),
        ({"options": {"jink": True}}, "no house rule 'jink'"),
        ({"sides": 5, "winners": ((0, 1, 0, 0),)}, "Game 1 needs a winning side"),
    ],
)
def test_a_bracket_has_its_limits(fields, message):
    with pytest.raises(SetupError, match=message):
        Bracket(**fields)


def test_the_largest_field_has_no_name_twice():
    names = [
        name for team in Tournament.among(Bracket(64), [], "regular", "").teams for name in team
    ]
    assert len(set(names)) == 128
