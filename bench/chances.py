"""Whether positions are won as often as they are rated. It takes about half an hour."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from bench.report import report
from forty_tui.bots.levels import rate
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

FIRST_SEED = 4_000_000
EFFORT = 0.5
TABLES = {
    ("forty", 2): 300,
    ("forty", 4): 300,
    **{("forty-five", players): 300 for players in range(2, 7)},
    ("twenty-five", 5): 300,
    ("110", 2): 100,
    ("110", 6): 100,
    ("120", 4): 200,
}
"""How many games to play at each."""
BANDS = 5


def chances_and_results(game, players, seed):
    """For each choice in a game between experts: the side's chance, and whether it won."""
    match, rated = Match(set_up(game, players=players, seed=seed)), []
    while match.turn is not None:
        view = match.view(match.turn)
        move = view.legal_moves[0]
        if len(view.legal_moves) > 1:
            values = rate(view, seed * 1000 + len(match.moves), EFFORT)
            move = values.choice
            rated.append((view.side_of(match.turn), values.chances[move]))
        match.play(move)
    return [(chance, side == match.state.winner) for side, chance in rated]


def forecasts(game, players, seed):
    """For each band of chances in one game: how many, their sum, and those won."""
    sums = np.zeros((BANDS, 3))
    for chance, won in chances_and_results(game, players, seed):
        sums[min(int(chance * BANDS), BANDS - 1)] += 1, chance, won
    return sums


def main():
    with ProcessPoolExecutor() as pool:
        for (game, players), games in TABLES.items():
            seeds = range(FIRST_SEED, FIRST_SEED + games)
            found = np.array(list(pool.map(partial(forecasts, game, players), seeds)))
            for count, rated, won in found.transpose(1, 2, 0):
                share = won.sum() / count.sum()
                # The positions of one game share its result, so the error goes by games.
                error = np.linalg.norm(won - share * count) / count.sum()
                what = f"{game} for {players}: rated {rated.sum() / count.sum():.1%}"
                report(f"{what}, won (standard error {100 * error:.1f})", 100 * share, "%")
