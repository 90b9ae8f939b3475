from forty_tui.player.forms.settings import SettingsForm
from forty_tui.storage.settings import GameSettings
from forty_tui.storage.store import Store
from forty_tui.ui.app import FortyApp
from tests.players import player_in
from tests.screens import app_at, using


def settings_app(home):
    player = player_in(home)
    return FortyApp(player, first=SettingsForm(player))


async def test_each_change_is_kept_and_the_rest_stays(tmp_path):
    store = Store(tmp_path)
    store.change_settings({"habits": {"forty": GameSettings(players=2)}})
    async with using(settings_app(tmp_path)) as user:
        await user.sees("Your name")
        await user.press(*"Nora")
        await user.click("fast  ")
        await user.press("down", "right")
        await user.until(lambda: store.read_settings().for_game("forty").level == "regular")
        kept = store.read_settings()
        assert (kept.name, kept.speed) == ("Nora", "fast")
        assert kept.habits == {"forty": GameSettings(level="regular", players=2)}


async def test_a_name_is_kept_on_quitting(tmp_path):
    async with using(settings_app(tmp_path)) as user:
        await user.sees("Your name")
        await user.press(*"Peg")
        await user.sees("Peg")
    assert Store(tmp_path).read_settings().name == "Peg"


async def test_a_broken_file_is_reported_and_left(tmp_path):
    (tmp_path / "settings.json").write_text("{")
    async with using(settings_app(tmp_path)) as user:
        await user.click("instant")
        await user.sees("[instant]", "Cannot read")
        await user.until(lambda: user.app.player.settings.speed == "instant")
    assert (tmp_path / "settings.json").read_text() == "{"


async def test_two_open_copies_keep_each_others_levels_and_names(tmp_path):
    async with using(settings_app(tmp_path)) as user, using(app_at(tmp_path)) as other:
        await user.sees("Your name")
        await user.press(*"Nora", *["down"] * 7, "left")
        await user.until(lambda: Store(tmp_path).read_settings().habits)
        await other.click("More games", "New game")
        await other.sees("Rivals")
        await other.press("down", "down", "right", "enter")
        await other.sees("regular rivals")
        other.app.go_home()
        await other.click("More games", "New game")
        await other.sees("Rivals")
        await other.press("right", "enter")
        await other.sees("Forty Five · ")
    kept = Store(tmp_path).read_settings()
    levels = {game: habit.level for game, habit in kept.habits.items()}
    assert (kept.name, levels) == ("Nora", {"forty": "regular", "forty-five": "expert"})
