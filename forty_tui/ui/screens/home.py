"""The first screen."""

import asyncio
from functools import partial
from typing import Self

from textual.app import ComposeResult
from textual.containers import Center, Vertical

from forty_tui.player.entry import Entry, NightEntry
from forty_tui.player.save_rows import standing
from forty_tui.ui.canvas import fitted
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.new_game import NewGameScreen
from forty_tui.ui.screens.page import Page
from forty_tui.ui.widgets.logo import Logo
from forty_tui.ui.widgets.menu import Item, Menu

MAIN_GAMES = ("forty", "forty-five")
READ_FIRST = 20
"""How many of the latest saves are read before the screen is shown."""
LONG_MENU = 10
"""With this many lines, a short screen has no room for the menu's padding."""
DETAIL_WIDTH = 45
"""The longest menu has no room for a detail that wraps."""


class HomeScreen(Page):
    def __init__(self) -> None:
        super().__init__()
        self._unfinished: Entry | NightEntry | None = None
        self._newcomer = False

    async def read_saves(self, most: int | None = READ_FIRST) -> Self:
        library = self.host.player.library
        self._unfinished, self._newcomer = await asyncio.to_thread(
            lambda: (found := library.latest_unfinished(most), not found and library.is_empty())
        )
        return self

    def body(self) -> ComposeResult:
        with Vertical(id="home"):
            yield Logo()
            yield Center(Menu(self._fitted(self._items())))

    def keys(self) -> list[Key]:
        say = self.say
        return [
            *self.menu_keys(),
            self.rules_key(),
            self.help_key(),
            self.quit_key(say("Quit")),
        ]

    def on_screen_resume(self) -> None:
        """The game to continue may be an older one, or have been renamed or deleted meanwhile."""
        self.run_worker(self._refresh_menu(), exclusive=True)

    async def _refresh_menu(self) -> None:
        await self.read_saves(most=None)
        self.query_one(Menu).set_items(self._fitted(self._items()))
        self.query_one(Logo).redraw()
        self.refresh_bars()

    def _fitted(self, items: list[Item]) -> list[Item]:
        self.set_class(len(items) >= LONG_MENU, "-long")
        return items

    def _items(self) -> list[Item]:
        say, words = self.say, self.words
        items = [self._continue(self._unfinished)] if self._unfinished else []
        items += [
            Item(
                say("Play {game}", game=words.game(name)),
                partial(self._play, name),
                words.about(name),
            )
            for name in dict.fromkeys((*MAIN_GAMES, self.host.player.settings.game))
        ]
        return [
            *items,
            Item(
                say("Learn"),
                self._learn,
                say("★ New here? Start with a five-minute lesson")
                if self._newcomer
                else say("Five-minute lessons, and a drill"),
            ),
            Item(
                say("Progressive night"), self._night, say("A hall of Forty Five: winners move on")
            ),
            *self._club_items(),
            Item(
                say("New game…"),
                lambda: self.open(NewGameScreen()),
                say("More games, players, level, house rules"),
            ),
            Item(
                say("Saved games"),
                self._saves,
                say("Resume, replay, and examples to watch"),
            ),
            Item(say("Rulebook"), self.open_rules, say("Look up a rule, or settle an argument")),
            Item(say("Settings"), self._settings),
        ]

    def _club_items(self) -> list[Item]:
        say, lobby = self.say, self.host.lobby
        if lobby is None:
            return []
        from forty_tui.ui.screens.club.codes import guest_prompt
        from forty_tui.ui.screens.club.lobby import LobbyScreen

        items = [
            Item(
                say("Lobby"),
                lambda: self.open(LobbyScreen(lobby)),
                say("Play with the other people here"),
            )
        ]
        if code := self.host.player.person.guest_code:
            detail = say("{code}: keep it, or type an old one", code=code)
            items.append(
                Item(say("Guest code"), lambda: self.open(guest_prompt(self.host, lobby)), detail)
            )
        return items

    def _continue(self, entry: Entry | NightEntry) -> Item:
        detail = fitted(
            f"{entry.title}, {standing(self.words, entry)}", DETAIL_WIDTH, [entry.title]
        )
        resume = partial(self.host.player.resume, entry)
        return Item(self.say("Continue"), partial(self.host.go, resume), detail)

    def _play(self, game: str) -> None:
        self.host.go(partial(self.host.player.deal, self.host.player.usual_setup(game)))

    # These screens are imported when they are wanted, so that home shows sooner.

    def _learn(self) -> None:
        from forty_tui.ui.screens.learn.menu import LearnMenu

        self.open(LearnMenu(self.host.player))

    def _night(self) -> None:
        from forty_tui.ui.screens.night.new_night import NewNightScreen

        self.open(NewNightScreen())

    def _saves(self) -> None:
        from forty_tui.ui.screens.saves import SavesScreen

        self.open(SavesScreen())

    def _settings(self) -> None:
        from forty_tui.ui.screens.settings import SettingsScreen

        self.open(SettingsScreen())
