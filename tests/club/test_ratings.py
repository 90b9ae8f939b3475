from itertools import islice
from random import Random

import pytest

from bench.ratings import pairs_in_order, rounds
from forty_tui.club.records.ratings import ARENA, Rating, after_game, bot_rating
from forty_tui.games.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_bots_who_win_as_they_do_in_the_arena_keep_their_ratings(game):
    players = GAMES[game].usual_players
    sides = GAMES[game].sides[players]
    for share, levels in zip(
        ARENA[game], (("expert", "regular"), ("regular", "beginner")), strict=True
    ):
        one, others = (bot_rating(game, level)._replace(spread=10) for level in levels)
        table = [[one] * (players // sides), *[[others] * (players // sides)] * (sides - 1)]
        gain, loss = (after_game(game, table, side)[0][0].mean - one.mean for side in (0, 1))
        assert loss / (loss - gain) == pytest.approx(share, abs=0.03)


def test_a_rating_is_provisional_for_longer_where_there_is_more_luck():
    def games_to_settle(game, sides, each):
        rating, random = Rating(rivals=3), Random(1)
        while rating.provisional:
            others = bot_rating(game, "regular")
            table = [[rating, *[others] * (each - 1)], *[[others] * each] * (sides - 1)]
            rating = after_game(game, table, random.randrange(sides))[0][0]
        return rating.games

    assert games_to_settle("forty", 2, 1) == 10 and 40 < games_to_settle("forty-five", 3, 2) < 200


def test_ratings_come_to_put_players_of_known_strength_in_order():
    found = list(map(pairs_in_order, islice(rounds("forty", Random(1)), 60)))
    assert found[0] < 0.85 and found[-1] > 0.95
