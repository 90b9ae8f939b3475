import asyncio
import errno
from unittest.mock import patch

import pytest

from forty_tui import Game
from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.games.events import Dealt
from forty_tui.games.forty.events import RoundCalled
from forty_tui.games.reasons import Refused
from forty_tui.storage.format import Occupant
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.table.table import Table
from tests.stacking import forty

PERSON, BOT = Occupant(person="someone"), Occupant(bot="beginner")


class Listener:
    """A listener that keeps what it is told."""

    def __init__(self):
        self.heard = []
        self._unread = asyncio.Queue()

    def __call__(self, news):
        self.heard.append(news)
        self._unread.put_nowait(news)

    @property
    def view(self):
        return self.heard[-1].frames[-1].view

    async def until(self, wanted):
        async with asyncio.timeout(10):
            while not wanted(news := await self._unread.get()):
                pass
        return news


@pytest.fixture
def path(tmp_path):
    return Store(tmp_path).path_for("game")


@pytest.fixture
async def open_table(tmp_path, path):
    tables = []

    def opened(*seats, think=None, record=None):
        record = record or Record(forty("AS 2S 3S 4S 5S", "AH 2H KH KC KD"), seats, "Forty")
        tables.append(Table(record, Store(tmp_path).lock(path), think or WorkerPool(0).choose))
        return tables[-1]

    yield opened
    for table in tables:
        await table.close()


async def sit(table, seat):
    listener = Listener()
    await table.join(seat, listener)
    return listener


def failing_disk(code=errno.ENOSPC):
    step = "os.fsync" if code == errno.ENOSPC else "tempfile.mkstemp"
    return patch(step, side_effect=OSError(code, "The disk says no"))


async def test_two_people_and_a_watcher_each_hear_their_own_game(open_table, path):
    table = open_table(PERSON, PERSON)
    listeners = {seat: await sit(table, seat) for seat in (0, 1, None)}
    while (turn := listeners[None].view.turn) is not None:
        assert await table.play(
            turn, listeners[turn].view.legal_moves[0], listeners[turn].heard[-1].number
        )
    for seat, listener in listeners.items():
        frames = [frame for news in listener.heard for frame in news.frames]
        events = [*listener.heard[0].earlier, *(frame.event for frame in frames)]
        assert events == table.record.match.events(seat)
        assert events[1] == RoundCalled(1, "K" if seat == 1 else None, 2)
        assert {frame.view.seat for frame in frames} == {seat}
        assert any(frame.view.hand for frame in frames) == (seat is not None)
    assert Game.load(path).winner == listeners[None].view.winner is not None


async def test_the_deal_and_each_move_are_on_disk_before_anyone_hears(open_table, path):
    table, on_disk = open_table(PERSON, BOT), []
    await table.join(None, lambda news: on_disk.append((news.number, len(Game.load(path).moves))))
    listener = await sit(table, 0)
    await table.play(0, "3S", 0)
    await listener.until(lambda news: news.number == 2)
    assert on_disk == [(0, 0), (1, 1), (2, 2)]


async def test_a_move_that_is_late_out_of_turn_or_sent_twice_is_dropped(open_table):
    table = open_table(PERSON, PERSON)
    listener = await sit(table, 0)
    assert not await table.play(1, "AH", 0)
    assert await asyncio.gather(table.play(0, "3S", 0), table.play(0, "4S", 0)) == [True, False]
    assert await table.play(1, "KH", 1)
    assert not await table.play(0, "4S", 0)
    assert (table.record.match.moves, len(listener.heard)) == (["3S", "KH"], 3)


async def test_an_illegal_move_is_refused_and_nobody_hears_of_it(open_table):
    table = open_table(PERSON, PERSON)
    listener = await sit(table, 1)
    with pytest.raises(Refused):
        await table.play(0, "KH", 0)
    assert len(listener.heard) == 1
    assert await table.play(0, "3S", 0)


