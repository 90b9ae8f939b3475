"""Undo, the cards not seen, the last card, the dichos and the memory drill, as they are played."""

from math import inf
from random import Random

import pytest

from forty_tui.lessons.memory import MemoryDrill
from forty_tui.storage.store import Store
from forty_tui.ui.boards.board import Board
from forty_tui.ui.screens.learn.memory import MemoryScreen
from forty_tui.ui.screens.play import last_card
from tests.player.test_skills import MINE, RIVALS
from tests.players import Hasty, player_at
from tests.screens import AppWithPage, app_at, using
from tests.stacking import forty, forty_five, forty_position, play
from tests.ui.phone import LEAST, by_finger, tap
from tests.ui.test_plain import plain_app, told_at


def two_cards_left(home, **settings):
    """The 4 and the 5 of spades, in slots 1 and 2."""
    match = play(forty(MINE, RIVALS), "JS, AH, QS, KH, 6S, 7H")
    app = app_at(home, match, **settings)
    app.player._venue.workers = Hasty()
    return app


@pytest.fixture
def no_reading(monkeypatch):
    monkeypatch.setattr(last_card, "READING", 0.001)
    monkeypatch.setattr(last_card, "LATE", 1000)


async def test_undo_asks_once_and_the_table_goes_back(tmp_path):
    async with using(two_cards_left(tmp_path)) as user:
        await user.sees("Your throw")
        await user.press("o")
        await user.sees("32 cards not seen", "x4")
        await user.press("o", "d", "enter")
        await user.sees("You: “Con esta te", "Rosa: “Mucho ruido, pocas nueces”")
        await user.press("u")
        await user.sees("becomes a practice game")
        await user.press("y")
        await user.sees("practice", "Taken back: 6♠", "Your throw")
        assert "7♥" not in user.text
        await user.press("u")
        await user.sees("Taken back: Q♠", "Your throw")
        await user.press("right", "1")
        await user.until(lambda: user.moves[:3] == ["JS", "AH", "4S"])


async def test_the_last_card_plays_itself_and_a_late_key_plays_no_other(tmp_path, no_reading):
    async with using(two_cards_left(tmp_path, confirm_digits=False)) as user:
        await user.sees("Your throw")
        await user.press("2")
        await user.sees("deal 2 of 4", "Your throw")
        await user.press("1")
        await user.press_at("enter", 60)
        await user.sees("stop a second")
        assert len(user.moves) == 10
        await user.press_at("1", 2000)
        await user.until(lambda: len(user.moves) > 10)


async def test_a_late_enter_leaves_the_summary_up(tmp_path, no_reading):
    match = forty_five("2C 3C 4C 6C 7C", "4D 5D 6D 7D 8D", turned="9S")
    app = app_at(tmp_path, play(match, "2C, 4D, 3C, 5D, 4C, 6D"))
    async with using(app) as user:
        await user.sees("Your lead")
        await user.press("4")
        await user.sees("enter go on")
        board = user.app.screen.board
        summary = board.event
        await user.press_at("enter", 60)
        assert board.event is summary
        await user.press_at("enter", 2000)
        assert board.event is not summary


async def test_a_card_chosen_just_before_an_undo_is_not_played_after_it(tmp_path):
    async with using(two_cards_left(tmp_path)) as user:
        await user.sees("Your throw")
        await user.app.player.seat.undo()
        await user.app.screen.on_board_moved(Board.Moved("4S"))
        assert user.moves == ["JS", "AH", "QS", "KH"]


async def test_a_late_tap_selects_nothing(tmp_path, no_reading):
    async with using(by_finger(two_cards_left(tmp_path)), LEAST) as user:
        await user.sees("Your throw")
        await user.press("2")
        await user.sees("deal 2 of 4", "Your throw")
        await tap(user, user.app.screen.board.view.hand[0].face)
        await user.sees("stop a second")
        assert len(user.moves) == 10


@pytest.mark.parametrize("wanted", [True, False])
async def test_the_setting_or_a_selection_keeps_the_last_card(tmp_path, monkeypatch, wanted):
    monkeypatch.setattr(last_card, "READING", inf)
    async with using(two_cards_left(tmp_path, play_last_card=wanted)) as user:
        await user.sees("Your throw")
        await user.press("2")
        board = user.app.screen.board
        await user.until(lambda: board.selector.asking and len(board.view.hand) == 1)
        await user.sees("Your last card plays itself" if wanted else "Your throw")
        await user.press("right")
        user.app.screen._last_card._play()
        assert board.selector.asking


def test_a_last_card_with_two_captures_is_a_choice():
    assert forty_position("AH 3H 4H", "4C").view(0).forced_last_card is None
    assert forty_position("AH", "4C").view(0).forced_last_card == "4C"
    by_hand = forty_position("AH", "4C", options={"pick_up_by_hand": True})
    assert by_hand.view(0).forced_last_card is None


def test_older_settings_open_unchanged(tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": "fast"}')
    assert Store(tmp_path).read_settings().play_last_card
    assert (tmp_path / "settings.json").read_text() == '{"speed": "fast"}'


async def test_plain_mode_has_them_too(tmp_path):
    lines = ["unseen", "dicho", "2", "undo", "no", "hand", "undo", "yes"]
    told = await told_at(tmp_path, play(forty(MINE, RIVALS), "JS, AH"), lines)
    assert "34 cards not seen.\nAces: 3.\nTwos: 4." in told
    assert "Rosa: “¿Cuál caída, pues?”" in told
    before, after = told.split("Taken back: jack of spades.\n")
    assert "4 jack of spades" in after and before.count("practice game") == 2


def test_the_drill_counts_through_a_pack_and_a_miss_starts_another():
    drill, seen = MemoryDrill(Random(1)), []
    for streak in range(1, 7):
        seen += drill.cards
        drill.hide()
        drill.pick(4 - sum(card.rank == drill.rank for card in seen))
        assert drill.streak == streak
        drill.turn_up()
    assert len(set(seen)) == 30 and len(drill.seen) == 5
    drill.hide()
    drill.pick((drill.answer + 1) % 5)
    drill.turn_up()
    assert (drill.streak, drill.best_streak, len(drill.seen)) == (0, 6, 5)


async def test_the_drill_hides_the_cards_before_it_asks(tmp_path):
    app = by_finger(AppWithPage(player_at(tmp_path), page=lambda: MemoryScreen(Random(2))))
    async with using(app, LEAST) as user:
        await tap(user, "Ready")
        await user.sees("how many are unseen?")
        drill = user.app.screen.drill
        assert not any(card.face in user.text for card in drill.cards)
        await tap(user, f" {drill.answer} ")
        await user.sees("Right!", "Streak 1")


async def test_the_drill_in_plain_mode(tmp_path):
    app, script = plain_app(tmp_path, ["learn", "count the cards", "9", "3", ""])
    await app.run()
    assert script.told.count("from 0 to 4") == 2 and script.told.count("Streak") == 1
