"""Whether a review's accuracy ranks the levels. It takes about three minutes."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from math import hypot
from statistics import mean, stdev

from bench.report import report
from forty_tui.bots.levels import BOTS, make_bot, rate
from forty_tui.coach.doubt import efforts, settled
from forty_tui.coach.review import Review, Verdict, questions
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

FIRST_SEED = 4_000_000
GAMES = {"forty": (20, 20, 20, 20), "forty-five": (40, 250, 250, 40)}
"""For each level. The middle two lie close together in Forty Five."""


def accuracy(game, level, seed):
    """Of this level in seat 0, with regulars in the other seats."""
    match = Match(set_up(game, seed=seed))
    bot, others = make_bot(level, seed), make_bot("regular", seed)
    while match.turn is not None:
        match.play((others if match.turn else bot).choose(match.view(match.turn)))
    return 100 * Review(match, 0, [*map(judged, questions(match, 0, scope="slips"))]).accuracy


def judged(question):
    for effort in efforts(question):
        verdict = Verdict(question, rate(question.view, question.number, effort))
        if settled(verdict, effort):
            break
    return verdict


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
