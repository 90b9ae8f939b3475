"""The choice of puzzles."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from forty_tui.player.learn.puzzle_menu import Offer, offers
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.learn.puzzle import start, tell_fault
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Page


class PuzzleMenu(Page):
    fits_upright = True

    def titles(self) -> tuple[str, str, str]:
        return self.say("Puzzles"), "", ""

    def body(self) -> ComposeResult:
        yield Vertical(Menu([]), id="puzzles")

    def keys(self) -> list[Key]:
        return [*self.menu_keys(), *super().keys()]

    def on_screen_resume(self) -> None:
        self.attempt(self._read)

    async def _read(self) -> None:
        items = [
            Item(offer.label, partial(self._start, offer), offer.detail, below=offer.below)
            for offer in await offers(self.player)
        ]
        self.query_one(Menu).set_items(items)
        tell_fault(self)

    def _start(self, offer: Offer) -> None:
        start(self, offer.start())
