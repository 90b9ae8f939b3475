import errno
from unittest.mock import patch

import pytest

from forty_tui import Game
from forty_tui.errors import OpenElsewhere, SaveError
from forty_tui.games.setup import set_up
from forty_tui.storage.settings import Habit, Settings
from forty_tui.storage.store import Store
from forty_tui.table.player import Player
from forty_tui.table.seating import next_level, rivals_level
from tests.stacking import saved_game


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home")


async def make_a_move(table):
    """Sit at seat 0, move and go. Gives all the news."""
    heard = []
    await table.join(0, heard.append)
    assert await table.play(0, heard[0].frames[-1].view.legal_moves[0], heard[0].number)
    await table.close()
    return heard


async def test_a_newcomer_has_beginners_for_rivals_and_a_good_partner(store):
    player = Player(store)
    player.prefer(name="mick")
    seats = player.new_table(set_up("forty-five")).record.seats
    assert [seat.bot for seat in seats] == [None, *["beginner"] * 2, "expert", *["beginner"] * 2]
    assert len({seat.name.casefold() for seat in seats}) == 6
    assert next_level(rivals_level(seats, 3, 0)) == "regular"


async def test_a_chosen_level_is_remembered_for_its_game(store):
    Player(store).prefer(habits={"forty": Habit(level="regular")})
    for game, level in [("forty", "regular"), ("forty-five", "beginner")]:
        assert Player(store).new_table(set_up(game)).record.seats[1].bot == level


async def test_resuming_gives_the_very_position_and_holds_the_game(store):
    path = store.path_for("game")
    game = saved_game(path, seed=None, moves=0, name="forty-five", dealer=5)
    table, heard = Player(store).resume(path), []
    with pytest.raises(OpenElsewhere):
        Player(store).resume(path)
    await table.join(0, heard.append)
    await table.close()
    assert heard[0].frames[-1].view == game.view(0)
    await Player(store).resume(path).close()
    assert store.paths() == [path]


@pytest.mark.parametrize("linked", [False, True])
async def test_a_save_from_outside_is_copied_and_never_written(store, tmp_path, linked):
    path = outside = tmp_path / "post" / "game.json"
    game = saved_game(outside)
    before = outside.read_bytes()
    if linked:
        store.saves.mkdir(parents=True)
        (path := store.path_for("link")).symlink_to(outside)
    table = Player(store).resume(path)
    await make_a_move(table)
    assert (outside.read_bytes(), list(outside.parent.iterdir())) == (before, [outside])
    copy = Game.load(store.path_for(table.record.id))
    assert copy.moves == table.record.match.moves and len(copy.moves) > len(game.moves)


def test_a_game_that_cannot_be_resumed_is_not_left_locked(store):
    path = store.path_for("game")
    saved_game(path, moves=999)
    with pytest.raises(SaveError, match="finished") as refused:
        Player(store).resume(path)
    store.claim(path).release()
    assert not isinstance(refused.value, OpenElsewhere)


async def test_a_game_starts_on_a_disk_that_takes_no_folder(store):
    with patch("os.mkdir", side_effect=OSError(errno.EROFS, "Read-only file system")):
        heard = await make_a_move(Player(store).new_table(set_up("forty", seed=1)))
    assert len(heard) > 1 and all("Read-only" in str(news.unsaved) for news in heard)


@pytest.mark.parametrize(
    "content",
    ["{", '{"speed": "warp"}', '{"game": "poker"}', '{"habits": {"forty": {"players": 3}}}'],
)
def test_broken_settings_are_reported_and_left_as_they_are(store, content):
    store.root.mkdir()
    store.settings_path.write_text(content)
    player = Player(store)
    assert "settings.json" in str(player.broken_settings) and player.settings == Settings()
    with pytest.raises(SaveError):
        player.prefer(speed="fast")
    assert (player.settings.speed, store.settings_path.read_text()) == ("fast", content)


def test_a_preference_is_cleaned_and_checked_before_it_is_kept(store):
    player = Player(store)
    player.prefer(name=" No\x1bra ")
    for wrong in ({"name": "n" * 41}, {"speed": "warp"}, {"colour": "red"}):
        with pytest.raises(SaveError):
            player.prefer(**wrong)
    assert player.settings == Player(store).settings == Settings(name="Nora")
