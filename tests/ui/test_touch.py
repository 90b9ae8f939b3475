"""Everything can be done by a finger, and the phone's keyboard is up only for typing."""

import pytest
from textual.widgets import Input

from forty_tui.ui.app import FortyApp
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.home import HomeScreen
from tests.players import arrive, club_at
from tests.screens import app_at, using
from tests.ui.phone import LEAST, SIDEWAYS, by_finger, swipe_to, tap
from tests.ui.tour import keep_a_game

each_way_up = pytest.mark.parametrize("size", [LEAST, SIDEWAYS])


def keyboard_is_up(user):
    return isinstance(user.app.focused, Input)


async def choose(user, *texts):
    for text in texts:
        await user.pilot.pause()
        await swipe_to(user, text)
        await tap(user, text)


@each_way_up
async def test_a_form_is_filled_in_by_taps(tmp_path, size):
    async with using(by_finger(app_at(tmp_path)), size) as user:
        await choose(user, "More games", "New game…")
        await tap(user, "Twenty Five")
        await choose(user, "Your name")
        assert keyboard_is_up(user)
        await user.press(*"Nan")
        await tap(user, "Done")
        assert not keyboard_is_up(user)
        await tap(user, "Deal")
        await user.until(lambda: user.app.player.seat)
        assert (user.app.player.seat.rules.name, user.app.player.name) == ("twenty-five", "Nan")


@each_way_up
async def test_settings_do_not_raise_the_keyboard(tmp_path, size):
    async with using(by_finger(app_at(tmp_path)), size) as user:
        await choose(user, "Settings")
        await user.sees("Language")
        assert not keyboard_is_up(user)
        await choose(user, "slow")
        assert user.app.player.settings.speed == "slow"


@each_way_up
async def test_chat_is_sent_or_left_by_a_tap(tmp_path, size):
    club = club_at(tmp_path)
    lobby = await arrive(club, None, "Nan")
    async with using(by_finger(FortyApp(lobby.player, lobby)), size) as user:
        await choose(user, "Your games", "Guest code")
        await user.sees("Old code")
        assert not keyboard_is_up(user)
        await tap(user, "Cancel")
        await user.sees("Saved games")
        await tap(user, "Back")
        await user.until(lambda: isinstance(user.app.screen, HomeScreen))
        await user.press("home")
        await choose(user, "Lobby")
        await tap(user, "People")
        await user.sees("Here now: 1")
        await tap(user, "Chat  ")
        assert keyboard_is_up(user)
        await user.pilot.resize_terminal(size[0], size[1] // 2)
        await user.press(*"hello")
        await user.sees("hello")
        await tap(user, "Send")
        await user.pilot.resize_terminal(*size)
        await user.sees("Nan: hello")
        assert not keyboard_is_up(user)
        await tap(user, "Chat  ")
        await user.sees("Send")
        await tap(user, "Back")
        await user.sees("Here now: 1", "More")
        assert not keyboard_is_up(user)
    await club.close()


@each_way_up
async def test_a_save_is_renamed_from_the_menu_of_more(tmp_path, size):
    app = by_finger(app_at(tmp_path))
    keep_a_game(app.player)
    async with using(app, size) as user:
        await choose(user, "Your games", "Saved games")
        await user.sees("Resume", "Filter")
        await tap(user, "More")
        await choose(user, "Give the game a name")
        await user.until(lambda: keyboard_is_up(user))
        await user.press(*"Tuesday")
        await tap(user, "Rename")
        await user.sees("Resume", "Tuesday")
        assert not keyboard_is_up(user)


async def test_the_rulebook_is_read_by_taps(tmp_path):
    async with using(by_finger(app_at(tmp_path)), LEAST) as user:
        await tap(user, "Rules")
        await tap(user, "→")
        await user.sees("2 of ")
        await tap(user, "←")
        await user.sees("1 of ")
        await tap(user, "Contents")
        await choose(user, "▸ Twenty Five")
        await user.sees("Rulebook · Twenty Five")


async def test_a_line_of_more_does_nothing_once_its_key_has_another_meaning(tmp_path, monkeypatch):
    done = []
    keys = [Key("x", "", "Skip a pause", lambda: done.append("skipped"))]
    monkeypatch.setattr(HomeScreen, "keys", lambda page: [*keys, page.help_key()])
    async with using(by_finger(app_at(tmp_path)), LEAST) as user:
        await tap(user, "More")
        keys[0] = Key("x", "", "Play a card", lambda: done.append("played"))
        await tap(user, "Skip a pause")
        await user.sees("Play Forty", "More")
        assert done == []


async def test_a_button_types_no_letter(tmp_path):
    async with using(app_at(tmp_path), LEAST) as user:
        await choose(user, "Settings")
        await user.until(lambda: keyboard_is_up(user))
        await tap(user, "Rules")
        await user.sees("Rulebook")
