"""A host's form for a new event. Each line asks for its value, or steps to the next."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from forty_tui.club.club import Club
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.plan import TEXT_LENGTH, Plan
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.registry import GAMES
from forty_tui.player.club.tournament_pages import TournamentPages
from forty_tui.player.player import Player
from forty_tui.player.sheets import Option, Question, Sheet, giving
from forty_tui.storage.format import LEVELS
from forty_tui.tournaments.announcers import usual_title
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.draw import Kind
from forty_tui.words.tables import CLOCKS, clock_name, rules_in_force

TIME_LENGTH = 60


class TournamentForm:
    def __init__(self, player: Player, club: Club, kind: Kind) -> None:
        self._player, self._club, self._words = player, club, player.words
        self._plan = Plan(kind=kind, language=player.words.language).checked()
        self._time_typed = ""
        self._code = ""

    async def sheet(self) -> Sheet:
        """Once the event is open, this becomes its page."""
        if self._code:
            return await TournamentPages(self._player, self._club).page(self._code)
        words, say, plan = self._words, self._words.say, self._plan
        when = (
            plan.start.in_words(words, time.time()) if plan.start else say("When a host starts it")
        )
        examples = say("Such as 20:30, tuesday 20:30, or 2027-03-02 20:30 Europe/Dublin.")
        ask_time = Question(
            say("When"), examples, say("Time"), TIME_LENGTH, self._set_time, self._time_typed
        )
        size = say("Tables") if plan.kind == "progressive" else say("Sides")
        about_size = say(
            "Bots fill what people do not. Leave it empty for no more than are needed."
        )
        options = [
            self._asking(say("Title"), "title", plan.title),
            Option(say("When"), giving(ask_time), when),
            self._stepping(
                say("Every week"), "weekly", (False, True), words.on_or_off(plan.weekly)
            ),
            *self._game_options(),
            self._asking(size, "size", str(plan.size or say("as needed")), about_size),
            self._stepping(say("Bots"), "level", LEVELS, words.level(plan.level)),
            self._stepping(say("Clock"), "clock", CLOCKS[1:], clock_name(words, plan.clock)),
            self._asking(say("Entry"), "fee", f"€{plan.fee}", say("In euro of play money.")),
            self._asking(say("Cause"), "cause", plan.cause, say("What the entries are in aid of.")),
            Option(say("Open it for sign-up"), self._open),
        ]
        lines = [say("Choose a line to change it.")]
        return Sheet(
            usual_title(words, plan.kind),
            lines,
            options,
            again=self.sheet,
            changed=self._club.organiser.changed,
        )

    def _game_options(self) -> list[Option]:
        words, say, plan = self._words, self._words.say, self._plan
        if plan.kind == "progressive":
            return [self._asking(say("Games"), "games", str(plan.games))]
        rules = GAMES[Bracket.game]
        presets = [dict(preset.options) for preset in rules.presets.values()]
        named = rules_in_force(words, rules, plan.draw(0).setup(0, 0, None).options)
        played = say("in pairs") if plan.in_pairs else say("singly")
        return [
            self._stepping(say("Players"), "players", tuple(rules.sides), played),
            self._stepping(say("Rules"), "options", presets, ", ".join(named)),
        ]

    def _stepping(self, label: str, name: str, values: Sequence[object], shown: str) -> Option:
        following = values[(values.index(getattr(self._plan, name)) + 1) % len(values)]
        return Option(label, partial(self._set, name, following), shown)

    def _asking(self, label: str, name: str, shown: str, about: str = "") -> Option:
        now = getattr(self._plan, name)
        answer: Callable[[str], Awaitable[None]] = partial(
            self._set if isinstance(now, str) else self._set_number, name
        )
        text = "" if now is None else str(now)
        return Option(
            label, giving(Question(label, about, label, TEXT_LENGTH, answer, text)), shown
        )

    async def _set(self, name: str, value: object) -> None:
        self._plan = self._plan.model_copy(update={name: value}).checked()

    async def _set_number(self, name: str, typed: str) -> None:
        digits = typed.strip("€ ")
        if not (digits.isdecimal() or (name == "size" and not digits)):
            raise SetupError(translatable("{text} is not a whole number."), text=quoted(typed))
        await self._set(name, int(digits) if digits else None)

    async def _set_time(self, typed: str) -> None:
        start = await asyncio.to_thread(StartTime.typed, typed, time.time()) if typed else None
        await self._set("start", start)
        self._time_typed = typed

    async def _open(self) -> None:
        if self._plan.start and self._plan.start.timestamp <= time.time():
            raise SetupError(
                translatable("{time} has already passed."), time=quoted(self._time_typed)
            )
        if not self._code:
            organiser = self._club.organiser
            self._code = await organiser.change(
                schedule.open_tournament, self._player.id, self._plan
            )
