"""Whether the coach's figures mean something. It takes some minutes."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from statistics import mean, stdev

from bench.report import report
from forty_tui.bots.levels import BOTS, make_bot, rate
from forty_tui.coach.review import Review, Verdict, questions
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

FIRST_SEED = 2_000_000
GAMES_FOR_CHANCES = 150
GAMES_FOR_ACCURACY = {"forty": 8, "forty-five": 120}
"""The levels lie much closer together in Forty Five."""


def forecasts(game, seed):
    """Each rating in a game between experts, and whether that side went on to win."""
    match, rated = Match(set_up(game, seed=seed)), []
    while match.turn is not None:
        view = match.view(match.turn)
        move = view.legal_moves[0]
        if len(view.legal_moves) > 1:
            ratings = rate(view, seed + len(match.moves), 0.5)
            move = ratings.choice
            rated.append((view.side_of(match.turn), ratings.chances[move]))
        match.play(move)
    return [(chance, side == match.state.winner) for side, chance in rated]


def accuracy(game, level, seed):
    match, bot, rival = (
        Match(set_up(game, seed=seed)),
        make_bot(level, seed),
        make_bot("regular", 0),
    )
    while match.turn is not None:
        match.play((rival if match.turn else bot).choose(match.view(match.turn)))
    own = [each for each in questions(match, 0) if each.view.seat == 0]
    verdicts = [Verdict(each, rate(each.view, each.number, each.effort)) for each in own]
    return Review(match, 0, verdicts).accuracy


def main():
    with ProcessPoolExecutor() as pool:
        for game in ("forty", "forty-five"):
            seeds = range(FIRST_SEED, FIRST_SEED + GAMES_FOR_CHANCES)
            rated = [pair for one in pool.map(forecasts, repeat(game), seeds) for pair in one]
            for centre in (10, 30, 50, 70, 90):
                won = [won for chance, won in rated if abs(100 * chance - centre) <= 10]
                report(
                    f"{game}: {len(won)} positions rated {centre}±10%, won", 100 * mean(won), "%"
                )
            for level in BOTS:
                games = seeds[: GAMES_FOR_ACCURACY[game]]
                found = list(pool.map(accuracy, repeat(game), repeat(level), games))
                error = 100 * stdev(found) / len(found) ** 0.5
                report(
                    f"{game}: accuracy of {level} (standard error {error:.1f})",
                    100 * mean(found),
                    "%",
                )
