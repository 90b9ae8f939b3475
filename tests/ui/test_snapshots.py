"""Whole screens. After a deliberate change: pytest tests/ui --snapshot-update"""

import pytest

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.screens import User, app_at
from tests.stacking import play_at_random


def under_way(game, players, moves):
    match = play_at_random(Match(set_up(game, players=players, seed=5)), moves=moves)
    while match.turn != 0:
        play_at_random(match, moves=1)
    return match


def showing(text):
    async def wait(pilot):
        await User(pilot).sees(text)

    return wait


def test_home(snap_compare, tmp_path):
    assert snap_compare(app_at(tmp_path), run_before=showing("Play Forty"))


@pytest.mark.parametrize(
    ("game", "players", "size"),
    [("forty", 2, (80, 24)), ("forty", 4, (140, 45)), ("forty-five", 6, (80, 24))],
    ids=["forty", "forty-large", "forty-five"],
)
def test_board(snap_compare, tmp_path, game, players, size):
    app = app_at(tmp_path, under_way(game, players, 46))
    assert snap_compare(app, terminal_size=size, run_before=showing("←→ select"))
