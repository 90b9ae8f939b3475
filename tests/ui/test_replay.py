import pytest

from forty_tui import Game
from forty_tui.shipped import EXAMPLES
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.ui.screens.play.replay import ReplayScreen
from tests.players import player_at, replay_of
from tests.screens import AppWithPage, using
from tests.stacking import saved_game


def viewer(home, path):
    player = player_at(home)
    return AppWithPage(player, page=lambda: ReplayScreen(replay_of(player, Record.read(path))))


@pytest.mark.parametrize("example", ["big-count", "jink"])
async def test_stepping_back_shows_what_stepping_on_showed(tmp_path, example):
    async with using(viewer(tmp_path, EXAMPLES / f"{example}.json")) as user:
        screen, seen = user.app.screen, []
        for _ in range(12):
            seen.append((screen.board.view, screen.board.commentary, screen.board.hands))
            await user.press("right")
        for before in reversed(seen):
            await user.press("left")
            assert (screen.board.view, screen.board.commentary, screen.board.hands) == before
        await user.press("end")
        await user.sees("Game over")
        await user.press("home", "left")
        await user.sees("move 0 of")


async def test_jumps_go_by_trick_and_by_hand(tmp_path):
    saved_game(tmp_path / "game.json", "forty-five", moves=1000)
    async with using(viewer(tmp_path, tmp_path / "game.json")) as user:
        await user.press("pagedown", "down", "down")
        await user.sees("trick 2 of 5")
        assert len(user.app.screen.board.view.trick) == 1
        await user.press("pagedown")
        assert user.app.screen.board.view.hand_number == 2
        await user.press("up")
        await user.sees("trick 5 of 5")


async def test_autoplay_runs_until_it_is_stopped(tmp_path):
    async with using(viewer(tmp_path, EXAMPLES / "big-count.json")) as user:
        screen = user.app.screen
        await user.press("space")
        await user.until(lambda: screen.at > 3)
        await user.press("space")
        at = screen.at
        await user.pilot.pause(0.2)
        assert screen.at == at


async def test_a_click_in_the_move_list_or_the_chart_goes_there(tmp_path):
    game = saved_game(tmp_path / "game.json", moves=1000)
    async with using(viewer(tmp_path, tmp_path / "game.json")) as user:
        await user.click("Rosa: ")
        await user.until(lambda: user.app.screen.board.view.throws)
        assert user.app.screen.board.event.throw.seat == 1
        await user.press("g")
        await user.sees("━ You", "─ Rosa")
        await user.pilot.click(offset=(78, 20))
        await user.sees(f"move {len(game.moves)} of")


async def test_an_unfinished_game_keeps_its_secrets(tmp_path):
    game = saved_game(tmp_path / "game.json", moves=4)
    async with using(viewer(tmp_path, tmp_path / "game.json")) as user:
        await user.press("end", "o", "v", "p")
        await user.sees("move 4 of 4")
        assert user.app.screen.board.view.seat == 0
        assert not [card for card in game.view(1).hand if card.face in user.text]


async def test_a_finished_game_opens_its_hands_and_other_seats(tmp_path):
    saved_game(tmp_path / "game.json", moves=1000)
    rosa = [card.face for card in Game("forty", seed=1).view(1).hand]
    async with using(viewer(tmp_path, tmp_path / "game.json")) as user:
        await user.sees("move 0")
        felt = "".join(row[:56] for row in user.text.splitlines())
        assert not [face for face in rosa if face in felt]
        await user.press("o")
        await user.sees(*rosa)
        await user.press("o", "v")
        await user.sees("as Rosa", *rosa)


async def test_playing_on_is_practice_and_leaves_the_original(tmp_path):
    original = tmp_path / "saves/game.json"
    game = saved_game(original, moves=1000)
    before = original.read_bytes()
    async with using(viewer(tmp_path, original)) as user:
        await user.press("right", "right", "right", "v", "p")
        await user.sees("practice", "Your throw")
    (path,) = set(Store(tmp_path).paths()) - {original}
    branch = Record.read(path)
    assert (branch.practice, branch.seat_of("local")) == (True, 1)
    assert branch.match.moves == game.moves[:3]
    assert original.read_bytes() == before
