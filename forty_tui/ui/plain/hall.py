"""A tournament's hall, in lines."""

import asyncio

from forty_tui.errors import translatable
from forty_tui.player.tournaments.place import TournamentPlace
from forty_tui.ui.plain.console import Console, Leave, Moving
from forty_tui.ui.plain.pages import show
from forty_tui.words.translator import sentence


class PlainHall:
    """What is told stays to be read, so someone alone is not asked whether they are ready."""

    def __init__(self, console: Console, place: TournamentPlace, rounds_told: int) -> None:
        self._console, self._place, self._rounds_told = console, place, rounds_told
        self._status = ""
        self._changed = asyncio.Event()

    async def wait(self) -> None:
        """Until the tournament is over. A call to a table raises Moving."""
        console, place = self._console, self._place
        calls, talk = console.player.calls, None if place.over else place.talk
        with (
            place.changed.heard_by(self._tell_news),
            calls.changed.heard_by(self._tell_news),
            console.hearing(talk),
        ):
            if talk:
                about = translatable(
                    "You are in the hall. Type hall for its pages, say and your words, or menu."
                )
                console.tell(console.say(about))
                announcer = place.announcer()
                if (
                    announcer.in_play
                    and announcer.ours is not None
                    and announcer.draw.kind == "knockout"
                ):
                    console.tell(announcer.move())
            self._tell_news()
            while not place.over:
                self._changed.clear()
                await (self._listen() if place.talk else self._wait_for_bots())
            self._tell_news()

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
            if console.speaks(typed, place.talk):
                return
            if console.means(typed, translatable("hall")):
                await show(console, await place.sheet())
            elif place.table_is_waiting:
                raise Moving(place.sit_down)
            elif place.may_get_ready and not typed:
                place.get_ready()
                console.tell(sentence(place.status()))
            else:
                commands = console.say("Type hall, say and your words, or menu.")
                console.tell(sentence(place.status()), commands)

    def _tell_news(self) -> None:
        console, place, announcer = self._console, self._place, self._place.announcer()
        if announcer.draw.played > self._rounds_told:
            self._rounds_told = announcer.draw.played
            console.tell(*announcer.news(), place.about if announcer.draw.finished else "")
        status = "" if place.countdown() else sentence(place.status())
        if place.talk and place.may_get_ready and place.countdown():
            status = console.say(
                "The next game is soon. Press Enter if you are ready, or type hall to withdraw."
            )
        if status != self._status and (place.talk or not announcer.in_play):
            self._status = status
            console.tell(status)
        if place.may_get_ready and not place.talk:
            place.get_ready()
        self._changed.set()
