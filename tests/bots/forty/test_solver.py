from collections import Counter
from math import exp
from random import Random

import pytest

from forty_tui.bots.forty import solver
from forty_tui.bots.forty.solver import Solver
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty, play


def worths(match, state, side):
    """The yardstick's own formula, over every line by the rules."""
    found = {}
    for move in match.rules.view(state, state.turn).legal_moves:
        *_, (_, after) = match.rules.play(state, state.turn, move)
        if after.turn is not None:
            found[move] = (max if after.turn == side else min)(worths(match, after, side).values())
        elif after.winner is not None:
            found[move] = float(after.winner == side)
        else:
            lead = after.scores[side] - after.scores[1 - side]
            found[move] = 1 / (1 + exp(-lead / (3 + 0.17 * (40 - max(after.scores)))))
    return found


@pytest.mark.parametrize("seed", range(8))
def test_with_the_hands_known_it_makes_a_best_throw(seed):
    match, random = Match(set_up("forty", seed=seed, scores=(2 * seed, 10))), Random(seed)
    for _ in range(33):
        match.play(random.choice(match.view(match.turn).legal_moves))
    found = worths(match, match.state, match.turn)
    assert found[Solver(0).choose(match.view(match.turn))] == pytest.approx(max(found.values()))


def test_a_rank_that_did_not_fall_is_dealt_less_often(monkeypatch):
    dealt, draw = Counter(), solver.draw

    def noting(shapes, *rest):
        picks, total = draw(shapes, *rest)
        dealt.update(queens=shapes[picks, 8].sum(), kings=shapes[picks, 9].sum(), hands=len(picks))
        return picks, total

    monkeypatch.setattr(solver, "draw", noting)
    Solver(0).choose(play(forty("QS KS 2S 3S 4S", "AH 2H 3H 6H 7H"), "QS, 7H").view(0))
    assert dealt["hands"] == 100 and 0 < dealt["queens"] < dealt["kings"] / 4
