"""A server's lobby and its shared tables, in lines."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from forty_tui.errors import FortyError
from forty_tui.games.registry import GAMES
from forty_tui.table.club.gathering import Gathering
from forty_tui.table.club.member import Member
from forty_tui.table.club.shared import Remark, SharedTable
from forty_tui.table.club.signal import Signal
from forty_tui.table.table import Table
from forty_tui.ui.plain.line import Offer, Talk
from forty_tui.ui.plain.play import Leave, PlainSeat
from forty_tui.words import club as wording

Sit = Callable[[Callable[[], Table], str], Awaitable[None]]


@contextmanager
def following(signal: Signal, listener: Callable[[], object]) -> Iterator[None]:
    signal.listeners.add(listener)
    try:
        yield
    finally:
        signal.listeners.discard(listener)


async def typed_before(talk: Talk, event: asyncio.Event) -> str | None:
    """The next line, unless the event comes first."""
    reading, waiting = asyncio.create_task(talk.ask("")), asyncio.create_task(event.wait())
    try:
        await asyncio.wait((reading, waiting), return_when=asyncio.FIRST_COMPLETED)
        return reading.result() if reading.done() else None
    finally:
        reading.cancel()
        waiting.cancel()


class SharedSeat(PlainSeat):
    table: SharedTable
    _heard: Remark | None = None
    _overdue: int | None = None

    async def play(self) -> None:
        self._heard = self.table.chat[-1] if self.table.chat else None
        with following(self.table.changed, self._catch_up):
            await super().play()

    async def step(self) -> None:
        if self.table.closed:
            self.talk.tell(self.talk.say("The players have left that table."))
            raise Leave
        self.changed.clear()
        if (typed := await typed_before(self.talk, self.changed)) is not None:
            await self.obey(typed)

    def help(self) -> list[str]:
        more = self.talk.say("Also: say and your words; mute; and bot, when someone is overdue.")
        return [*super().help(), more]

    async def obey(self, typed: str) -> None:
        talk, table, seat = self.talk, self.table, self.seat
        command, _, rest = typed.partition(" ")
        try:
            if talk.means(typed, "mute", talk.say("mute")):
                talk.player.prefer(mute=not talk.player.settings.mute)
                talk.tell(
                    talk.say("Chat, muted") if talk.player.settings.mute else talk.say("Chat")
                )
            elif seat is not None and talk.means(command, "say", talk.say("say")):
                table.say(seat, rest)
            elif seat is not None and talk.means(typed, "bot"):
                table.let_bot_play(seat)
            elif seat is not None and seat in table.stand_ins:
                table.take_back(seat)
            else:
                await super().obey(typed)
        except FortyError as error:
            talk.complain(error)

    def _catch_up(self) -> None:
        talk, table, names = self.talk, self.table, self.narrator.names
        chat = list(table.chat)
        seen = [n + 1 for n, remark in enumerate(chat) if remark is self._heard]
        for remark in chat[max(seen, default=0) :]:
            self._heard = remark
            if remark.kind != "said" or not talk.player.settings.mute:
                talk.tell(
                    wording.remark(talk.player.words, remark.kind, names[remark.seat], remark.text)
                )
        before, self._overdue = self._overdue, table.overdue
        if self._overdue is not None and self._overdue not in (before, self.seat):
            talk.tell(talk.say("Type bot to let a bot play for {name}.", name=names[self._overdue]))
        self.changed.set()


class PlainLobby:
    def __init__(self, talk: Talk, member: Member, sit: Sit) -> None:
        self._talk = talk
        self._member = member
        self._club = member.club
        self._sit = sit

    async def visit(self) -> None:
        say, club, words = self._talk.say, self._club, self._member.words
        offers = [
            Offer(say("Open a table…"), partial(self._open, True)),
            Offer(say("Open a table by invitation…"), partial(self._open, False)),
            Offer(say("Join by code…"), self._by_code),
        ]
        for place in club.public_places():
            label = ": ".join(club.listing(place, self._member))
            offers.append(Offer(label, partial(self._go_to, place)))
        names = sorted({member.name for member in club.members})
        here = words.say("Here now: {count}", count=len(names))
        await self._talk.offer(f"{here} ({', '.join(names[:30])})", offers)

    async def _open(self, public: bool) -> None:
        member, games = self._member, list(GAMES)
        index = await self._talk.pick(self._talk.say("Game"), [*map(member.words.game, games)])
        if index is not None:
            game = games[index]
            setup, level = member.usual_setup(game), member.settings.habit(game).level
            await self._wait_at(await self._club.gather(member, setup, level, public))

    async def _by_code(self) -> None:
        if code := await self._talk.ask(self._talk.say("Code") + ": "):
            await self._go_to(self._club.invitation(self._member, code))

    async def _go_to(self, place: Gathering[Member] | SharedTable) -> None:
        if isinstance(place, SharedTable):
            await self._sit(lambda: place, place.id)
        else:
            await self._club.enter(self._member, place)
            await self._wait_at(place)

    async def _wait_at(self, gathering: Gathering[Member]) -> None:
        talk, member, changed = self._talk, self._member, asyncio.Event()
        talk.tell(talk.say("Friends can join with the code {code}", code=gathering.notice.code))
        try:
            with following(gathering.changed, changed.set):
                while member in gathering.seats and not gathering.dealt:
                    changed.clear()
                    self._tell_seats(gathering)
                    typed = await typed_before(talk, changed) or ""
                    if talk.means(typed, "menu", talk.say("menu")):
                        return
                    if talk.means(typed, "start", talk.say("start")):
                        await self._club.start(member, gathering)
                    elif typed.isdecimal() and int(typed) - 1 in gathering.free_seats:
                        gathering.seat(member, int(typed) - 1)
        finally:
            self._club.withdraw(member, gathering)
        if path := gathering.dealt:
            await self._sit(lambda: member.resume(path, gathering.notice), path.stem)

    def _tell_seats(self, gathering: Gathering[Member]) -> None:
        say, opener = self._talk.say, gathering.opener
        seats = (
            f"{seat + 1} {sitter.name if (sitter := gathering.sitter(seat)) else say('empty')}"
            for seat in range(gathering.setup.players)
        )
        self._talk.tell(
            say("Seats: {seats}. Type a number to move, or menu.", seats=", ".join(seats)),
            say("Type start when all are here.") if opener is self._member else "",
        )
