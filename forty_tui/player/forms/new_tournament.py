"""The form for a tournament: one player's among bots, or a host's for the club."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from forty_tui.club.tournaments.plan import TEXT_LENGTH, Plan
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.registry import GAMES
from forty_tui.player.forms.settings import level_choices
from forty_tui.player.player import Player
from forty_tui.player.sheets import Action, Choice, Form, Next, Option, Pick, Text, going, making
from forty_tui.tournaments.announcers import usual_title
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.draw import Kind
from forty_tui.tournaments.progressive import SIDES, Progressive
from forty_tui.words.house_rules import about_preset, preset_name
from forty_tui.words.tables import CLOCKS, clock_name

TABLES = (2, 4, 8, 12, 20, 30)
NIGHT_GAMES = (1, 4, 8, 16, 24, 50)
FIELDS = (4, 8, 16, 32, 64)
TIME_LENGTH = 60


def new_tournaments(player: Player) -> Iterator[Option]:
    say, form = player.words.say, partial(making, NewTournament, player)
    about = say("A hall of Forty Five: winners move on")
    yield Option(say("Progressive night"), form("progressive"), about)
    yield Option(
        say("Knockout"), form("knockout"), say("A Forty tournament: lose, and you are out")
    )


def usual_tournament(player: Player, kind: Kind) -> Option:
    async def start() -> None:
        options = player.usual_setup(Bracket.game).options.model_dump()
        await player.start_tournament(
            Bracket(options=options) if kind == "knockout" else Progressive()
        )

    return Option(usual_title(player.words, kind), going(start))


class NewTournament(Form):
    """A host gives `open_it`, and has more to choose."""

    def __init__(
        self, player: Player, kind: Kind, open_it: Callable[[Plan], Awaitable[Next]] | None = None
    ) -> None:
        self._player, self._words, self._open_it = player, player.words, open_it
        self._plan, self._time_typed = Plan(kind=kind, language=player.words.language).checked(), ""
        game = self._plan.draw(0).game
        self.title, self.subtitle = self._plan.title, player.words.game(game)
        self.rule_topic = game, kind
        if not open_it:
            self._set("size", Progressive.tables if kind == "progressive" else Bracket.sides)
            self._set("level", player.settings.for_game(game).level)

    def fields(self) -> list[Pick | Text]:
        words, say, plan, pick = self._words, self._words.say, self._plan, self._pick
        game = self._night() if plan.kind == "progressive" else self._knockout()
        if not self._open_it:
            return [*game, pick(say("Rivals"), "level", level_choices(words))]
        examples = say("Such as 20:30, tuesday 20:30, or 2027-03-02 20:30 Europe/Dublin.")
        by_host = say("When a host starts it")
        weekly = [Choice(on, words.on_or_off(on)) for on in (False, True)]
        return [
            self._text(say("Title"), "title"),
            Text(say("When"), self._time_typed, self._set_time, by_host, TIME_LENGTH, examples),
            pick(say("Every week"), "weekly", weekly),
            *game,
            pick(say("Bots"), "level", level_choices(words)),
            pick(say("Clock"), "clock", [Choice(s, clock_name(words, s)) for s in CLOCKS[1:]]),
            self._text(say("Entry"), "fee", about=say("In euro of play money.")),
            self._text(say("Cause"), "cause", about=say("What the entries are in aid of.")),
        ]

    def actions(self) -> list[Action]:
        say, plan = self._words.say, self._plan
        if self._open_it:
            word = translatable("Open it for sign-up")
            return [Action(word, "enter", say("Open").lower(), say(word), self._open)]
        start = going(self._player.start_tournament, plan.draw(0), plan.level)
        word = translatable("Sit down")
        return [Action(word, "enter", say("sit down"), say("Start the night"), start)]

    def _night(self) -> list[Pick | Text]:
        say, moving = self._words.say, translatable("{pairs} pairs; each game's winners move on")
        tables = [Choice(n, str(n), say(moving, pairs=n * SIDES)) for n in TABLES]
        about = say("Most games wins. Leave when you like: it is all saved")
        games = [Choice(n, str(n), about) for n in NIGHT_GAMES]
        return [
            self._count(say("Tables"), "size", tables),
            self._count(say("Games"), "games", games),
        ]

    def _knockout(self) -> list[Pick | Text]:
        words, say, wins = self._words, self._words.say, translatable("{count} wins take the title")
        sides = [Choice(n, str(n), say(wins, count=Bracket(n).rounds)) for n in FIELDS]
        players = [
            Choice(4, say("in pairs"), words.seating(4, 2)),
            Choice(2, say("singly"), words.seating(2, 2)),
        ]
        presets = [
            Choice(dict(preset.options), preset_name(words, name), about_preset(words, name))
            for name, preset in GAMES[Bracket.game].presets.items()
        ]
        return [
            self._count(say("Sides"), "size", sides),
            self._pick(say("Players"), "players", players),
            self._pick(say("Rules"), "options", presets),
        ]

    def _count(self, label: str, name: str, choices: list[Choice]) -> Pick | Text:
        """A host may need any number."""
        if not self._open_it:
            return self._pick(label, name, choices)
        return self._text(label, name, self._words.say("as needed") if name == "size" else "")

    def _pick(self, label: str, name: str, choices: list[Choice]) -> Pick:
        return Pick(label, choices, getattr(self._plan, name), partial(self._set, name))

    def _text(self, label: str, name: str, hint: str = "", about: str = "") -> Text:
        async def change(typed: str) -> None:
            digits = typed.strip("€ ")
            if isinstance(now, str):
                self._set(name, typed)
            elif digits.isdecimal() or (name == "size" and not digits):
                self._set(name, int(digits) if digits else None)
            else:
                raise SetupError(translatable("{text} is not a whole number."), text=quoted(typed))

        now = getattr(self._plan, name)
        return Text(label, "" if now is None else str(now), change, hint, TEXT_LENGTH, about)

    def _set(self, name: str, value: object) -> None:
        self._plan = self._plan.model_copy(update={name: value}).checked()

    async def _set_time(self, typed: str) -> None:
        start = await asyncio.to_thread(StartTime.typed, typed, time.time()) if typed else None
        self._set("start", start)
        self._time_typed = typed

    async def _open(self) -> Next:
        assert self._open_it
        if self._plan.start and self._plan.start.timestamp <= time.time():
            raise SetupError(
                translatable("{time} has already passed."), time=quoted(self._time_typed)
            )
        return await self._open_it(self._plan)
