"""The last deal for two, against a search of every line by the rules themselves."""

from random import Random

from forty_tui.bots.forty.expert import rate
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.bots.forty.test_kernel import house_rules

WIN, PLAY_ON, LOSS = 1, 0, -1


def results(match, state, side):
    """For each legal move, how the pack ends for this side with best play."""
    found = {}
    for move in match.rules.view(state, state.turn).legal_moves:
        *_, (_, after) = match.rules.play(state, state.turn, move)
        if after.turn is None:
            found[move] = {None: PLAY_ON, side: WIN}.get(after.winner, LOSS)
        else:
            found[move] = (max if after.turn == side else min)(results(match, after, side).values())
    return found


def endings(seed):
    random = Random(seed)
    scores = [random.randrange(18, 32, 2) for _ in range(2)]
    match = Match(set_up("forty", seed=seed, scores=scores, options=house_rules(seed)))
    while match.turn is not None and match.decks_dealt == 1:
        view = match.view(match.turn)
        if view.deal == 4 and sum(view.hand_sizes) <= 7:
            yield match, view, results(match, match.state, match.turn)
        match.play(random.choice(view.legal_moves))


def against_random_throws(match, state, side):
    found = {}
    for move in match.rules.view(state, state.turn).legal_moves:
        *_, (_, after) = match.rules.play(state, state.turn, move)
        later = [after.winner != 1 - side]
        if after.turn is not None:
            later = against_random_throws(match, after, side).values()
        found[move] = max(later) if after.turn == side else sum(later) / len(later)
    return found


def test_a_forced_result_is_never_missed_and_in_a_lost_game_the_rival_is_given_room_to_err():
    at_stake = swindles = 0
    for match, view, truth in (each for seed in range(60) for each in endings(seed)):
        values = rate(view, 0, 0.01)
        seen = {move: {1: WIN, 0: LOSS}.get(each, PLAY_ON) for move, each in values.chances.items()}
        assert values.exact and seen == truth
        assert truth[values.choice] == max(truth.values())
        at_stake += len(set(truth.values())) > 1
        if set(truth.values()) == {LOSS}:
            hopes = against_random_throws(match, match.state, view.seat)
            assert bool(hopes[rate(view, 0).choice]) == any(hopes.values())
            swindles += any(hopes.values()) and not all(hopes.values())
    assert at_stake > 10 and swindles
