"""An event's hall, in lines."""

import asyncio
from contextlib import ExitStack

from forty_tui.errors import translatable
from forty_tui.player.tournaments.place import TournamentPlace
from forty_tui.ui.plain import sheets
from forty_tui.ui.plain.console import Console, Leave, Moving
from forty_tui.ui.plain.talk import hearing, is_speech, speak
from forty_tui.words.translator import sentence


class PlainHall:
    """What is told stays to be read, so nobody here is asked whether they are ready."""

    def __init__(self, console: Console, place: TournamentPlace, rounds_told: int) -> None:
        self._console, self._place, self._rounds_told = console, place, rounds_told
        self._status = ""
        self._changed = asyncio.Event()

    async def wait(self) -> None:
        """Until the event is over. A call to a table raises Moving."""
        console, place = self._console, self._place
        with ExitStack() as leaving:
            for signal in (place.changed, console.player.calls.changed):
                signal.listeners.add(self._catch_up)
                leaving.callback(signal.listeners.discard, self._catch_up)
            if place.talk and not place.over:
                leaving.enter_context(hearing(console, place.talk))
                about = translatable(
                    "You are in the hall. Type hall for its pages, say and your words, or menu."
                )
                console.tell(console.say(about))
                told = place.announcer()
                if told.in_play and told.ours is not None and told.draw.kind == "knockout":
                    console.tell(told.move())
            self._catch_up()
            while not place.over:
                self._changed.clear()
                await (self._listen() if place.talk else self._wait_for_bots())
            self._catch_up()

    async def _wait_for_bots(self) -> None:
        """Nothing is read, so that piped moves wait for the next game."""
        calls = self._console.player.calls
        if calls.due:
            raise Moving(calls.answer)
        await self._changed.wait()

    async def _listen(self) -> None:
        console, place = self._console, self._place
        if (typed := await console.ask_unless(self._changed.wait())) is None:
            return
        if console.means(typed, translatable("menu")):
            raise Leave
        place.wake()
        with console.showing_errors():
            if is_speech(console, typed) and place.talk:
                await speak(place.talk, typed)
            elif console.means(typed, translatable("hall")):
                await sheets.follow(console, place.sheet)
            elif place.table_is_waiting:
                raise Moving(place.sit_down)
            else:
                commands = console.say("Type hall, say and your words, or menu.")
                console.tell(sentence(place.status()), commands)

    def _catch_up(self) -> None:
        console, place, told = self._console, self._place, self._place.announcer()
        if told.draw.played > self._rounds_told:
            self._rounds_told = told.draw.played
            console.tell(*told.news(), place.about * told.draw.finished)
        status = "" if place.countdown() else sentence(place.status())
        if status != self._status and (place.talk or not told.in_play):
            self._status = status
            console.tell(status)
        if place.may_get_ready:
            place.get_ready()
        self._changed.set()
