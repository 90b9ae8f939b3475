"""The fields in which a host types an event's plan, and the form that changes an open one."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from zoneinfo import ZoneInfo

from forty_tui.club.tournaments.plan import TEXT_LENGTH, Plan
from forty_tui.club.tournaments.start_time import StartTime
from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.player.sheets import Action, Form, Next, Pick, Text
from forty_tui.words.translator import Words

TIME_LENGTH = 60


class PlanForm(Form):
    def __init__(self, words: Words, zone: ZoneInfo | None, plan: Plan) -> None:
        self._words, self._zone, self._plan, self._time_typed = words, zone, plan, ""

    def _time_field(self, while_empty: str) -> Text:
        say = self._words.say
        examples = say("Such as 20:30, tuesday 20:30, or 2027-03-02 20:30 Europe/Dublin.")
        return Text(
            say("When"), self._time_typed, self._set_time, while_empty, TIME_LENGTH, examples
        )

    def _cause_field(self) -> Text:
        say = self._words.say
        return self._text(say("Cause"), "cause", about=say("What the entries are in aid of."))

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
        now = time.time()
        start = await asyncio.to_thread(StartTime.typed, typed, now, self._zone) if typed else None
        self._set("start", start)
        self._time_typed = typed

    def _check_time(self) -> None:
        if self._time_typed and self._plan.start and self._plan.start.timestamp <= time.time():
            raise SetupError(
                translatable("{time} has already passed."), time=quoted(self._time_typed)
            )


class ChangeEvent(PlanForm):
    def __init__(
        self,
        words: Words,
        zone: ZoneInfo | None,
        plan: Plan,
        change: Callable[[dict[str, object]], Awaitable[Next]],
    ) -> None:
        super().__init__(words, zone, plan)
        self._before, self._change = plan, change
        self.title, self.subtitle = plan.title, words.say("the sign-ups stay")

    def fields(self) -> list[Pick | Text]:
        words, start, now = self._words, self._before.start, time.time()
        when = (
            start.in_words(words, now, self._zone) if start else words.say("When a host starts it")
        )
        return [
            self._time_field(when),
            self._text(words.say("Title"), "title"),
            self._cause_field(),
        ]

    def actions(self) -> list[Action]:
        say, word = self._words.say, translatable("Change it")
        return [
            Action(
                word,
                "enter",
                say(word).lower(),
                say("Change it, and tell the entrants"),
                self._send,
            )
        ]

    async def _set_time(self, typed: str) -> None:
        if typed:
            await super()._set_time(typed)
        else:
            self._set("start", self._before.start)
            self._time_typed = ""

    async def _send(self) -> Next:
        self._check_time()
        changes = {
            name: value for name, value in self._plan if value != getattr(self._before, name)
        }
        return await self._change(changes)