async def test_a_move_is_told_even_if_its_sender_goes_away(open_table):
    table = open_table(PERSON, PERSON)
    listener = await sit(table, 1)
    sending = asyncio.create_task(table.play(0, "3S", 0))
    await asyncio.sleep(0)
    sending.cancel()
    await listener.until(lambda news: news.number == 1)
    assert listener.view.table == ("3S",)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
async def test_a_failing_disk_is_told_and_the_game_goes_on(open_table, path, code):
    table = open_table(PERSON, PERSON)
    listener = await sit(table, 0)
    await table.play(0, "3S", 0)
    last_good = path.read_bytes()
    with failing_disk(code):
        assert await table.play(1, "KH", 1) and await table.play(0, "5S", 2)
    assert "The disk says no" in str(listener.heard[-1].unsaved)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (last_good, [path])
    await table.play(1, "AH", 3)
    assert listener.heard[-1].unsaved is None
    assert Game.load(path).moves == ["3S", "KH", "5S", "AH"]


async def test_closing_tries_an_unsaved_game_again_and_ends_play(open_table, path):
    table = open_table(PERSON, PERSON)
    with failing_disk():
        assert (await sit(table, 0)).heard[0].unsaved
        await table.play(0, "3S", 0)
    await table.close()
    assert not await table.play(1, "KH", 1)
    assert Game.load(path).moves == ["3S"]


async def test_a_closed_table_writes_nothing_for_a_latecomer(open_table, path):
    table = open_table(BOT, PERSON)
    await table.close()
    await sit(table, 1)
    assert not path.exists()


async def test_someone_who_left_hears_no_more(open_table):
    table = open_table(PERSON, PERSON)
    listener = await sit(table, 1)
    table.leave(listener)
    await table.play(0, "3S", 0)
    assert [type(news.frames[0].event) for news in listener.heard] == [Dealt]


async def test_seeded_bots_go_on_after_loading_as_they_would_have(open_table, path, tmp_path):
    def over(news):
        return news.frames[-1].view.winner is not None

    def keep_a_copy(news):
        if news.number == 5:
            (tmp_path / "copy.json").write_bytes(path.read_bytes())

    first = open_table(BOT, BOT)
    await first.join(None, keep_a_copy)
    await (await sit(first, None)).until(over)
    await first.close()
    second = open_table(record=Record.read(tmp_path / "copy.json"))
    await (await sit(second, None)).until(over)
    assert second.record.match.moves == first.record.match.moves


async def test_a_bot_is_asked_once_with_its_own_view_and_stopped_by_closing(open_table):
    asked, thinking = [], []

    async def ponder(level, seed, view):
        asked.append((level, view.seat))
        thinking.append(asyncio.current_task())
        await asyncio.Event().wait()

    table = open_table(BOT, PERSON, think=ponder)
    for seat in (1, None):
        await sit(table, seat)
        await asyncio.sleep(0)
    await table.close()
    await asyncio.wait(thinking, timeout=10)
    assert (asked, thinking[0].cancelled()) == ([("beginner", 0)], True)


async def crash(level, seed, view):
    raise RuntimeError("lost in thought")


async def cheat(level, seed, view):
    return "QD"


@pytest.mark.parametrize("think", [crash, cheat])
async def test_a_bot_that_fails_is_reported_and_played_for(open_table, think, caplog):
    table = open_table(BOT, PERSON, think=think)
    listener = await sit(table, 1)
    news = await listener.until(lambda news: news.number == 1)
    assert "A computer player failed" in str(news.fault)
    assert "The beginner bot failed at move 1" in caplog.text and "Traceback" in caplog.text
    await table.play(1, "KH", 1)
    assert (await listener.until(lambda news: news.number == 2)).fault is None


async def test_a_listener_that_fails_stops_nobody_else(open_table, caplog):
    def broken(news):
        if news.number:
            raise RuntimeError("no screen")

    table = open_table(PERSON, BOT)
    await table.join(None, broken)
    listener = await sit(table, 0)
    assert await table.play(0, "3S", 0)
    await listener.until(lambda news: news.number == 2)
    assert "no screen" in caplog.text
