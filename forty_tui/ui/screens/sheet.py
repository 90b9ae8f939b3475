"""Drawing the club's pages, and following what is chosen on them."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Sparkline, Static

from forty_tui.player.replay import Replay
from forty_tui.player.sheets import Confirmation, Go, Next, Notice, Option, Question, Sheet
from forty_tui.player.tournaments.view import TournamentView
from forty_tui.signal import Signal
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import clipped
from forty_tui.ui.screens.club.live_page import LivePage
from forty_tui.ui.toolkit.dialogs import ConfirmDialog, TextDialog
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Page, Popup

LABEL_WIDTH = 32


class SheetScreen(LivePage):
    fits_upright = True

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet, self.changed = sheet, sheet.changed or Signal()

    @property
    def path(self) -> str:
        return self.sheet.path

    def titles(self) -> tuple[str, str, str]:
        return self.sheet.title, "", ""

    def body(self) -> ComposeResult:
        sheet, self._text = self.sheet, Static("\n".join(self.sheet.lines), markup=False)
        self._menu = Menu(self._items())
        self._text.display, self._menu.display = bool(sheet.lines), bool(sheet.options)
        with Vertical(id="sheet"):
            yield self._text if sheet.options else VerticalScroll(self._text)
            if sheet.chart:
                yield Sparkline(sheet.chart)
            yield self._menu

    def keys(self) -> list[Key]:
        keys = self.menu_keys() if self.sheet.options else []
        if self.sheet.to_copy:
            keys.append(Key("c", self.say("copy"), self.say("Copy it all"), self._copy))
        return [*keys, self.help_key(), self.back_key()]

    def catch_up(self) -> None:
        if self.sheet.changed:
            self.attempt(self.read_again)

    async def read_again(self) -> None:
        if self.sheet.again:
            self.sheet = await self.sheet.again()
            if (text := "\n".join(self.sheet.lines)) != self._text.content:
                self._text.update(text)
            self._text.display, self._menu.display = bool(text), bool(self.sheet.options)
            self._menu.set_items(self._items())
            self.refresh_bars()

    def _copy(self) -> None:
        self.app.copy(self.sheet.to_copy)

    def _items(self) -> list[Item]:
        return [item_for(self, option) for option in self.sheet.options]


def item_for(page: Page, option: Option) -> Item:
    return Item(
        clipped(option.label, LABEL_WIDTH), partial(follow, page, option.act), option.detail
    )


def follow(page: Page, act: Callable[[], Awaitable[Next]]) -> None:
    async def run() -> None:
        with page.app.showing_errors():
            await show(page, await act())

    # Not in a worker, which Esc would cancel with the deed half done.
    page.call_later(run)


async def show(page: Page, found: Next) -> None:
    async def then(act: Callable[[], Awaitable[Next]]) -> None:
        page.call_later(show, page, await act())

    match found:
        case Sheet():
            page.open(SheetScreen(found))
        case Question(title, about, label, limit, answer, text):
            field = TextField(label, text, limit=limit)
            work = partial(then, lambda: answer(field.text))
            page.open(TextDialog(title, field, work, page.say("Go"), about=about))
        case Confirmation(title, question, act):
            page.open(
                ConfirmDialog(title, question, partial(then, act), title, page.say("Go back"))
            )
        case Notice(link=link) if link:
            from forty_tui.ui.screens.link import LinkScreen

            page.open(LinkScreen(found))
        case Notice(title, text):
            page.open(Popup(title, Static(text, markup=False), "enter"))
        case Replay():
            from forty_tui.ui.screens.play.replay import ReplayScreen

            page.open(ReplayScreen(found))
        case Go(destination):
            page.app.go(destination)
        case TournamentView():
            page.app.open_hall(found)
        case None if isinstance(page, SheetScreen):
            with page.app.showing_errors():
                await page.read_again()
