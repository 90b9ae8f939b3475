"""Random keys, clicks and resizes, starting from every screen."""

from random import Random

import pytest
from textual import events

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.player.sheets import Activity, giving
from forty_tui.ui.app import FortyApp
from forty_tui.ui.screens.home import HomeScreen
from forty_tui.ui.screens.sheet import SheetScreen
from forty_tui.ui.toolkit.menu import Menu
from tests.players import arrive, club_at, store_of
from tests.screens import app_at, using
from tests.stacking import saved_game

KEYS = [*"1234567890abcdeghklmnoprstvwy", "enter", "enter", "enter", "left", "right", "up", "down"]
KEYS += ["down", "escape", "space", "tab", "home", "end", "pagedown", "question_mark", "slash"]
SIZES = [(80, 24), (80, 24), (81, 25), (104, 31), (140, 45), (80, 60), (200, 24), (30, 9), (1, 1)]
PRESSES = 60


async def mash(user, seed):
    random, app = Random(seed), user.app
    app.exit = lambda *_, **__: None
    for _ in range(PRESSES):
        roll = random.random()
        if roll < 0.06:
            await user.pilot.resize_terminal(*random.choice(SIZES))
            await user.pilot.resize_terminal(*random.choice(SIZES[:-2]))
        elif roll < 0.2:
            x, y = random.randrange(app.size.width), random.randrange(app.size.height)
            for kind in (events.MouseMove, events.MouseDown, events.MouseUp):
                app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        elif roll < 0.4:
            # In a burst, with no time for the screen to answer.
            for key in random.choices(KEYS, k=4):
                app.post_message(events.Key(key, key if len(key) == 1 else None))
        else:
            await user.press(random.choice(KEYS))
    del app.exit
    await user.pilot.resize_terminal(80, 24)
    assert user.text.strip()


GROUPS = {5: (0, 1, 2), 7: (0, 5), 8: (0, 1, 2)}
"""For a line of home that opens a menu, the lines of that menu to start from."""
STARTS = [(line, inner) for line in range(10) for inner in GROUPS.get(line, (0,))]


@pytest.mark.parametrize(("line", "inner"), STARTS)
async def test_from_each_line_of_a_guests_home_screen(tmp_path, monkeypatch, line, inner, seed=0):
    monkeypatch.chdir(tmp_path)
    club = club_at(tmp_path)
    guest = (lobby := await arrive(club, None, "Cy")).player
    spanish = (line + inner) % 2
    guest.prefer(speed="instant", game="110", language="es" if spanish else "en")
    saved_game(store_of(guest).path_for("going"))
    saved_game(store_of(guest).path_for("done"), moves=1000, scores=(36, 36))
    async with using(FortyApp(guest, lobby)) as user:
        await user.until(lambda: isinstance(user.app.screen, HomeScreen))
        # In Spanish, Forty in pairs has a line of its own.
        assert len(user.app.screen.query_one(Menu).items) == 10 + spanish
        await user.press(*["down"] * (line + (spanish and line > 3)), "enter")
        if line in GROUPS:
            await user.until(lambda: isinstance(user.app.screen, SheetScreen) and user.app.focused)
            await user.press(*["down"] * inner, "enter")
        await mash(user, f"{line} {inner} {seed}")
    await club.close()


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("forty", {"players": 4, "preset": "quito", "scores": (36, 38)}),
        ("forty-five", {"players": 3, "options": {"penalties": True, "offer_cut": True}}),
        ("twenty-five", {"scores": (20,) * 5}),
        ("110", {"players": 2, "scores": (105, 105)}),
        ("120", {"scores": (115, 115), "options": {"thirty_for_sixty": True}}),
    ],
)
async def test_at_a_table(tmp_path, monkeypatch, game, setup, seed=0):
    monkeypatch.chdir(tmp_path)
    async with using(app_at(tmp_path, Match(set_up(game, seed=seed, **setup)))) as user:
        await mash(user, f"{game} {seed}")


@pytest.mark.parametrize("keys", [(), ("e",), ("e", "enter"), ("e", "t")])
async def test_in_a_replay_and_its_review(tmp_path, monkeypatch, keys, seed=0):
    monkeypatch.chdir(tmp_path)
    saved_game(tmp_path / "done.json", moves=1000, scores=(38, 38), seed=2)
    async with using(app_at(tmp_path)) as user:
        replay = await user.app.player.replay(tmp_path / "done.json")
        user.app.screen.follow(giving(Activity("replay", replay)))
        await user.sees("Replay")
        for key in keys:
            await user.press(key)
            await user.until(lambda: "going through" not in user.text)
        await mash(user, f"{keys} {seed}")
