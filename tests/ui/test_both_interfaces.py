"""The full screen and plain mode offer the same things, on every page."""

import asyncio
import re
from contextlib import suppress

import pytest

from forty_tui.club.members import hosting, roll
from forty_tui.errors import FortyError
from forty_tui.games.registry import GAMES
from forty_tui.player.pages.home import Home
from forty_tui.player.pages.saves import SavedGames
from forty_tui.player.pages.table_page import table_page
from forty_tui.player.sheets import Activity, Form, Sheet
from forty_tui.ui.app import FortyApp
from forty_tui.ui.plain.console import Console, Quit
from forty_tui.ui.plain.pages import show
from forty_tui.ui.plain.table import PlainTable
from forty_tui.ui.toolkit.form import Chooser
from forty_tui.ui.toolkit.menu import Menu
from tests.club.evening import opened
from tests.players import Hasty, arrive, club_at
from tests.screens import using
from tests.sitters import NEARLY_OVER, alone, play_to_the_end, two_at_a_table

SHORTCUTS = {
    "New game…": {"House rules", *(f"Play {rules.title}" for rules in GAMES.values())},
    "Open a table…": {"Set up a table…", "Open a table by invitation…", "Clock and latecomers"},
    "Settings": {"All settings"},
}
"""Plain mode's own ways to fill in a form that both have."""
DRAWN = {"Chat", "Find", "Record"}
"""What the full screen has in view all the time, as a panel or a field."""
GROUPS = {"Your games"}
"""Plain mode lists their contents at home."""
ACTS_AT_ONCE = ("Sign up", "Silence", "Mute", "Invite")


class Lines:
    """Types each line in turn, and then ends."""

    def __init__(self, *typed):
        self.text, self._typed = "", iter(typed)

    def write(self, text):
        self.text += text

    async def read(self):
        return next(self._typed, None)


async def read_out(player, page):
    with suppress(Quit):
        await show(Console(player, lines := Lines()), page)
    return [label.partition(": ")[0] for label in re.findall(r"^\d+\. (.*)", lines.text, re.M)]


async def drawn(user, page):
    (opener := user.app.screen).follow(lambda: asyncio.sleep(0, page))
    await user.until(lambda: user.app.screen is not opener and user.app.screen.is_mounted)
    await user.pilot.pause(0)
    screen = user.app.screen
    labels = [
        item.label for menu in screen.query(Menu) if menu.id != "people" for item in menu.items
    ]
    for row in screen.query("Chooser, .form TextField"):
        labels.append(row.label if isinstance(row, Chooser) else str(row.label.content))
    actions = page.actions() if isinstance(page, Form) else getattr(page, "actions", ())
    keys = {key.about for key in screen.keys_now() if key.acts}
    await user.app.pop_screen()
    return [*labels, *(each.word for each in actions if each.about in keys)]


async def offered(page, look, found=None, path=()):
    """Every label, with those of the pages that it leads to. Nothing is confirmed or typed."""
    found = {} if found is None else found
    sheet = await page.subject.sheet() if isinstance(page, Activity) else page
    acts = [(each.label, each.act) for each in getattr(sheet, "options", ())]
    actions = sheet.actions() if isinstance(sheet, Form) else sheet.actions
    acts += [(each.word, each.act) for each in actions if each.key != "enter"]
    for label in await look(page):
        found.setdefault(re.sub(r"^(★|Next event).*|^ *\d+\. ", "", label), path)
    for label, act in acts:
        if (
            label in path
            or label in ACTS_AT_ONCE
            or label in set().union(*SHORTCUTS.values()) - {"Set up a table…", "All settings"}
        ):
            continue
        if sheet.title == "Settings" and label != "All settings":
            continue
        with suppress(FortyError):
            after = await act()
            if getattr(after, "title", "") == "Game" and after.options[-1].label.endswith("…"):
                after = await after.options[-1].act()
            if isinstance(after, Activity) and after.kind != "lobby":
                found[f"the {after.kind}"] = path
            elif (
                isinstance(after, Sheet | Form | Activity)
                and getattr(after, "title", "") != "Game"
                and label not in DRAWN
            ):
                await offered(after, look, found, (*path, label))
    return found


