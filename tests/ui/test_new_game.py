import pytest

from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.player.club.new_table import NewTable
from forty_tui.player.forms.new_game import NewGame
from forty_tui.ui.app import FortyApp
from forty_tui.words.house_rules import about_rule
from forty_tui.words.translator import Words
from tests.players import arrive, club_at, player_at, player_in
from tests.screens import using

TO_RULES = ("down", "down", "down")


def form(home, page=NewGame, **settings):
    player = player_at(home, **settings)
    return using(FortyApp(player, first=page(player)))


async def dealt(user):
    await user.press("enter")
    await user.until(lambda: user.table is not None)
    return user.table.record.match.setup.options


async def test_a_rule_is_changed_over_a_preset_and_remembered_for_its_game(tmp_path):
    async with form(tmp_path) as user:
        await user.sees("[classic]")
        await user.press(*TO_RULES, "right", "h")
        await user.sees("House rules · Forty", "A sum takes exactly two cards.")
        await user.press("up", "up", "up", "right")
        await user.sees("empty pile earns nothing")
        await user.press("escape")
        await user.sees("[your own]")
        options = await dealt(user)
    assert options == set_up("forty", preset="quito", options={"falla": False}).options
    player = player_in(tmp_path)
    assert player.usual_setup("forty").options == options
    assert player.usual_setup("forty-five").options == set_up("forty-five").options
    async with form(tmp_path) as user:
        await user.sees("[your own]", "Games to win: 2")


async def test_the_rubber_is_suggested_until_it_is_turned_down(tmp_path):
    async with form(tmp_path, game="forty-five") as user:
        await user.sees("[rubber]", "as a pub would")
        await user.press(*TO_RULES, "left", "up", "up", "up", "right")
        await user.sees("[Twenty Five]")
        await user.press("left")
        await user.sees("[Forty Five]", "[classic]")
        assert (await dealt(user)).games_to_win == 1
    async with form(tmp_path) as user:
        await user.sees("[Forty Five]", "[classic]")


async def test_the_button_opens_the_house_rules_and_they_find_their_preset(tmp_path):
    async with form(tmp_path, game="110") as user:
        await user.sees("[110]")
        await user.press("up", "enter")
        await user.sees("One game settles it.")
        await user.click(" 3 ")
        await user.sees("to win 3 games")
        await user.press("enter")
        await user.sees("[rubber]")
        assert "your own" not in user.text and user.table is None


@pytest.mark.parametrize("game", GAMES)
async def test_every_rule_and_every_line_fits_the_least_window(tmp_path, game):
    async with form(tmp_path, game=game) as user:
        await user.click("House rules…")
        await user.sees("Games to win")
        for rule, values in GAMES[game].options.choices().items():
            unseen = {about_rule(Words(), rule, value) for value in values}
            for _ in values:
                await user.until(lambda lines=unseen: any(line in user.text for line in lines))
                unseen -= {line for line in unseen if line in user.text}
                await user.press("right")
            await user.press("down")


async def test_the_lobbys_longer_form_fits_too(tmp_path):
    lobby = await arrive(club_at(tmp_path), "key")
    async with using(FortyApp(lobby.player, lobby, NewTable(lobby.player, lobby.rooms))) as user:
        await user.sees(
            "Open a table", "Twenty Five", " 110 ", " 120 ", "by invitation", "House rules…"
        )


def test_rules_that_a_game_does_not_have_are_reported(tmp_path):
    (tmp_path / "settings.json").write_text('{"habits": {"110": {"options": {"falla": true}}}}')
    assert "no house rule 'falla'" in str(player_in(tmp_path).preferences.fault)
