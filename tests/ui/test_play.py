"""What is the same at every table."""

import errno

import pytest

from forty_tui import Game
from forty_tui.games.events import Won
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.storage.store import Store
from tests.screens import app_at, using
from tests.stacking import forty

MINE, RIVALS = "4S 5S 6S JS QS", "AH 2H 3H 7H KH"


async def play_to_the_end(user):
    screen = user.app.screen
    board = screen.board
    while not isinstance(board.event, Won):
        await user.until(lambda: board.selector.asking or screen.pacer.waiting)
        if board.selector.asking and board.view.calls:
            await user.press("1")
        elif board.selector.asking and board.view.takes_several:
            await user.press(*map(str, range(4, len(board.view.hand) + 1)), "enter")
        elif board.selector.asking:
            view = board.view
            slot = next(n for n, card in enumerate(view.slots, 1) if card and view.moves_with(card))
            await user.press("1" if board.selector.choosing else str(slot))
        elif not isinstance(board.event, Won):
            await user.press("enter")


@pytest.mark.parametrize(
    ("game", "players"),
    [("forty", 2), ("forty", 4), ("forty-five", 6), ("twenty-five", 5), ("120", 4)],
)
async def test_a_whole_game_by_keys(tmp_path, game, players):
    async with using(app_at(tmp_path, Match(set_up(game, players=players, seed=4)))) as user:
        await play_to_the_end(user)
        await user.sees("Game over", "play again")
        winner = user.table.record.match.state.winner
    (path,) = Store(tmp_path).paths()
    assert Game.load(path).winner == winner is not None


async def test_a_win_offers_the_next_level_and_the_choice_is_remembered(tmp_path):
    async with using(app_at(tmp_path, forty("7S 7H 7C 7D AS", "2S 3S 4S 5S 6S"))) as user:
        await user.sees("You win!", "Four of a kind wins", "move up to regular")
        await user.press("n")
        await user.sees("regular rivals", "deal 1 of 4")
    assert Store(tmp_path).read_settings().for_game("forty").level == "regular"


async def test_a_doubled_key_moves_up_by_one_level_only(tmp_path):
    async with using(app_at(tmp_path, forty("7S 7H 7C 7D AS", "2S 3S 4S 5S 6S"))) as user:
        await user.sees("move up to regular")
        await user.burst("n", "n")
        await user.sees("deal 1 of 4")
        assert user.app.player.seat.rivals == "regular"


async def test_a_loss_offers_only_another_game(tmp_path):
    async with using(app_at(tmp_path, forty("2S 3S 4S 5S 6S", "7S 7H 7C 7D AS"))) as user:
        await user.sees("Rosa wins")
        assert "move up" not in user.text
        await user.click("enter  play again")
        await user.until(lambda: len(Store(tmp_path).paths()) == 2)
        await user.sees("beginner rivals", "deal 1 of 4")


async def test_keys_pressed_during_a_pause_never_play_a_card_later(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS), speed="slow")) as user:
        await user.sees("4♠")
        await user.press("1", "2", "enter")
        await user.sees("Your throw")
        assert user.moves == []
        await user.press("5", "5", "4", "3")
        await user.until(lambda: len(user.moves) == 2)
        await user.press("enter")
        await user.sees("Your throw")
        assert user.moves[::2] == ["QS"]


async def test_a_game_waits_while_the_keys_are_read(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS))) as user:
        await user.sees("Your throw")
        await user.press("right")
        await user.sees("5♠ takes nothing")
        before = user.text
        await user.press("question_mark", "1")
        await user.sees("Play the card in that slot")
        await user.press("escape")
        await user.until(lambda: user.text == before)
        assert user.moves == []


async def test_a_small_window_says_what_it_needs_and_recovers(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS)), size=(60, 20)) as user:
        await user.sees("This window is 60x20", "80x24")
        await user.press("1")
        await user.pilot.resize_terminal(80, 24)
        await user.sees("Your throw")
        assert user.moves == []


async def test_the_speed_is_changed_at_the_table_and_remembered(tmp_path):
    async with using(app_at(tmp_path, forty(MINE, RIVALS))) as user:
        await user.sees("Your throw")
        await user.press("s")
        await user.sees("rivals · slow")
    assert Store(tmp_path).read_settings().speed == "slow"


async def test_a_full_disk_is_told_and_the_game_goes_on(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    app = app_at(tmp_path, forty(MINE, RIVALS))
    async with using(app) as user:
        await user.sees("Your throw")
        monkeypatch.setattr("os.fsync", full)
        await user.press("5", "5")
        await user.sees("NOT SAVED", "You can play on", "Your throw")
        await user.press("4", "4")
        await user.until(lambda: len(user.moves) == 4)
    assert "No space left" in str(await app.player._venue.close())
    assert Game.load(Store(tmp_path).paths()[0]).moves == []


@pytest.mark.parametrize("name", ["[/]", "[@click=app.quit]x", "漢字" * 20, "{name}"])
async def test_a_name_stays_text(tmp_path, name):
    async with using(app_at(tmp_path, forty(MINE, RIVALS), name=name)) as user:
        await user.sees("Your throw", name[:6])
        await user.press("5", "5")
        await user.sees("Rosa:", "Your throw")
        await user.press("l")
        await user.sees(name[:18], "esc back")


async def test_a_crash_is_reported_without_the_hidden_cards(tmp_path, capsys):
    app = app_at(tmp_path, forty(MINE, RIVALS))

    def fail():
        hidden = RIVALS
        raise ZeroDivisionError(len(hidden))

    with pytest.raises(ZeroDivisionError):
        async with using(app) as user:
            app.call_later(fail)
            await user.until(lambda: app.return_code == 1)
    report = capsys.readouterr().err
    assert "ZeroDivisionError: 14" in report and RIVALS not in report
