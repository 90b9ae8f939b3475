"""The first screen."""

import asyncio
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from forty_tui.games.registry import GAMES
from forty_tui.storage.format import Heading
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.new_game import NewGameScreen
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.logo import Logo
from forty_tui.ui.widgets.menu import Item, Menu
from forty_tui.words.saves import standing

GLANCE = 20
"""How many of the latest saves are read before the screen is shown."""


class HomeScreen(Page):
    def body(self) -> ComposeResult:
        self._unfinished = self.host.player.store.latest_unfinished(GLANCE)
        with Vertical(id="home"):
            yield Logo()
            yield Center(Menu(self._items()))

    def keys(self) -> list[Key]:
        say = self.say
        return [
            Key(("up", "down"), "↑↓", say("choose"), say("Choose from the menu")),
            Key(("enter",), "enter", say("go"), say("Go")),
            self.help_key(),
            self.quit_key(say("Quit")),
        ]

    def on_mount(self) -> None:
        if self._unfinished is None:
            self.run_worker(self._look_further())

    async def _look_further(self) -> None:
        self._unfinished = await asyncio.to_thread(self.host.player.store.latest_unfinished)
        if self._unfinished:
            self.query_one(Menu).offer(self._items())

    def _items(self) -> list[Item]:
        say, words = self.say, self.words
        items = [self._continue(*self._unfinished)] if self._unfinished else []
        items += [
            Item(
                say("Play {game}", game=words.game(name)),
                partial(self._play, name),
                words.about(name),
            )
            for name in GAMES
        ]
        return [
            *items,
            Item(
                say("New game…"),
                lambda: self.open(NewGameScreen()),
                say("Choose players, level and your name"),
            ),
            Item(say("Quit"), self.app.exit),
        ]

    def _continue(self, path: Path, heading: Heading) -> Item:
        detail = f"{heading.title}, {standing(self.words, heading, self.host.player.person)}"
        return Item(self.say("Continue"), partial(self.host.resume, path), detail)

    def _play(self, game: str) -> None:
        self.host.deal(self.host.player.usual_setup(game))
