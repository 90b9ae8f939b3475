"""Home, and the small menus that open from it. Each imports its pages when it opens."""

import asyncio
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.player.player import Player
from forty_tui.player.saves.entry import Entry, TournamentEntry
from forty_tui.player.saves.rows import against, standing
from forty_tui.player.sheets import Activity, Option, Sheet, giving, going, making

if TYPE_CHECKING:
    from forty_tui.player.club.lobby import Lobby

MAIN_GAMES = ("forty", "forty-five")
READ_FIRST = 20
"""How many of the latest saves are read before home is first shown."""


class Home:
    def __init__(self, player: Player, lobby: "Lobby | None") -> None:
        self._player, self._lobby = player, lobby
        self._unfinished: Entry | TournamentEntry | None = None
        self._newcomer, self._todays_puzzle = False, ""

    async def read(self, quickly: bool = False) -> Sheet:
        """With what is on the disk."""
        library, most = self._player.library, READ_FIRST if quickly else None
        self._unfinished, saves = await asyncio.to_thread(
            lambda: (library.latest_unfinished(most), library.count(up_to=2))
        )
        # Many deal a game first, and only then find that they need a lesson.
        self._newcomer = saves == bool(self._unfinished)
        if not (quickly or self._player.plain):
            from forty_tui.player.pages.puzzles import todays_line

            self._todays_puzzle = await todays_line(self._player)
        return await self.sheet()

    async def sheet(self) -> Sheet:
        lobby, plain = self._lobby, self._player.plain
        return Sheet(
            self._say("Forty. Type a number, or quit.") if plain else "",
            await lobby.agenda.read_out() if lobby and plain else (),
            [*(self._flat_list() if plain else self._menu())],
            again=self.sheet,
            changed=[lobby.pages.tournaments.changed, lobby.agenda.changed] if lobby else (),
            layout="home",
            commands=lobby.commands if lobby else {},
        )

    def _say(self, message: str, **details: object) -> str:
        return self._player.words.say(message, **details)

    def _menu(self) -> Iterator[Option]:
        say, player, lobby = self._say, self._player, self._lobby
        yield from lobby.agenda.options() if lobby else ()
        yield from self._continue()
        yield from map(self._deal, dict.fromkeys((*MAIN_GAMES, player.settings.game)))
        yield from self._quito()
        yield from self._club()
        # A newcomer's first game and lesson come before it.
        reminder = [*lobby.pages.devices.reminder()] if lobby else []
        yield from () if self._newcomer else reminder
        yield from lobby.pages.tournaments.next_one() if lobby else ()
        yield self._more_games()
        yield self._puzzles()
        yield self._learn()
        about = say("Saved games, replays and progress")
        if code := player.person.guest_code:
            about = say("Replays, under the guest code {code}", code=code)
        elif lobby:
            about = say("Saved games, replays and your devices")
        yield self._submenu(say("Your games"), about, self._your_games)
        yield from reminder if self._newcomer else ()
        yield self._settings()

    def _flat_list(self) -> Iterator[Option]:
        """Scripts go by these labels and their order, so whatever is new comes last."""
        from forty_tui.player.forms.new_game import usual_games
        from forty_tui.player.forms.new_tournament import usual_tournament

        say, player, lobby = self._say, self._player, self._lobby
        saves, progress, *at_a_club = self._your_games()
        devices, in_play = at_a_club[:-1], at_a_club[-1:]
        code = player.person.guest_code
        options = [
            *self._continue(),
            *map(self._deal, GAMES),
            usual_tournament(player, "progressive"),
            *self._club(),
            *([devices[0]._replace(label=f"{devices[0].label} {code}")] if code else ()),
            saves,
            self._rulebook(),
            self._settings(),
            Option(say("House rules"), making(usual_games, player)),
            self._learn(),
            *devices[-1:],
            usual_tournament(player, "knockout"),
            *(lobby.pages.tournaments.next_one() if lobby else ()),
            self._puzzles(),
            progress,
            self._more_games(),
            *self._quito(),
            *in_play,
            *(lobby.pages.devices.reminder() if lobby else ()),
        ]
        return (option._replace(detail="") for option in options)

    def _continue(self) -> Iterator[Option]:
        if entry := self._unfinished:
            words = self._player.words
            detail = f"{against(words, entry)}, {standing(words, entry)}"
            resume = going(self._player.resume, entry)
            yield Option(
                self._say("Continue"), resume, detail, cuttable=[entry.title, *entry.others]
            )

    def _deal(self, game: str) -> Option:
        player, words = self._player, self._player.words
        deal = going(lambda: player.deal(player.usual_setup(game)))
        return Option(self._say("Play {game}", game=words.game(game)), deal, words.about(game))

    def _quito(self) -> Iterator[Option]:
        """To a player from Ecuador this is the game itself, and not a variant of it."""
        if self._player.words.language == "es":
            deal = going(lambda: self._player.deal(set_up("forty", players=4, preset="quito")))
            yield Option(self._say("Forty in pairs"), deal, self._say("For four, by Quito rules"))

    def _club(self) -> Iterator[Option]:
        if self._lobby:
            from forty_tui.player.pages.lobby import LobbyPage

            about = self._say("You are {name}: play with the others", name=self._player.name)
            page = Activity("lobby", LobbyPage(self._lobby))
            yield Option(self._say("Lobby"), giving(page), about, cuttable=[self._player.name])

    def _submenu(self, label: str, about: str, options: Callable[[], Iterator[Option]]) -> Option:
        return Option(label, making(lambda: Sheet(label, (), [*options()], layout="home")), about)

    def _more_games(self) -> Option:
        def options() -> Iterator[Option]:
            from forty_tui.player.forms.new_game import NewGame
            from forty_tui.player.forms.new_tournament import new_tournaments

            about = self._say("Any game, players, level, house rules")
            yield Option(self._say("New game…"), making(NewGame, self._player), about)
            yield from new_tournaments(self._player)

        about = self._say("Other rules and rivals, and tournaments")
        return self._submenu(self._say("More games"), about, options)

    def _puzzles(self) -> Option:
        async def open_them() -> Sheet:
            from forty_tui.player.pages.puzzles import puzzle_menu

            return await puzzle_menu(self._player)

        about = self._todays_puzzle or self._say("Find the best move: one a day, or more")
        return Option(self._say("Puzzles"), open_them, about)

    def _learn(self) -> Option:
        about = self._say("Lessons, drills and the rulebook")
        if self._newcomer:
            about = self._say("★ New here? Start with a five-minute lesson")
        return self._submenu(self._say("Learn"), about, self._lessons)

    def _lessons(self) -> Iterator[Option]:
        from forty_tui.lessons import forty, forty_five, forty_pairs
        from forty_tui.lessons.course import Lesson
        from forty_tui.player.learn.learner import Learner

        def lesson(taught: Lesson, about: str) -> Option:
            begin = making(lambda: Activity("lesson", Learner(taught, self._player)))
            return Option(taught.name(self._player.words), begin, about)

        say, drill, memory = self._say, Activity("drill"), Activity("memory drill")
        yield from (
            lesson(each.LESSON, say("A five-minute lesson")) for each in (forty, forty_five)
        )
        yield Option(say("Which card wins?"), giving(drill), say("A drill on Forty Five's ranks"))
        yield lesson(forty_pairs.LESSON, say("The partner, the limit at 30, and 38"))
        yield Option(say("Count the cards"), giving(memory), say("A memory drill for Forty"))
        yield self._rulebook()

    def _rulebook(self) -> Option:
        about = self._say("Look up a rule, or settle an argument")
        return Option(self._say("Rulebook"), giving(Activity("rulebook")), about)

    def _your_games(self) -> Iterator[Option]:
        from forty_tui.player.pages.saves import SavedGames

        say, saves = self._say, Activity("saves", SavedGames(self._player))
        yield Option(
            say("Saved games"), giving(saves), say("Resume, replay, and examples to watch")
        )
        about = say("Accuracy, results and mistakes")
        yield Option(say("Progress"), giving(Activity("progress")), about)
        if lobby := self._lobby:
            yield from lobby.pages.devices.options()
            yield Option(say("Games in play"), lobby.agenda.games, say("Whose turn it is in each"))

    def _settings(self) -> Option:
        from forty_tui.player.forms.settings import settings_page

        return Option(self._say("Settings"), making(settings_page, self._player))
