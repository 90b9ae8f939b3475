"""Whether a review's accuracy ranks the levels. It takes about ten minutes."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from math import hypot
from statistics import mean, stdev

from bench.report import report
from forty_tui.bots.levels import BOTS, make_bot, rate
from forty_tui.coach.review import Review, Verdict, questions
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

FIRST_SEED = 4_000_000
GAMES = {"forty": (30, 30, 30, 30), "forty-five": (60, 500, 500, 60)}
"""For each level. The middle two lie close together in Forty Five."""


def accuracy(game, level, seed):
    """Of this level in seat 0, with regulars in the other seats."""
    match = Match(set_up(game, seed=seed))
    bot, others = make_bot(level, seed), make_bot("regular", seed)
    while match.turn is not None:
        match.play((others if match.turn else bot).choose(match.view(match.turn)))
    own = [q for q in questions(match, 0) if q.view.seat == 0 and len(q.view.legal_moves) > 1]
    verdicts = [Verdict(each, rate(each.view, each.number, each.effort)) for each in own]
    return 100 * Review(match, 0, verdicts).accuracy


def main():
    with ProcessPoolExecutor() as pool:
        for game, counts in GAMES.items():
            means, errors = {}, {}
            for level, count in zip(BOTS, counts, strict=True):
                seeds = range(FIRST_SEED, FIRST_SEED + count)
                found = list(pool.map(partial(accuracy, game, level), seeds))
                means[level], errors[level] = mean(found), stdev(found) / count**0.5
                report(f"{game}: {level} (standard error {errors[level]:.1f})", means[level], "%")
            for low, high in pairwise(BOTS):
                lead = (means[high] - means[low]) / hypot(errors[high], errors[low])
                report(f"{game}: {high} above {low}, in standard errors", lead, least=2)
