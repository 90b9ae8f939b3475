"""A page of text and options, and the dialogs that its options lead to."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical, VerticalScroll
from textual.widgets import Sparkline, Static

from forty_tui.player.sheets import Act, Confirmation, Notice, Question, Sheet
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import clipped
from forty_tui.ui.screens.logo import Logo
from forty_tui.ui.toolkit.bars import TITLE_WIDTH
from forty_tui.ui.toolkit.dialogs import ConfirmDialog, TextDialog
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.menu import Item, Menu, item_for
from forty_tui.ui.toolkit.numbered_menu import NumberedMenu
from forty_tui.ui.toolkit.page import Page, Popup, popup_menu


class SheetScreen(Page):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet, self.changed = sheet, sheet.changed

    @property
    def path(self) -> str:
        return self.sheet.path

    def titles(self) -> tuple[str, str, str]:
        return clipped(self.sheet.title, TITLE_WIDTH), "", ""

    def body(self) -> ComposeResult:
        sheet, self._text = self.sheet, Static("\n".join(self.sheet.lines), markup=False)
        self._menu = Menu(self._items())
        self._text.display, self._menu.display = bool(sheet.lines), bool(sheet.options)
        if sheet.layout == "home":
            yield Vertical(Logo(), Center(self._menu), id="home")
            return
        with Vertical(id="sheet"):
            yield self._text if sheet.options else VerticalScroll(self._text)
            if sheet.chart:
                yield Sparkline(sheet.chart)
            yield self._menu

    def keys(self) -> list[Key]:
        say, sheet = self.say, self.sheet
        keys = self.menu_keys() if sheet.options else [Key("up,down", "", say("Scroll"))]
        if sheet.to_copy:
            copy = partial(self.app.copy, sheet.to_copy)
            keys.append(Key("c", say("copy"), say("Copy it all"), copy))
        keys += [Key.of(action, self.follow) for action in sheet.actions]
        return [*keys, *super().keys()]

    def on_screen_resume(self) -> None:
        """What was done on another page may have changed this one."""
        self.call_after_refresh(self.read_afresh)

    def read_afresh(self) -> None:
        self.reload()

    def reload(self) -> None:
        if self.sheet.again and self.is_active:
            self.read(self.sheet.again)

    def read(self, again: Callable[[], Awaitable[Sheet]]) -> None:
        async def read_again() -> None:
            self.sheet = await again()
            if (text := "\n".join(self.sheet.lines)) != self._text.content:
                self._text.update(text)
            self._text.display, self._menu.display = bool(text), bool(self.sheet.options)
            self._menu.set_items(self._items())
            self.refresh_bars()

        self.attempt(read_again)

    def _items(self) -> list[Item]:
        return [item_for(option, self.follow) for option in self.sheet.options]


def popup_for(found: Sheet | Question | Confirmation | Notice, page: Page) -> Page:
    """What follows from it is shown over `page`."""

    async def then(act: Act) -> None:
        page.call_later(page.show, await act())

    match found:
        case Sheet():
            items = [item_for(each, page.follow) for each in found.options]
            if found.numbered and not page.app.touch:
                return NumberedMenu(found.title, items)
            return popup_menu(found.title, items)
        case Question(title, about, label, limit, answer, text, yes, mostly_read):
            field = TextField(label, text, limit=limit)
            work, no = partial(then, lambda: answer(field.text)), page.say("Cancel") if yes else ""
            dialog = TextDialog(title, field, work, yes or page.say("Go"), no, about)
            if mostly_read and page.app.touch:
                dialog.set_focus(dialog.cancel)
            return dialog
        case Confirmation(title, question, act, yes, no):
            work = partial(then, act)
            return ConfirmDialog(title, question, work, yes or title, no or page.say("Go back"))
        case Notice(title, text):
            return Popup(title, Static(text, markup=False), "enter")
