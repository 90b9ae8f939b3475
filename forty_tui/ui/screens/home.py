"""The first screen."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from typing import Self

from textual.app import ComposeResult

from forty_tui.games.setup import set_up
from forty_tui.player.saves.entry import Entry, TournamentEntry
from forty_tui.player.saves.rows import standing
from forty_tui.signal import Signal
from forty_tui.ui.keys import Key
from forty_tui.ui.paint.canvas import fitted
from forty_tui.ui.screens import home_menus
from forty_tui.ui.screens.club.live_page import LivePage
from forty_tui.ui.screens.logo import Logo
from forty_tui.ui.toolkit.menu import Item, Menu
from forty_tui.ui.toolkit.page import Page

MAIN_GAMES = ("forty", "forty-five")
READ_FIRST = 20
"""How many of the latest saves are read before the screen is shown."""
DETAIL_WIDTH = 45
"""The longest menu has no room for a detail that wraps."""


class HomeScreen(LivePage):
    fits_upright = True

    def __init__(self) -> None:
        super().__init__()
        self._unfinished: Entry | TournamentEntry | None = None
        self._newcomer = False
        self._todays_puzzle = ""
        self.changed = self.app.lobby.pages.tournaments.changed if self.app.lobby else Signal()

    async def read_saves(self, most: int | None = READ_FIRST) -> Self:
        library = self.player.library
        self._unfinished, saves = await asyncio.to_thread(
            lambda: (library.latest_unfinished(most), library.count(up_to=2))
        )
        # Many deal a game first, and only then find that they need a lesson.
        self._newcomer = saves == bool(self._unfinished)
        return self

    def body(self) -> ComposeResult:
        yield home_menus.under_the_logo(self._items())

    def keys(self) -> list[Key]:
        leave = self.quit_key(self.say("quit"), self.say("Quit"))
        return [*self.menu_keys(), self.rules_key(), self.help_key(), leave]

    def on_screen_resume(self) -> None:
        """The game to continue may be an older one, or have been renamed or deleted meanwhile."""
        self.run_worker(self._refresh_menu(), exclusive=True)

    async def _refresh_menu(self) -> None:
        from forty_tui.player.learn.puzzle_menu import todays_line

        await self.read_saves(most=None)
        self._todays_puzzle = await todays_line(self.player)
        self.catch_up()
        self.query_one(Logo).redraw()

    def catch_up(self) -> None:
        if self.is_active:
            self.query_one(Menu).set_items(self._items())

    def _items(self) -> list[Item]:
        say, games = self.say, dict.fromkeys((*MAIN_GAMES, self.player.settings.game))
        invitation = say("★ New here? Start with a five-minute lesson")
        lessons = invitation if self._newcomer else say("Lessons, drills and the rulebook")
        puzzles = self._todays_puzzle or say("Find the best move: one a day, or more")
        more = say("Other rules and rivals, and tournaments")
        return [
            *([self._continue_item(self._unfinished)] if self._unfinished else []),
            *map(self._game_item, games),
            *self._quito_items(),
            *self._club_items(),
            self._menu_item(say("More games"), home_menus.more_games, more),
            Item(say("Puzzles"), self._puzzles, puzzles),
            self._menu_item(say("Learn"), home_menus.learn, lessons),
            self._menu_item(say("Your games"), home_menus.your_games, self._about_your_games()),
            Item(say("Settings"), self._settings),
        ]

    def _menu_item(self, label: str, items: Callable[[Page], Iterator[Item]], about: str) -> Item:
        return Item(label, lambda: self.open(home_menus.HomeMenu(label, items)), about)

    def _about_your_games(self) -> str:
        if code := self.player.person.guest_code:
            return self.say("Kept under the guest code {code}", code=code)
        if self.app.lobby:
            return self.say("Saved games, and those of your other devices")
        return self.say("Saved games, replays and progress")

    def _continue_item(self, entry: Entry | TournamentEntry) -> Item:
        detail = f"{entry.title}, {standing(self.words, entry)}"
        resume = partial(self.app.go, partial(self.player.resume, entry))
        return Item(self.say("Continue"), resume, fitted(detail, DETAIL_WIDTH, [entry.title]))

    def _game_item(self, game: str) -> Item:
        label = self.say("Play {game}", game=self.words.game(game))
        return Item(label, partial(self.app.deal, game), self.words.about(game))

    def _quito_items(self) -> Iterator[Item]:
        """To a player from Ecuador this is the game itself, and not a variant of it."""
        if self.words.language == "es":
            about = self.say("For four, by Quito rules")
            yield Item(self.say("Forty in pairs"), self._deal_quito, about)

    def _deal_quito(self) -> None:
        self.app.go(partial(self.player.deal, set_up("forty", players=4, preset="quito")))

    def _club_items(self) -> Iterator[Item]:
        say, lobby = self.say, self.app.lobby
        if lobby is None:
            return
        from forty_tui.ui.screens.club.lobby import LobbyScreen
        from forty_tui.ui.screens.club.next_tournament import event_items

        name = self.player.name
        about = fitted(say("You are {name}: play with the others", name=name), DETAIL_WIDTH, [name])
        yield Item(say("Lobby"), lambda: self.open(LobbyScreen(lobby)), about)
        yield from event_items(self, lobby)

    # These screens are imported when they are wanted, so that home shows sooner.

    def _puzzles(self) -> None:
        from forty_tui.ui.screens.learn.puzzle_menu import PuzzleMenu

        self.open(PuzzleMenu())

    def _settings(self) -> None:
        from forty_tui.ui.screens.settings import SettingsScreen

        self.open(SettingsScreen())
