"""At 80x24 and on a phone, no page cuts anything off, and a tap reaches every key."""

import pkgutil
from importlib import import_module

import pytest

from forty_tui.ui import screens
from forty_tui.ui.screens.home import HomeScreen
from forty_tui.ui.screens.play.board_page import BoardPage
from forty_tui.ui.toolkit.bars import KeyBar
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.ui.toolkit.menu import Menu
from forty_tui.ui.toolkit.page import Page
from tests.ui.cuts import Cuts
from tests.ui.phone import LEAST, SIDEWAYS, on_a_phone, tap
from tests.ui.tour import VISITS, Tour

ON_THE_PAGE = {
    "ConfirmDialog": {"y", "n", "left"},
    "DrillScreen": {"1"},
    "FormScreen": {"up"},
    "HallScreen": {"up"},
    "MemoryScreen": {"0"},
    "NumberedMenu": {"1"},
    "Popup": {"enter"},
    "RulebookScreen": {"up", "space", "home"},
    "SavesScreen": {"up", "pageup", "home"},
}
"""The keys whose work is done by a swipe, or by a tap on the page itself."""
FINE_WORK = {"Chart", "Transport", "MoveList", "floor", "chat-line"}
"""Sliders and lists whose work a button does too, and a line that only shows what is typed."""


def on_the_page(page):
    return {name for kind in type(page).__mro__ for name in ON_THE_PAGE.get(kind.__name__, ())}


class Faults(Cuts):
    """Looks at each page as the tour finds it, and again on a phone, each way up."""

    def __init__(self, monkeypatch):
        super().__init__(monkeypatch)
        self.turned, self.tapped = set(), set()

    async def look(self, user):
        await super().look(user)
        self.found |= {f"two uses for {name}" for name in with_two_uses(user.app.screen.keys_now())}
        page = user.app.screen
        if _is_new(self.turned, type(page), user.text):
            await self._look_on_a_phone(user, LEAST)
        # Sideways, a page has its usual 80 columns, and Spanish needs the most rows.
        if page.words.language == "es" and _is_new(self.turned, type(page), *page.titles()):
            await self._look_on_a_phone(user, SIDEWAYS)

    async def _look_on_a_phone(self, user, size):
        page, before = user.app.screen, {*self.found}
        async with on_a_phone(user, size):
            # On the way to a new size, a page is drawn with its old styles.
            self.found.clear()
            await super().look(user)
            assert not page.too_small
            Tour(user, self).every_choice()
            found = {*self.found, *too_small_to_tap(page), *await self._out_of_reach(user, page)}
        self.found = before | {f"at {size}, {fault}" for fault in found}

    async def _out_of_reach(self, user, page):
        keys = page.keys_now()
        # The bar is most crowded in Spanish.
        if isinstance(page, BoardPage) or page.words.language != "es":
            return []
        if not _is_new(self.tapped, user.app.size, type(page), *(key.keys for key in keys)):
            return []
        wanted = {key.names[0] for key in keys if key.acts} - on_the_page(page)
        missed = wanted - await _tappable(user, page, keys)
        return [f"no tap for {name} on {page}" for name in missed]


def too_small_to_tap(page):
    """Three rows are 44 px on a phone."""
    for widget in page.query("Button, TextField, Drawing"):
        if not widget.region or {widget.id, type(widget).__name__} & FINE_WORK:
            continue
        targets = widget._painted().targets if isinstance(widget, Drawing) else [(widget.region, 0)]
        large = [target for place, target in targets if place.height >= 3 and place.width >= 5]
        if any(target not in large for _, target in targets):
            yield f"a small target in {widget} on {page}"


def with_two_uses(keys):
    names = [key.names[0] for key in keys if key.label]
    return {name for name in names if names.count(name) > 1}


def _is_new(seen, *state):
    new = state not in seen
    seen.add(state)
    return new


async def _tappable(user, page, keys):
    bar = page.query_one(KeyBar)
    buttons = {key.keys: place for place, key in bar._painted().targets}
    assert all(place.width >= 5 for place in buttons.values())
    assert "escape" in buttons or isinstance(page, HomeScreen), "no way back"
    if "question_mark" not in buttons:
        return set(buttons)
    await tap(user, bar.region.offset + buttons["question_mark"].offset)
    await user.until(lambda: user.app.screen is not page and user.app.screen.query(Menu))
    listed = [item.label for item in user.app.screen.query_one(Menu).items]
    await user.press("escape")
    keys = [button for key in keys for button in key.buttons()]
    return {*buttons, *(key.keys for key in keys if key.about in listed)}


def pages(kind=Page):
    return {each for sub in kind.__subclasses__() for each in (sub, *pages(sub))}


@pytest.mark.timeout(400)
@pytest.mark.parametrize("language", ["en", "es"])
async def test_every_page(tmp_path, monkeypatch, language):
    monkeypatch.chdir(tmp_path)
    faults = Faults(monkeypatch)
    for visit in VISITS:
        await visit(tmp_path / visit.__name__, language, faults)
    assert not faults.found, "\n".join(sorted(faults.found))
    assert faults.tapped or language != "es"
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    visited = {base for page in faults.pages for base in page.__mro__}
    assert pages() - visited == set(), "a new page needs a visit in tour.py"
