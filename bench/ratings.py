"""How many games the ratings need, to put players of known strength in order.

Winners are drawn by lot, with the odds that the arena measured between the levels.
"""

from itertools import chain, combinations
from math import exp
from random import Random
from statistics import mean

from bench.report import report
from forty_tui.club.records.ratings import (
    ARENA,
    EXPERT,
    REGULAR,
    SETTLED_RIVALS,
    Rating,
    after_game,
    edge,
)
from forty_tui.games.registry import GAMES

STRENGTHS = [1300, 1500, 1700] * 8
"""A step is the gap between the regular bot and the expert."""
CLUBS = 20
GAMES_EACH = 5, 10, 20, 50, 100, 200, 400


def rounds(game, random):
    """In each, everyone plays one game at a table drawn by lot. Yields the ratings."""
    players = GAMES[game].usual_players
    sides, ratings = GAMES[game].sides[players], [Rating(rivals=SETTLED_RIVALS)] * len(STRENGTHS)
    per_point = edge(game, ARENA[game][0]) / (EXPERT - REGULAR)
    while True:
        order = random.sample(range(len(ratings)), len(ratings))
        for start in range(0, len(order) - players + 1, players):
            table = [order[start : start + players][side::sides] for side in range(sides)]
            odds = [exp(per_point * sum(STRENGTHS[n] - REGULAR for n in side)) for side in table]
            (winner,) = random.choices(range(sides), odds)
            after = after_game(game, [[ratings[n] for n in side] for side in table], winner)
            for n, rating in zip(chain(*table), chain(*after), strict=True):
                ratings[n] = rating
        yield ratings


def pairs_in_order(ratings):
    """The share of the pairs of unequal players in which the stronger is rated higher."""
    players = sorted(zip(STRENGTHS, ratings, strict=True))
    return mean(low.mean < high.mean for (a, low), (b, high) in combinations(players, 2) if a < b)


def main():
    for game in ("forty", "forty-five"):
        clubs = [rounds(game, Random(seed)) for seed in range(CLUBS)]
        for games in range(1, max(GAMES_EACH) + 1):
            found = list(map(next, clubs))
            if games in GAMES_EACH:
                settled = mean(not each.provisional for club in found for each in club)
                what = f"{game}, {games} games each, {settled:.0%} settled: pairs in order"
                report(what, 100 * mean(map(pairs_in_order, found)), "%")
