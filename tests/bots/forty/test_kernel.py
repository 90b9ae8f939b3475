from dataclasses import replace
from itertools import product
from random import Random
from typing import get_args

import numpy as np
import pytest

from bench.kernel_forty import positions_of
from forty_tui.bots.forty import heuristics, kernel, styles
from forty_tui.bots.forty.history import History, observed
from forty_tui.bots.forty.observation import Throws, observe
from forty_tui.games.forty.events import Gathered, Thrown
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.scoring import count_pile
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up


def house_rules(seed):
    random = Random(seed)
    return {
        name: random.choice(get_args(field.annotation) or (False, True))
        for name, field in FortyOptions.model_fields.items()
        if name != "games_to_win"
    }


def turns(seed):
    """A game under mixed house rules, before each throw. The caller makes the throw."""
    players, scores = 2 + 2 * (seed % 2), [(0, 0), (28, 24), (38, 34)][seed % 3]
    options = house_rules(seed)
    match = Match(set_up("forty", players=players, seed=seed, options=options, scores=scores))
    while not match.finished:
        yield match, match.view(match.turn)


def throws_at(match):
    view = match.view(match.turn)
    ways = np.array([kernel.way_of(throw) for throw in view.choices])
    return Throws(view.options, observe(positions_of(match.state), view.seat).take(0 * ways), ways)


def test_the_kernel_follows_the_rules_throw_for_throw():
    falls_on_rounds = 0
    for seed in range(48):
        random = Random(seed)
        for match, view in turns(seed):
            before = positions_of(match.state)
            _, ways = kernel.legal(view.options, before.hands[view.seat], before.table)
            assert set(ways) == set(map(kernel.way_of, view.choices))

            throw = random.choice([throw for throw in view.choices if throw.fall] or view.choices)
            after = kernel.throw(view.options, before, view.seat, np.array([kernel.way_of(throw)]))
            match.play(throw.move)
            steps = match.steps[match.move_starts[-1] :]
            event, state = [step for step in steps if isinstance(step[0], Thrown | Gathered)][-1]
            falls_on_rounds += event.throw.on_round > 0
            assert without_suits(after) == without_suits(positions_of(state))
    assert falls_on_rounds


def without_suits(positions):
    hands, unthrown = (
        kernel.size(cards[..., None] & kernel.OF_RANK)
        for cards in (positions.hands, positions.unthrown)
    )
    return [
        field.tolist()
        for field in positions._replace(hands=hands, unthrown=unthrown, clues=0 * positions.clues)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_the_kernel_counts_as_the_rules_do(seed):
    options, dealer = FortyOptions(**house_rules(seed)), seed % 4
    sizes = (0, 12, 19, 20, 21, 28)
    cases = product((0, 28, 30, 38), (10, 36, 38), sizes, sizes)
    cases = np.array([case for case in cases if sum(case[2:]) <= 40])
    found = kernel.counted(options, cases.T[:2], cases.T[2:], dealer)
    for side in (0, 1):
        assert found[side].tolist() == [
            count_pile(
                options, case[side], case[2 + side], case[3 - side], side != dealer % 2
            ).score
            for case in cases.tolist()
        ]


@pytest.mark.parametrize("seed", range(6))
def test_two_of_the_styles_throw_as_the_heuristics_do(seed):
    for match, view in turns(seed):
        for style, heuristic in (
            (styles.BEGINNER, heuristics.beginner),
            (styles.REGULAR, heuristics.regular),
        ):
            utility = styles.utility(throws_at(match), np.array(style))
            liked = np.array(view.legal_moves)[utility > utility.max() - 0.001]
            assert list(liked) == heuristic(view)
        match.play(liked[0].item())


def test_a_throw_hints_at_its_rank_and_at_what_was_passed_over():
    def ranks(*heights):
        return sum(1 << height - 1 for height in heights)

    # A six is laid on an ace and a three, of which the three has just been thrown.
    found = kernel.clue(ranks(1, 3), last=2, way=5)
    assert [found >> 10 * kind & 1023 for kind in range(3)] == [ranks(6), ranks(3), ranks(1, 3, 4)]
    assert kernel.clue(ranks(1, 3), last=2, way=2) == ranks(3)


@pytest.mark.parametrize("seed", range(4))
def test_a_past_throw_is_seen_as_it_was_when_it_was_made(seed):
    random, seen = Random(seed), []
    for match, view in turns(3 * seed):
        if not view.throws[(view.deal - 1) * 5 * view.players :]:
            now = positions_of(match.state)
        history = History(view)
        assert history.clues == now.clues[:, 0].tolist()
        if seen and view.throws:
            then = observed(history.throws[-1:], [seen[-1].hand])
            for field in ("table", "last", "piles", "called", "clues"):
                assert getattr(then, field).tolist() == getattr(seen[-1], field).tolist()
        throw = random.choice(view.choices)
        seen.append(observe(now, view.seat))
        now = kernel.throw(view.options, now, view.seat, np.array([kernel.way_of(throw)]))
        match.play(throw.move)


def test_a_game_that_is_won_scores_no_more():
    match, view = next(turns(0))
    won = positions_of(replace(match.state, scores=(38, 40)))
    way = np.array([kernel.way_of(view.choices[0])])
    fallen = kernel.throw(view.options, won._replace(table=1 << way, last=way), 0, way)
    assert kernel.counted(view.options, fallen.scores, np.array([[25], [15]]), 1).tolist() == [
        [38],
        [40],
    ]
