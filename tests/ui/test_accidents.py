"""A key or a click that was meant for something else plays no card."""

import pytest
from textual import events

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.storage.store import Store
from tests.screens import app_at, using
from tests.stacking import forty, forty_five, forty_five_deck, play, saved_game

MINE, RIVALS = "4S 5S 6S JS QS", "AH 2H 3H 7H KH"


async def tap_enter(user, times, every):
    for n in range(times):
        await user.press_at("enter", n * every)
    return (times - 1) * every


@pytest.mark.parametrize("every", [1 / 30, 0.5, 0.8])
async def test_a_run_of_enters_that_began_in_a_pause_never_plays(tmp_path, every):
    match = Match(set_up("45", seed=11))
    async with using(app_at(tmp_path, match, speed="slow")) as user:
        await user.sees("enter skip")
        await user.until(lambda: user.app.player.seat.has_turn)
        before = len(user.moves)
        last = await tap_enter(user, 40, every)
        await user.sees("Your turn: stop a second")
        assert len(user.moves) == before
        await user.press_at("enter", last + 1.1)
        await user.until(lambda: len(user.moves) > before)


async def test_selecting_a_card_ends_the_run(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS), speed="slow")) as user:
        await user.sees("enter skip")
        await user.press("enter")
        await user.sees("Your throw")
        await user.press("right", "enter")
        await user.until(lambda: user.moves[:1] == ["5S"])


async def test_a_second_enter_at_home_or_in_the_menu_does_not_reach_the_hand(tmp_path):
    saved_game(tmp_path / "saves/a.json", moves=2)
    async with using(app_at(tmp_path)) as user:
        await user.sees("Continue")
        await user.press_at("enter", 60)
        await user.sees("Your throw")
        await user.press_at("enter", 60.5)
        await user.sees("stop a second")
        await user.press("right", "escape")
        await user.sees("Back to the table")
        await user.press_at("enter", 70)
        await user.sees("Your throw")
        await user.press_at("enter", 70.5)
        await user.sees("stop a second")
        assert len(user.moves) == 2


@pytest.mark.parametrize("again", ["5", "enter"])
async def test_a_digit_that_is_another_cards_rank_only_selects(tmp_path, again):
    async with using(app_at(tmp_path, Match(set_up("forty", seed=11)))) as user:
        await user.sees("Your throw")
        await user.press("5")
        await user.sees("Slot 5 is K♥, not 5♥. Press 5 again, or Enter")
        assert user.moves == []
        await user.press(again)
        await user.until(lambda: user.moves[:1] == ["KH"])


async def test_such_a_digit_plays_at_once_if_the_card_of_its_rank_may_not_be_played(tmp_path):
    match = Match(
        set_up("forty-five", players=2, dealer=0, seed=0),
        [forty_five_deck("KD 3C 4C 6C 7C", "8D 7D 6D 2H 3H", turned="9S")],
    )
    async with using(app_at(tmp_path, play(match, "KD"))) as user:
        await user.sees("Your play")
        await user.press("3")
        await user.until(lambda: user.moves[1:2] == ["8D"])


async def test_the_setting_lets_such_a_digit_throw_at_once(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.click("Settings")
        await user.sees("Your name")
        await user.press("up", "left")
        await user.until(lambda: not Store(tmp_path).read_settings().confirm_digits)
    async with using(app_at(tmp_path, Match(set_up("forty", seed=11)))) as user:
        await user.sees("Your throw")
        await user.press("5")
        await user.until(lambda: user.moves[:1] == ["KH"])


def test_a_twin_of_the_same_rank_matters_only_where_suits_do():
    view = forty("AS 2S 2D 6S 7S", RIVALS).view(0)
    assert view.named_by_slot_of(view.slots[1]) is None
    view = forty_five("KS 2S 2H 6C 7D", "4H 5H 6H 7H 8H", turned="9S").view(0)
    assert view.slots[1] == "2S"
    assert view.named_by_slot_of(view.slots[1]) == "2H"


async def click(user, text, chain=1):
    """As a server gets it: with no movement of the mouse before."""
    x, y = user.find(text)
    widget, region = user.app.get_widget_at(x, y)
    where = (x - region.x, y - region.y, 0, 0)
    widget.post_message(events.Click(widget, *where, 1, *[False] * 3, x, y, chain=chain))
    await user.pilot.pause(0.05)


@pytest.mark.parametrize("chain", [1, 2])
async def test_a_click_selects_and_a_click_on_the_selected_card_plays(tmp_path, chain):
    async with using(app_at(tmp_path, forty(MINE, RIVALS))) as user:
        await user.sees("Your throw")
        await click(user, "♠Q")
        await user.sees("Q♠ takes nothing")
        assert user.moves == []
        await click(user, "♠Q", chain)
        await user.until(lambda: user.moves[:1] == ["QS"])


async def test_a_click_selects_a_capture_before_it_makes_it(tmp_path):
    match = play(forty("AS 4S 4D JS QS", "3H KH 2H 6H 7H"), "4S, 3H, AS, KH")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("you choose")
        await click(user, "♦4")
        await click(user, "2 A♠+3♥")
        await user.sees("[2 A♠+3♥]")
        assert len(user.moves) == 4
        await click(user, "2 A♠+3♥")
        await user.until(lambda: user.moves[4:5] == ["4DxAS+3H"])


async def test_a_double_click_that_began_on_something_else_plays_no_card(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS))) as user:
        await user.sees("4♠ takes nothing")
        await click(user, "♠4", chain=2)
        assert user.moves == []
        await click(user, "♠4")
        await user.until(lambda: user.moves[:1] == ["4S"])


async def test_an_enter_straight_after_a_digit_does_not_play_the_next_turn(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS))) as user:
        await user.sees("Your throw")
        await user.press_at("1", 60)
        await user.sees("Rosa: ", "Your throw")
        await user.press_at("enter", 60.2)
        await user.sees("stop a second")
        assert len(user.moves) == 2


async def test_a_nudge_of_the_mouse_does_not_end_a_run(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS), speed="slow")) as user:
        await user.sees("enter skip")
        await user.press_at("enter", 60)
        await user.sees("Your throw")
        await user.pilot.hover(offset=user.find("♠Q"))
        await user.sees("Q♠ takes nothing")
        await user.press_at("enter", 60.5)
        await user.sees("stop a second")
        assert user.moves == []
