"""Everything can be done by a finger, and the phone's keyboard is up only for typing."""

import pytest
from textual.widgets import Input

from forty_tui.ui.app import FortyApp
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.board_page import BoardPage
from forty_tui.ui.screens.home import HomeScreen
from forty_tui.ui.widgets.bars import KeyBar
from forty_tui.ui.widgets.menu import Menu
from tests.players import arrive, club_at
from tests.screens import app_at, using
from tests.ui.cuts import Cuts
from tests.ui.phone import LEAST, SIDEWAYS, VISITS, by_finger, on_a_phone, swipe_to, tap
from tests.ui.test_nothing_cut_off import keep_a_game

each_way_up = pytest.mark.parametrize("size", [LEAST, SIDEWAYS])

ON_THE_PAGE = {
    "ConfirmDialog": {"y", "n", "left"},
    "DrillScreen": {"1"},
    "HallScreen": {"up"},
    "MemoryScreen": {"0"},
    "Popup": {"enter"},
    "RulebookScreen": {"up", "space", "home"},
    "SavesScreen": {"up", "pageup", "home"},
}
"""The keys whose work is done by a swipe, or by a tap on the page itself."""


def on_the_page(page):
    return {name for kind in type(page).__mro__ for name in ON_THE_PAGE.get(kind.__name__, ())}


class Reach(Cuts):
    """Gathers the keys that no tap can reach."""

    def __init__(self):
        self.found, self.seen = set(), set()

    def paint(self, *drawings):
        pass

    async def look(self, user):
        await user.pilot.pause()
        page = user.app.screen
        offered = page.keys()
        state = type(page), *(key.keys for key in offered)
        if isinstance(page, BoardPage) or state in self.seen:
            return
        self.seen.add(state)
        async with on_a_phone(user, LEAST):
            keys = page.keys()
            reached = await self._tappable(user, page, keys)
        wanted = {key.names[0] for key in keys if key.acts} - on_the_page(page)
        self.found |= {(type(page).__name__, name) for name in wanted - reached}

    async def _tappable(self, user, page, keys):
        bar = page.query_one(KeyBar)
        buttons = {key.keys: place for place, key in bar._painted().targets}
        assert all(place.width >= 5 for place in buttons.values())
        assert "escape" in buttons or isinstance(page, HomeScreen), "no way back"
        if "question_mark" not in buttons:
            return set(buttons)
        await user.pilot.pause()
        await tap(user, bar.region.offset + buttons["question_mark"].offset)
        await user.until(lambda: user.app.screen is not page and user.app.screen.query(Menu))
        listed = [item.label for item in user.app.screen.query_one(Menu).items]
        await user.press("escape")
        keys = [button for key in keys for button in key.buttons()]
        return {*buttons, *(key.keys for key in keys if key.about in listed)}


@pytest.mark.parametrize("visit", VISITS)
async def test_a_tap_reaches_every_key(tmp_path, monkeypatch, visit):
    """Where the bar is most crowded: upright, and in Spanish."""
    monkeypatch.chdir(tmp_path)
    await visit(tmp_path / "home", "es", reach := Reach())
    assert reach.seen
    assert sorted(reach.found) == []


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
        await user.sees("Resume")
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
