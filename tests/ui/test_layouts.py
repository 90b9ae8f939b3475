"""Where things lie on the screen, at several sizes of window."""

import pytest

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.ui.screens.play.replay import ReplayScreen
from tests.players import record_of, replay_of
from tests.screens import app_at, using
from tests.stacking import play_at_random


def at_my_turn(game, moves=0, **setup):
    match = play_at_random(Match(set_up(game, seed=5, **setup)), moves=moves)
    while match.turn != 0:
        play_at_random(match, moves=1)
    return match


@pytest.mark.parametrize(
    ("setup", "named"),
    [
        ({}, "classic"),
        ({"preset": "quito"}, "quito"),
        ({"options": {"falla": True}}, "falla"),
        (
            {"options": {"falla": True, "two_for_dealing": True, "games_to_win": 2}},
            "house rules",
        ),
        ({"preset": "quito", "options": {"zapateria": True}}, "quito, zapatería"),
    ],
)
async def test_the_header_names_the_rules_in_force(tmp_path, setup, named):
    async with using(app_at(tmp_path, at_my_turn("forty", **setup)), (84, 24)) as user:
        await user.sees("Your throw")
        assert f" · {named} " in user.text.splitlines()[0].lower()


async def test_in_a_large_window_the_rivals_sit_on_each_side_of_the_ranks(tmp_path):
    async with using(app_at(tmp_path, at_my_turn("forty", players=4)), (140, 45)) as user:
        await user.sees("Your throw")
        felt = [row[:104] for row in user.text.splitlines()[1:]]
        left, across, right = (user.table.record.seats[seat].name for seat in (3, 2, 1))
        first_rank = next(y for y, row in enumerate(felt) if "╭───────╮" in row)
        assert across in "".join(felt[:first_rank])
        assert any(left in row[:28] and right in row[76:] for row in felt[first_rank:])


@pytest.mark.parametrize("game", ["forty", "forty-five"])
async def test_the_table_grows_in_a_tall_narrow_window(tmp_path, game):
    async with using(app_at(tmp_path, at_my_turn(game)), (80, 50)) as user:
        await user.sees("←→ select")
        assert "╭───────╮" in user.text


async def test_a_replay_leaves_a_gap_between_the_cards_of_an_open_hand(tmp_path):
    app, match = app_at(tmp_path), play_at_random(Match(set_up("forty-five", seed=5)))
    async with using(app) as user:
        replay = replay_of(app.player, record_of(app.player, match))
        screen = ReplayScreen(replay)
        await app.push_screen(screen)
        await user.press("o")
        await user.until(lambda: screen.board.hands)
        await user.sees(*(" ".join(c.face for c in hand[:4]) for hand in screen.board.hands[1:]))


async def test_the_pile_is_labelled_by_rank_and_suit(tmp_path):
    async with using(app_at(tmp_path, at_my_turn("forty"))) as user:
        await user.sees("Your throw")
        await user.press("c")
        await user.sees("Your pile")
        rows = [" ".join(row.split()) for row in user.text.splitlines()]
        assert any("A 2 3 4 5 6 7 J Q K" in row for row in rows)
        assert all(any(f"{suit} · · ·" in row for row in rows) for suit in "♠♥♣♦")


async def test_home_in_spanish_spells_cuarenta_even_upright(tmp_path):
    async with using(app_at(tmp_path, language="es"), (44, 36)) as user:
        await user.until(lambda: "CUARENTA" in user.text.replace(" ", ""))


async def test_home_in_spanish_deals_quito_rules_for_four_at_once(tmp_path):
    async with using(app_at(tmp_path, language="es")) as user:
        await user.click("Cuarenta en parejas")
        await user.sees("Cartones")
        setup = user.table.record.match.setup
        assert (setup.players, setup.options) == (4, set_up("forty", preset="quito").options)
