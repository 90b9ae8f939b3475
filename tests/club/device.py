"""One connection to a club, which follows its pages as an interface does."""

import asyncio
from contextlib import suppress

from forty_tui.errors import FortyError
from forty_tui.games.reasons import Refused
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.pages.table_page import table_page
from forty_tui.player.sheets import Confirmation, Go
from forty_tui.tasks import Tasks
from tests.players import arrive, table_of


class Device:
    """`witness` is told of all that the device is shown at a table."""

    def __init__(self, club, key, name, random, witness):
        self.key, self.attentive, self.lobby, self.page, self.room = key, True, None, None, None
        self.busy_since = None
        self._random, self._witness = random, witness
        self._wishes, self._gone = asyncio.Queue(), asyncio.Event()
        self.tasks = Tasks()
        self.tasks.start(self._visit(club, name))

    @property
    def player(self):
        return self.lobby.player

    @property
    def connected(self):
        return bool(self.lobby) and not self._gone.is_set()

    def do(self, act):
        self._wishes.put_nowait(act)

    def drop(self):
        self._gone.set()

    async def press(self, word):
        """At a table, if it is on offer."""
        actions = self.page.actions(self.page.seat.view) if self.page else ()
        found = [each for each in actions if word in (each.word, each.key) and each.offered]
        return await found[0].act() if found else None

    async def _visit(self, club, name):
        try:
            self.lobby = lobby = await arrive(club, self.key, name)
        except FortyError:
            return self.drop()
        membership = lobby.membership
        membership.dismissed.listeners.add(self.drop)
        if membership.dismissal:
            self.drop()
        self.do(lambda: self._go(lobby.come_back))
        self.do(lobby.follow_link)
        living = self.tasks.start(self._live())
        await self._gone.wait()
        living.cancel()
        await asyncio.wait([living])
        return await lobby.depart(dropped=True)

    async def _live(self):
        loop = asyncio.get_running_loop()
        while True:
            try:
                async with asyncio.timeout(0.5 + 2 * self._random.random()):
                    act = await self._wishes.get()
            except TimeoutError:
                act = self._carry_on
            self.busy_since = loop.time()
            with suppress(FortyError, Refused):
                await self._follow(await act())
            self.busy_since = None

    async def _follow(self, found):
        match found:
            case Confirmation():
                await self._follow(await found.act())
            case Go(to):
                await self._go(to)
            case _ if options := getattr(found, "layout", "") == "popup" and found.options:
                await self._follow(await self._random.choice(options).act())

    async def _go(self, destination):
        if self.room:
            await self.room.go_back()
        self.room, place = None, await destination()
        if isinstance(place, WaitingRoom):
            self.room = place
        seat = self.player.seat
        if seat is None:
            self.page = None
        elif not self.page or self.page.seat is not seat:
            table = table_of(self.player)
            self.page = None
            await seat.listen(lambda update: self._witness(self, table, update))
            self.page = table_page(self.player, seat, self.lobby)
            await self.page.greeting()

    async def _carry_on(self):
        """What an interface does by itself, and then what someone who is paying attention does."""
        player, page, room = self.player, self.page, self.room
        if player.calls.due:
            return Go(player.calls.answer)
        try:
            if (room or page) and (onward := (room or page).moving_on()):
                return onward
        except FortyError:
            return Go(player.leave)
        if not self.attentive:
            return None
        if page and page.stood_in_for:
            await page.reclaim_seat()
        elif page and page.seat.view.legal_moves:
            page.seat.turn_shown()
            move = self._random.choice(page.seat.view.legal_moves)
            await asyncio.sleep(self._random.choice((0, 0, 2, 8)))
            await page.seat.play(move)
        elif page and page.hall and page.seat.view.winner is not None:
            return await self.press("enter")
        elif player.tournament and not page:
            player.tournament.wake()
            player.tournament.get_ready()
        return None
