from random import Random

import pytest

from forty_tui.errors import SetupError
from forty_tui.tournaments.progressive import Progressive


def test_winners_move_on_into_the_seats_that_the_next_tables_winners_left():
    hall = Progressive(3, 4).after([0, 2, 1])
    assert hall.card == [[0, 5, 7]]
    assert hall.seatings[-1] == ((7, 1, 2), (3, 4, 0), (6, 5, 8))
    assert (hall.table_of(0, 0), hall.table_of(0)) == (0, 1)


def test_the_first_deal_is_cut_for_and_then_one_of_the_newcomers_deals():
    hall = Progressive(3, 4, seed=1)
    assert hall.setup(0, 1, None).cut
    hall = hall.after([0, 2, 1])
    setups = [hall.setup(1, table, None) for table in (0, 1)]
    assert [(each.dealer, each.cut) for each in setups] == [(0, None), (2, None)]
    assert hall.after([1, 1, 0]).setup(2, 1, None).dealer == 4


def test_most_games_wins_and_a_tie_is_shared():
    hall = Progressive(2, 3).after([0, 1]).after([2, 1]).after([0, 0])
    assert hall.finished
    assert hall.card == [[0, 4], [2, 0], [4, 3]]
    assert [tuple(line) for line in hall.standings] == [
        (1, 0, 2),
        (1, 4, 2),
        (3, 2, 1),
        (3, 3, 1),
        (5, 1, 0),
        (5, 5, 0),
    ]


@pytest.mark.parametrize("tables", [2, 12, 30])
def test_nobody_is_lost_and_a_pair_moves_one_table_for_each_win(tables):
    hall, random = Progressive(tables, 50), Random(tables)
    while not hall.finished:
        hall = hall.after(random.choices(range(3), k=tables))
    for _, pair, wins in hall.standings:
        assert hall.table_of(pair) == (pair // 3 + wins) % tables


def test_a_seed_gives_every_game_its_own_and_none_gives_fresh_ones():
    first = Progressive(3, 2, seed=5)
    seeds = [hall.seed_for(n) for hall in (first, first.after([0, 0, 0])) for n in range(3)]
    assert len(set(seeds)) == 6
    assert Progressive(3, 2, seed=5).seed_for(2) == seeds[2]
    assert Progressive(3, 2).seed_for(2) != Progressive(3, 2).seed_for(2)


@pytest.mark.parametrize(
    ("tables", "games", "message"),
    [(1, 16, "2 to 30"), (31, 16, "2 to 30"), (12, 0, "1 to 50"), (12, 51, "1 to 50")],
)
def test_a_hall_has_its_limits(tables, games, message):
    with pytest.raises(SetupError, match=message):
        Progressive(tables, games)