@pytest.fixture
async def club(tmp_path):
    club = club_at(tmp_path, Hasty())
    await play_to_the_end(*(both := await two_at_a_table(club, NEARLY_OVER, clock=30)))
    for each in both:
        await each.player.leave()
    await alone(both[0].lobby)
    await both[0].player.leave()
    await club.database.run(roll.set_flag, both[0].player.id, "host", True)
    await opened(club)
    await club.database.run(hosting.invite, None)
    await club.writes.finish()
    await club.obey_records()
    return club


async def test_every_page_from_home_offers_the_same(club):
    full, plain = await arrive(club, "ana's key"), await arrive(club, "ana's key", TERM="dumb")
    async with using(FortyApp(full.player, full), (140, 60)) as user:
        await user.sees("Play Forty")
        home = await Home(full.player, full).read()
        on_screen = await offered(home, lambda page: drawn(user, page))
    home = await Home(plain.player, plain).read()
    in_lines = await offered(home, lambda page: read_out(plain.player, page))
    assert len(on_screen) > 80 and set(SHORTCUTS) <= set(on_screen)
    assert {label: at for label, at in on_screen.items() if label not in {*in_lines, *GROUPS}} == {}
    only_plain = in_lines.keys() - on_screen.keys() - DRAWN - set().union(*SHORTCUTS.values())
    assert {label for label in only_plain if in_lines[label] != ("Settings",)} == set()


async def test_a_saved_game_offers_the_same(club):
    full, plain = await arrive(club, "ana's key"), await arrive(club, "ana's key", TERM="dumb")
    saves = SavedGames(plain.player)
    async with using(
        FortyApp(full.player, full, Activity("saves", SavedGames(full.player)))
    ) as user:
        await user.sees("2 games")
        for row, option in zip(
            (await saves.listing()).saves, (await saves.sheet()).options, strict=False
        ):
            keys = {key.about for key in user.app.screen.keys_now() if key.acts}
            on_screen = [each.word for each in saves.actions(row) if each.about in keys]
            assert on_screen == await read_out(plain.player, await option.act())
            assert on_screen[-3:] == ["Rename", "Delete", "Export"]
            await user.press("down")


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("over", [False, True])
async def test_a_table_offers_the_same(tmp_path, shared, over):
    club = club_at(tmp_path, Hasty())
    ana, *others = (
        await two_at_a_table(club) if shared else [await alone(await arrive(club, "ana's key"))]
    )
    for each in (ana, *others) if over else ():
        await each.move()
    await (ana.seat.resign() if over else asyncio.sleep(0))
    page = table_page(ana.player, ana.seat, ana.lobby)
    table = PlainTable(Console(ana.player, Lines()), page)
    table.view = ana.seat.view
    in_lines = {line.partition(": ")[2].rstrip(".") for line in table.help()}
    ana.player.prefer(speed="instant")
    async with using(FortyApp(ana.player, ana.lobby)) as user:
        await user.sees("Game over" if over else "Your throw")
        on_screen = {key.about for key in user.app.screen.keys_now() if key.acts}
        await user.press("escape")
        on_screen |= {item.detail for item in user.app.screen.query_one(Menu).items}
        wanted = {each.about for each in page.actions(ana.seat.view) if each.offered}
    assert len(wanted) > 2 and wanted <= in_lines and wanted <= on_screen


async def test_plain_mode_renames_exports_finds_and_deletes_a_save(club):
    ana = await arrive(club, "ana's key", TERM="dumb")

    async def typing(*typed):
        with suppress(Quit):
            await show(
                Console(ana.player, lines := Lines(*typed)),
                Activity("saves", SavedGames(ana.player)),
            )
        return lines.text

    await typing("1", "Rename", "Sunday at Nan's")
    assert "Dealt to" in await typing("Find", "nan", "1", "Export")
    await typing("Find", "nan", "1", "Delete", "yes")
    assert [each.title for each in ana.player.library.saves()] == ["Forty"]


async def test_plain_mode_searches_the_rulebook(club):
    ana = await arrive(club, "ana's key", TERM="dumb")
    await show(
        Console(ana.player, lines := Lines("Search", "jink", "1")), Activity("rulebook", "forty")
    )
    assert "1. Forty Five" in lines.text and "jink" in lines.text.rpartition("> ")[2].lower()
