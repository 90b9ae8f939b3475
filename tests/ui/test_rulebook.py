from contextlib import asynccontextmanager

import pytest
from textual import events

from forty_tui.games.registry import GAMES
from forty_tui.games.setup import house_rules
from forty_tui.rulebook.blocks import Spread
from forty_tui.ui.screens.rulebook.reader import RulebookScreen
from tests.players import player_at
from tests.screens import AppWithPage, using


@asynccontextmanager
async def reading(home, game=None, topic=None, size=(80, 24), options=None):
    app = AppWithPage(player_at(home), page=lambda: RulebookScreen(game, topic, options))
    async with using(app, size) as user:
        await user.sees("Rulebook · ", "Glossary")
        yield user


@pytest.mark.parametrize("size", [(80, 24), (114, 24)])
async def test_each_quick_start_fits_one_screen(tmp_path, size):
    async with reading(tmp_path, size=size) as user:
        for last_words in ("more.", "win the game.", "are the game.", "that much."):
            await user.sees("Quick start", last_words)
            await user.pilot.pause()
            assert user.app.screen.scroller.max_scroll_y == 0
            await user.press("tab")


async def test_it_opens_at_a_topic_and_escape_closes_it(tmp_path):
    async with reading(tmp_path, "forty-five", "robbing") as user:
        await user.sees("› Robbing", "You put down 9♣ and take K♠.")
        await user.press("escape")
        assert not isinstance(user.app.screen, RulebookScreen)


async def test_at_a_table_it_shows_the_rules_in_force_and_all_the_contents_fit(tmp_path):
    options = house_rules(GAMES["forty-five"], "rubber", {"offer_cut": True})
    async with reading(tmp_path, "forty-five", "deal", options=options) as user:
        await user.sees("At this table: Before each deal", "▸ 110")
        await user.press("left")
        await user.sees("› Rules in force", "to win 3 games")
        await user.press("tab")
        await user.sees("▾ Twenty Five")
        assert "in force" not in user.text


async def test_every_card_of_every_example_is_drawn_in_the_least_window(tmp_path):
    async with reading(tmp_path) as user:
        screen = user.app.screen
        for section in (section for game in GAMES for section in screen.books[game]):
            spreads = {n: b for n, b in enumerate(section.blocks) if isinstance(b, Spread)}
            if spreads:
                screen.text.show(section)
                await user.pilot.pause()
            for n, spread in spreads.items():
                drawn = screen.text.render_line(screen.text.top_of(n) + 2).text.split()
                assert drawn == [shown.card.face for g in spread.groups for shown in g.cards]


async def test_reading_on_passes_from_the_foot_of_a_section_to_the_next(tmp_path):
    async with reading(tmp_path, "forty", "count") as user:
        await user.press("space")
        await user.sees("› The count", "30     16")
        await user.press("end", "down")
        await user.sees("› Keeping score", "needs no pencil")
        await user.press("left")
        await user.sees("When the last card")


async def test_a_search_opens_the_passage_even_in_another_game(tmp_path):
    async with reading(tmp_path) as user:
        await user.press("slash", *"tuesday")
        await user.sees("1 of 1 found", "Progressive night · Forty Five")
        await user.press("enter")
        await user.sees("› Progressive", "sign the card")


async def test_a_search_typed_in_one_burst_loses_no_letter(tmp_path):
    async with reading(tmp_path) as user:
        for key, character in [("slash", "/"), *zip("jink", "jink", strict=True), ("enter", None)]:
            user.app.post_message(events.Key(key, character))
        await user.sees("/  jink", "› Scoring")


async def test_escape_leaves_the_search_first_and_keys_are_text_there(tmp_path):
    async with reading(tmp_path, "forty", "points") as user:
        await user.press("slash", *"qr[/]?")
        await user.sees("qr[/]?", "Nothing found")
        assert not user.app.screen.field.input.cursor_blink
        await user.press("enter", "escape")
        await user.sees("› Points", "caída y limpia")


async def test_the_mouse_finds_its_way(tmp_path):
    async with reading(tmp_path, size=(140, 45)) as user:
        await user.click("Forty Five")
        await user.click("Holding back")
        await user.sees("You must play the joker.")
        await user.click("/ search")
        await user.press(*"zapatero")
        await user.click("Glossary · Forty")
        await user.sees("› Glossary", "Cartón")
