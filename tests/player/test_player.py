import asyncio
import errno
from unittest.mock import patch

import pytest

from forty_tui import Game
from forty_tui.errors import OpenElsewhere, SaveError
from forty_tui.games.setup import set_up
from forty_tui.storage.settings import GameSettings, Settings
from forty_tui.storage.store import Store
from tests.players import player_in, table_of
from tests.stacking import saved_game


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home")


@pytest.fixture
def player(store):
    return player_in(store.root)


async def make_a_move(seat):
    """Give all the updates."""
    heard = []
    await seat.listen(heard.append)
    await seat.play(seat.view.legal_moves[0])
    return heard


async def test_a_newcomer_has_beginners_for_rivals_and_a_good_partner(player):
    player.prefer(name="mick")
    assert (await player.deal(set_up("forty-five"))).rivals == "beginner"
    seats = table_of(player).seats
    assert [seat.bot for seat in seats] == [None, *["beginner"] * 2, "expert", *["beginner"] * 2]
    assert len({seat.name.casefold() for seat in seats}) == 6


async def test_a_chosen_level_is_remembered_for_its_game(player, store):
    player.prefer(habits={"forty": GameSettings(level="regular")})
    for game, level in [("forty", "regular"), ("forty-five", "beginner")]:
        assert (await player_in(store.root).deal(set_up(game))).rivals == level


async def test_resuming_gives_the_very_position_and_holds_the_game(player, store):
    path = store.path_for("game")
    game = saved_game(path, seed=None, moves=0, name="forty-five", dealer=5)
    seat = await player.resume(path)
    with pytest.raises(OpenElsewhere):
        await player_in(store.root).resume(path)
    await seat.listen(lambda update: None)
    await player.leave()
    assert seat.view == game.view(0)
    await player_in(store.root).resume(path)
    assert store.paths() == [path]


@pytest.mark.parametrize("linked", [False, True])
async def test_a_save_from_outside_is_copied_and_never_written(player, store, tmp_path, linked):
    path = outside = tmp_path / "post" / "game.json"
    game = saved_game(outside)
    before = outside.read_bytes()
    if linked:
        store.saves.mkdir(parents=True)
        (path := store.path_for("link")).symlink_to(outside)
    await make_a_move(await player.resume(path))
    record = table_of(player).record
    await player.leave()
    assert (outside.read_bytes(), list(outside.parent.iterdir())) == (before, [outside])
    copy = Game.load(store.path_for(record.id))
    assert copy.moves == record.match.moves and len(copy.moves) > len(game.moves)


async def test_a_game_that_cannot_be_resumed_is_not_left_locked(player, store):
    path = store.path_for("game")
    saved_game(path, moves=999)
    with pytest.raises(SaveError, match="finished") as refused:
        await player.resume(path)
    store.lock(path).release()
    assert not isinstance(refused.value, OpenElsewhere)


async def test_a_game_starts_on_a_disk_that_takes_no_folder_and_that_is_told_once(player):
    with patch("os.mkdir", side_effect=OSError(errno.EROFS, "Read-only file system")):
        seat = await player.deal(set_up("forty", seed=1))
        first, second, *_ = await make_a_move(seat)
    assert "Read-only" in str(first.faults[0]) and not second.faults and seat.unsaved


@pytest.mark.parametrize(
    "content",
    ["{", '{"speed": "warp"}', '{"game": "poker"}', '{"habits": {"forty": {"players": 3}}}'],
)
def test_broken_settings_are_reported_and_left_as_they_are(store, content):
    store.root.mkdir()
    store.settings_path.write_text(content)
    player = player_in(store.root)
    assert "settings.json" in str(player.preferences.fault) and player.settings == Settings()
    with pytest.raises(SaveError):
        player.prefer(speed="fast")
    assert (player.settings.speed, store.settings_path.read_text()) == ("fast", content)


def test_a_preference_is_cleaned_and_checked_before_it_is_kept(player, store):
    player.prefer(name=" No\x1bra ")
    for wrong in ({"name": "n" * 41}, {"speed": "warp"}, {"colour": "red"}):
        with pytest.raises(SaveError):
            player.prefer(**wrong)
    assert player.settings == store.read_settings() == Settings(name="Nora")


async def test_a_game_that_is_left_unsaved_is_still_listed_and_goes_on(player):
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        await make_a_move(seat := await player.deal(set_up("forty", seed=1)))
        await player.leave()
        entry = player.library.latest_unfinished()
        assert player.library.saves() == [entry]
        await (again := await player.resume(entry)).listen(lambda update: None)
    assert again.view.hand == seat.view.hand and len(again.view.hand) == 4


async def test_a_save_may_have_the_name_that_its_player_has(player, tmp_path):
    saved_game(path := tmp_path / f"{player.id}.json")
    await asyncio.wait_for(player.resume(path), 5)


async def test_a_game_that_is_left_unsaved_can_be_looked_at_but_not_changed(player):
    with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        await make_a_move(await player.deal(set_up("forty", seed=1)))
        await player.leave()
        library, (entry,) = player.library, player.library.saves()
        assert (await player.replay(entry)).stops[-1].moves
        assert "  You: " in library.export(entry, player.words).transcript
        for change in (library.delete, lambda save: library.rename(save, "Mine")):
            with pytest.raises(SaveError, match="not saved yet"):
                change(entry)
