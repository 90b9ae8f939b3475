"""A slow link delivers keys in bursts, and each must find things as the one before left them."""

from functools import partial

from textual import events

from forty_tui.player.forms.settings import SettingsForm
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Popup
from tests.players import club_at
from tests.screens import app_at, using
from tests.sitters import two_at_a_table
from tests.ui.test_new_game import form
from tests.ui.test_shared import second_screen


async def test_a_form_is_filled_in_and_sent(tmp_path):
    async with form(tmp_path) as user:
        await user.sees("[classic]")
        await user.burst("right", "down", "down", "right", "down", "down", *"Rhx", "backspace")
        await user.burst("left", "o", "enter")
        await user.until(lambda: user.table is not None)
        assert user.table.setup.rules.name == "forty-five"
        assert (user.table.seats[0].name, user.table.seats[1].bot) == ("Roh", "regular")


async def test_enter_does_not_overtake_an_arrow(tmp_path):
    async with form(tmp_path) as user:
        await user.sees("[classic]")
        await user.burst("right", "enter")
        await user.until(lambda: user.table is not None)
        assert user.table.setup.rules.name == "forty-five"


async def test_each_setting_is_changed_in_its_own_row(tmp_path):
    keys = ("down", "right", "down", "right")
    found = []
    for way in ("press", "burst"):
        async with form(tmp_path / way, SettingsForm) as user:
            await user.sees("Speed")
            before = user.app.player.settings
            await getattr(user, way)(*keys)
            found.append(user.app.player.settings)
    assert before != found[0] == found[1]


async def test_a_remark_is_opened_typed_mended_pasted_into_and_sent(tmp_path):
    club = club_at(tmp_path)
    _, ben = await two_at_a_table(club)
    async with using(await second_screen(club, "ana's key")) as user:
        await user.sees("Your throw")
        for key in ("slash", *"q1x", "backspace", "s"):
            user.app.post_message(events.Key(key, None))
        user.app.post_message(events.Paste(" you"))
        await user.burst("enter")
        await user.until(lambda: any(each.kind == "said" for each in ben.seat.talk.heard()))
        assert (ben.seat.talk.heard()[-1].text, user.moves) == ("q1s you", [])


async def test_typing_replaces_what_a_field_held_when_it_was_entered(tmp_path):
    async with form(tmp_path, name="Nora") as user:
        await user.sees("Nora")
        await user.burst(*["down"] * 4, *"Be")
        await user.burst("n", "enter")
        await user.until(lambda: user.table is not None)
        assert user.table.seats[0].name == "Ben"


async def test_a_live_menu_does_what_was_chosen_though_its_items_change(tmp_path):
    done = []
    async with using(app_at(tmp_path)) as user:
        menu = Menu([Item(name, partial(done.append, name)) for name in ("one", "two", "three")])
        await user.app.push_screen(Popup("", menu))
        await user.sees("three")
        await user.press("down")
        await user.app.screen.on_event(events.Key("enter", None))
        x, y = user.find("three")
        click = events.Click(menu, 0, 0, 0, 0, 1, False, False, False)
        click.style = user.app.screen.get_style_at(x, y)
        menu.set_items(menu.items[1:])
        menu.post_message(click)
        await user.pilot.pause()
        assert done == ["two"]
