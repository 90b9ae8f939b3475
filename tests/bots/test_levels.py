import pytest

from forty_tui import Game, make_bot
from forty_tui.bots.levels import BOTS, BuiltInBot
from forty_tui.games.registry import GAMES


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(
    ("name", "players"), [(name, count) for name in GAMES for count in GAMES[name].sides]
)
def test_a_bot_plays_whole_games_and_a_fresh_one_repeats_its_choice(name, players, level):
    rules = GAMES[name]
    # The expert starts near the end to save time, and the random bidder lest it sink for ever.
    start = rules.target - 10 if level in ("expert", "random") else 0
    game = Game(name, players=players, seed=0, scores=[start] * rules.sides[players])
    while game.turn is not None:
        assert len(game.moves) < 3000
        view = game.view(game.turn)
        move = BuiltInBot(level, 0, effort=0.05).choose(view)
        assert move in view.legal_moves
        if len(game.moves) < 12:
            assert move == BuiltInBot(level, 0, effort=0.05).choose(view)
        game.play(move)


def test_a_wrong_bot_is_named():
    with pytest.raises(ValueError, match=r"'wizard'\. Choose from: random, beginner, regular"):
        make_bot("wizard")
    with pytest.raises(ValueError, match="A seed is a whole number"):
        make_bot("random", seed="7")
    with pytest.raises(ValueError, match="no move to make"):
        make_bot("random").choose(Game("forty", seed=1).view(1))


@pytest.mark.parametrize(("better", "worse"), [("beginner", "random"), ("regular", "beginner")])
def test_each_level_beats_the_one_below_at_forty(better, worse):
    wins = 0
    for seed in range(40):
        game, side = Game("forty", seed=seed), seed % 2
        bots = {side: make_bot(better, seed), 1 - side: make_bot(worse, seed)}
        while game.turn is not None:
            game.play(bots[game.turn].choose(game.view(game.turn)))
        wins += game.winner == side
    assert wins >= 28


@pytest.mark.parametrize("given", [None, "5H", Game("forty")])
def test_a_bot_refuses_what_is_not_a_view(given):
    with pytest.raises(ValueError, match="from a seat's view"):
        make_bot("regular").choose(given)
