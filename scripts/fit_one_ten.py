"""Find SWING for bots/one_ten/chances.py: the value that best foretells games between regulars.

It takes a few minutes: python scripts/fit_one_ten.py
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from forty_tui.bots.levels import make_bot
from forty_tui.bots.one_ten.chances import standing
from forty_tui.games.match import Match
from forty_tui.games.one_ten.rules import OneTen
from forty_tui.games.setup import set_up

GAMES = 600
SWINGS = np.arange(2, 7, 0.1)


def scores_and_winner(players, seed):
    """A row for each hand of one game: the scores before it, and then the game's winner."""
    match, bot, hands = Match(set_up("110", players=players, seed=seed)), make_bot("regular", 0), {}
    while match.turn is not None:
        view = match.view(match.turn)
        hands[view.hand_number] = view.opening_scores
        match.play(bot.choose(view))
    return [(*scores, match.state.winner) for scores in hands.values()]


def likelihood(scores, winners, swing):
    return np.log(standing(scores, OneTen.target, swing)[winners, np.arange(len(winners))]).sum()


def main():
    with ProcessPoolExecutor() as pool:
        for players in OneTen.sides:
            games = pool.map(partial(scores_and_winner, players), range(GAMES))
            rows = np.vstack(list(games)).T
            best = max(SWINGS, key=partial(likelihood, rows[:-1], rows[-1]))
            print(f"{players} players: {best:.1f}")


if __name__ == "__main__":
    main()
