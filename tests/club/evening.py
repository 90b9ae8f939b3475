"""People at a club's event, who answer its calls and play by themselves."""

import asyncio
import time

from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.plan import Plan
from forty_tui.storage.record import Record
from tests.players import Hasty, arrive, club_at, table_of, until

NAMES = ["Ana", "Ben", "Cait", "Dan", "Eva", "Fay", "Gus", "Hal", "Ita", "Jo", "Kit", "Leo", "Mo"]
QUICK = {"grace": 0.05, "reserve": 0.1, "between_rounds": 0.05, "empty_hall": 0.2, "absence": 0.3}
PATIENT = {"grace": 600, "reserve": 600, "between_rounds": 600, "empty_hall": 600}


def hall_at(root, limits=PATIENT, **changes):
    return club_at(root, Hasty(), **limits | changes)


class Entrant:
    @classmethod
    async def arriving(cls, club, name, playing=False):
        self = cls()
        self.name, self.lobby = name, await arrive(club, f"{name}'s key", name)
        self.player, self.id, self.shown, self._task = (
            self.lobby.player,
            self.lobby.player.id,
            {},
            None,
        )
        await self.lobby.come_back()
        if playing:
            self.play_on()
        return self

    @property
    def table(self):
        return table_of(self.player)

    def play_on(self):
        self._task = asyncio.create_task(self._play())

    async def stop(self):
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
            assert self._task.cancelled(), self._task.exception()
            self._task = None
        # A change of table is carried through, and the club must not close under it.
        await self.player.lock.acquire()
        self.player.lock.release()

    async def drop(self):
        await self.stop()
        await self.lobby.depart(dropped=True)

    async def sit_down(self):
        """Answer the next call, and give the table."""
        await until(lambda: self.player.calls.due)
        await self.player.calls.answer()
        await self.player.seat.listen(lambda update: None)
        return self.table

    async def choose(self, sheet, label):
        return await next(each for each in sheet.options if each.label == label).act()

    async def _play(self):
        player, heard = self.player, None
        while True:
            await asyncio.sleep(0.001)
            if player.calls.due:
                await player.calls.answer()
            if not (seat := player.seat):
                if player.tournament and player.tournament.may_get_ready:
                    player.tournament.get_ready()
                continue
            if seat is not heard:
                await (heard := seat).listen(self._note)
            if seat.view.winner is not None or seat.closed_because or seat.outdated:
                await player.go_to_hall()
            elif seat.view.legal_moves:
                await seat.play(seat.view.legal_moves[0])

    def _note(self, update):
        if self.table:
            self.shown[self.table.id] = list(self.table.record.match.moves)


async def opened(club, kind="progressive", **plan):
    return await club.organiser.change(schedule.open_tournament, None, Plan(kind=kind, **plan))


async def signed_up(club, code, names):
    entrants = [await Entrant.arriving(club, name) for name in names]
    for each in entrants:
        await each.lobby.find(code)
    return entrants


async def start(club, code):
    await club.organiser.change(schedule.start, None, code, time.time())
    return club.organiser.in_play[code]


async def under_way(club, count, kind="progressive", pairs=False, **plan):
    """With `pairs`, each two in turn are partners."""
    code = await opened(club, kind, **plan)
    entrants = await signed_up(club, code, NAMES[:count])
    for n, each in enumerate(entrants if pairs else ()):
        await club.organiser.change(schedule.sign_up, code, each.id, entrants[n ^ 1].id)
    return await start(club, code), entrants


async def play_it_out(club, live, entrants):
    for each in entrants:
        each.play_on()
    await finished(club, live.tournament.code)
    for each in entrants:
        await each.stop()
    return club.database.call(schedule.load, live.tournament.code)


async def finished(club, code):
    async with asyncio.timeout(30):
        await club.organiser.changed.until(
            lambda: code not in [e.code for e in club.organiser.current]
        )
    await club.writes.finish()
    assert club.database.call(schedule.get, code).state == "finished"


def saved_game(club, tournament, fixture):
    path = club.archive.table_file(tournament.part(fixture).save_id)
    return Record.read(path) if path.exists() else None
