"""Fit the correction to the chances at one table of the Forty Five family, from experts' games.

Use it only where `make bench ONLY=chances` shows a need. It takes some minutes:
python -m scripts.fit_calibration twenty-five 5
"""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from bench.chances import chances_and_results
from forty_tui.bots.forty_five import calibration

SEEDS = range(100, 700)
NEARLY_CERTAIN = 0.005


def fit_line(chances, won):
    """The slope and the shift in log odds that best foretell the results, by Newton's method."""
    open_ = abs(chances - 0.5) < 0.5 - NEARLY_CERTAIN
    chances, won, line = chances[open_], won[open_], np.zeros(2)
    inputs = np.c_[np.log(chances / (1 - chances)), np.ones(len(chances))]
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-inputs @ line))
        line += np.linalg.solve(
            inputs.T * fitted * (1 - fitted) @ inputs, inputs.T @ (won - fitted)
        )
    return line


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("players", type=int)
    asked, lines = parser.parse_args(), calibration.lines()
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(chances_and_results, asked.game, asked.players), SEEDS)
        slope, shift = fit_line(*np.array([row for game in games for row in game]).T)
    # The games were rated with the line so far.
    old_slope, old_shift = lines.get(table := f"{asked.game} {asked.players}", (1, 0))
    lines[table] = [round(slope * old_slope, 3), round(slope * old_shift + shift, 3)]
    rows = (f'  "{key}": {json.dumps(line)}' for key, line in lines.items())
    calibration.FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
