"""The forms for a shared table, and for a challenge."""

from collections.abc import Iterable
from functools import partial

from forty_tui.club.members.roll import Member
from forty_tui.errors import translatable
from forty_tui.player.club.rooms import Rooms
from forty_tui.player.forms.new_game import NewGame
from forty_tui.player.player import Player
from forty_tui.player.sheets import Action, Choice, Go, Notice, Pick
from forty_tui.storage.format import DAY
from forty_tui.words.tables import CLOCKS, SLOW_CLOCKS, clock_name
from forty_tui.words.translator import Words


class NewTable(NewGame):
    def __init__(self, player: Player, rooms: Rooms) -> None:
        super().__init__(player)
        self._rooms, settings, say = rooms, player.settings, self._words.say
        self.title, self.subtitle = say("Open a table"), say("bots fill the empty seats")
        self._terms = settings.model_dump(include={"public", "clock", "latecomers"})

    def _table_fields(self) -> list[Pick]:
        say = self._words.say
        access = [
            Choice(True, say("public"), say("Anyone here may sit down or watch")),
            Choice(False, say("by invitation"), say("Only those you give the code to")),
        ]
        latecomers = [
            Choice(True, say("welcome"), say("They may take a bot's seat, unless it is rated")),
            Choice(False, say("only watch"), say("The seats stay as they are dealt")),
        ]
        rows = {
            "public": (say("Table"), access),
            "clock": (say("Clock"), _clocks(self._words, (*CLOCKS, *SLOW_CLOCKS))),
            "latecomers": (say("Latecomers"), latecomers),
        }
        return [
            Pick(label, choices, self._terms[name], partial(self._terms.__setitem__, name))
            for name, (label, choices) in rows.items()
        ]

    def _main_action(self) -> Action:
        async def open_it() -> Go:
            self._player.prefer_if_possible(**self._terms)
            return Go(partial(self._rooms.open_table, *self._keep(), self._terms["public"]))

        say, word = self._words.say, translatable("Open")
        return Action(word, "enter", say(word).lower(), say("Open the table"), open_it)


class NewChallenge(NewGame):
    def __init__(self, player: Player, rooms: Rooms, rival: Member, here: bool) -> None:
        super().__init__(player)
        self._rooms, self._rival, say = rooms, rival.id, self._words.say
        self.title = say("Challenge {name}", name=rival.name)
        self.subtitle = say("here now") if here else say("not here now")
        self._clocks = (*CLOCKS, *SLOW_CLOCKS) if here else SLOW_CLOCKS
        self._clock = player.settings.clock if here else SLOW_CLOCKS[-1]

    def _table_fields(self) -> list[Pick]:
        choices, choose = _clocks(self._words, self._clocks), partial(setattr, self, "_clock")
        return [Pick(self._words.say("Clock"), choices, self._clock, choose)]

    def _main_action(self) -> Action:
        async def send() -> Go | Notice:
            return await self._rooms.challenge(self._rival, *self._keep(), self._clock)

        say = self._words.say
        return Action(translatable("Send"), "enter", say("send"), say("Send the challenge"), send)


def _clocks(words: Words, clocks: Iterable[int]) -> list[Choice]:
    def about(seconds: int) -> str:
        if seconds >= DAY:
            return words.say("For each turn. You need not be here together")
        if seconds:
            return words.say("For each turn. With people on two sides, it is rated")
        return words.say("Play at your own pace, unrated")

    return [Choice(seconds, clock_name(words, seconds), about(seconds)) for seconds in clocks]
