"""The coach's line is play that could happen, and comes from the seat's view alone."""

from random import Random

import pytest

from forty_tui.bots.continuation import can_continue, continuation
from forty_tui.bots.levels import expert_for, make_bot, rate
from forty_tui.games.cards import held
from forty_tui.games.events import StageEnded
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up

TABLES = [
    ("forty", 2, {}),
    ("forty", 4, {"pick_up_by_hand": True}),
    ("forty-five", 6, {}),
    ("forty-five", 3, {"penalties": True}),
    ("twenty-five", 5, {}),
    ("110", 4, {}),
    ("120", 4, {}),
]


def turns(game, players, options, seed=5):
    match = Match(set_up(game, players=players, options=options, seed=seed))
    bot = make_bot("regular", seed)
    while not match.finished and len(match.moves) < 70:
        if can_continue(view := match.view(match.turn)):
            yield match, view
        match.play(bot.choose(view))


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_guessed_position_looks_to_the_seat_like_the_real_one(table):
    for match, view in turns(*table, seed=6):  # In Forty, a rival calls a round.
        for state in expert_for(view.family).likely_states(view, 3, seed=1):
            assert match.rules.view(state, view.seat) == view
            cards = [card for hand in state.hands for card in held(hand)]
            assert len(cards) == len(set(cards))


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_line_begins_with_the_coachs_move_and_stays_in_the_deal(table):
    random, lengths = Random(1), []
    for match, view in turns(*table):
        if random.random() < 0.1:
            values = rate(view, 1, 0.05)
            scenes = continuation(match.rules, view, values).scenes
            real = match.rules.play(match.state, view.seat, values.choice)
            assert scenes[0].events[0] == next(real)[0].seen_by(view.seat)
            assert all(scene.view.seat == view.seat for scene in scenes)
            assert all(
                set(scene.view.hand) <= {*view.hand, getattr(view, "face_up", None)}
                for scene in scenes
            )
            lengths.append(len(scenes))
    assert max(lengths) > 2


def test_a_solved_ending_is_played_to_the_score_that_the_search_found():
    solved = [(m.rules, view) for m, view in turns("forty", 2, {}) if view.deal == view.deals]
    assert len(solved) == 10
    for rules, view in solved:
        values = rate(view, 1)
        scenes, exact = continuation(rules, view, values)
        assert exact and isinstance(scenes[-1].events[0], StageEnded)
        last_throw = [each.view for each in scenes if not isinstance(each.events[0], StageEnded)][
            -1
        ]
        facts = values.facts[values.choice]
        assert len(last_throw.piles[view.seat]) == facts.pile
        assert scenes[-1].view.scores[view.seat] == last_throw.scores[view.seat] + facts.counted
