"""Matches of several games: chicas in Forty, and rubbers in the others."""

from itertools import pairwise

import pytest

from forty_tui.games.events import Cut, Dealt, Won
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up, set_up_again
from tests.stacking import forty_deck, happened, play_at_random


@pytest.mark.parametrize("game", GAMES)
def test_each_game_starts_from_nothing_with_the_next_dealer(game):
    setup = set_up(game, players=4, seed=1, options={"games_to_win": 3}, scores=(20, 10))
    match = play_at_random(Match(setup))
    winners = [won.side for won in happened(match, Won)]
    assert winners.count(match.state.winner) == 3 and winners[-1] == match.state.winner
    assert match.state.games_won == (winners.count(0), winners.count(1))
    assert len(happened(match, Cut)) == match.rules.cuts_for_deal
    for (event, ended), (following, begun) in pairwise(match.steps):
        if isinstance(event, Won):
            assert following == Dealt((ended.dealer + 1) % 4, 1)
            assert (ended.winner, begun.scores) == (None, (0, 0))


def test_a_mesa_can_be_won_without_a_throw():
    four, plain = "5S 5H 5C 5D KS", "AS 2S 3S 4S JS"
    decks = [forty_deck(four, plain), forty_deck(plain, four)]
    match = Match(set_up("forty", preset="quito"), decks)
    assert (match.moves, match.state.games_won, match.state.winner) == ([], (2, 0), 0)


def test_a_rubber_is_three_games_and_so_is_the_next():
    assert set_up_again(set_up("45", preset="rubber")).options.games_to_win == 3


@pytest.mark.parametrize("sides", [2, 3, 5])
def test_the_winners_take_the_two_euro_of_each_loser(sides):
    assert (
        GAMES["forty-five"].winnings(sides, won=True),
        GAMES["forty-five"].winnings(sides, won=False),
    ) == (2 * (sides - 1), -2)
