import asyncio
import os
import re
import shutil
import subprocess
import time
from dataclasses import replace

import pytest

from forty_tui import Game, make_bot
from forty_tui.bots import worker_pool
from forty_tui.bots.levels import rate
from forty_tui.bots.worker_pool import Queue, WorkerPool
from forty_tui.errors import FortyError
from forty_tui.games.setup import set_up
from tests.players import player_at, until
from tests.stacking import saved_game
from tests.terminal import FORTY, Terminal

VIEW = Game("forty", seed=3).view(0)


@pytest.fixture
async def workers():
    workers = WorkerPool(1)
    yield workers
    await workers.close()


async def test_a_worker_chooses_as_the_bot_does_even_after_it_has_died(workers):
    expected = make_bot("expert", 5).choose(VIEW)
    assert await workers.choose("expert", 5, VIEW) == expected
    workers._idle[0].kill()
    assert await workers.choose("expert", 5, VIEW) == expected


async def test_a_workers_exception_is_logged_with_its_place_and_without_its_message(
    workers, caplog
):
    with pytest.raises(FortyError, match="cannot think"):
        await workers.rate(Queue.MOVE, replace(VIEW, table=("a hidden hand",)), 1)
    assert re.search(
        r'A worker failed\n.*File ".*bots.*\n\w+Error$', caplog.text.strip(), re.DOTALL
    )
    assert "a hidden hand" not in caplog.text
    assert await workers.choose("expert", 5, VIEW) in VIEW.legal_moves


async def test_with_no_worker_the_player_is_told_of_the_weaker_move(workers, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    player, updates = player_at(tmp_path, workers), []
    seat = await player.deal(set_up("forty", dealer=0, seed=3), "expert")
    await seat.listen(updates.append)
    await until(lambda: seat.view.legal_moves)
    (fault,) = updates[-1].faults
    assert "a weaker move was made" in str(fault)


async def test_a_queue_changes_no_answer(workers):
    answers = await asyncio.gather(*(workers.rate(Queue.HINT, VIEW, 5, 0.2) for _ in range(6)))
    assert answers == [rate(VIEW, 5, 0.2)] * 6


@pytest.fixture
def done(monkeypatch):
    """The seed of each search, in the order that the workers took them."""
    seeds = []

    async def ask(_, work):
        seeds.append(work.args[1])
        await asyncio.sleep(0)
        return work(), None

    monkeypatch.setattr(worker_pool, "_ask", ask)
    return seeds


async def test_moves_go_before_hints_and_hints_before_reviews(workers, done):
    asked = [Queue.REVIEW, Queue.HINT, Queue.REVIEW, Queue.MOVE, Queue.HINT, Queue.MOVE]
    await asyncio.gather(*(workers.rate(queue, VIEW, n, 0) for n, queue in enumerate(asked)))
    assert done == [3, 5, 1, 4, 0, 2]


async def test_work_that_nobody_waits_for_is_dropped(workers, done):
    tasks = [asyncio.create_task(workers.rate(Queue.HINT, VIEW, seed, 0)) for seed in range(3)]
    while not done:
        await asyncio.sleep(0)
    for task in tasks[:2]:
        task.cancel()
    assert (await tasks[2], done) == (rate(VIEW, 2, 0), [0, 2])


async def test_a_table_plays_on_through_a_review(workers, tmp_path):
    player = player_at(tmp_path, workers)
    saved_game(tmp_path / "old.json", moves=1000)
    shares = []
    review = asyncio.create_task((await player.replay(tmp_path / "old.json")).review(shares.append))
    await until(lambda: shares)
    before = len(shares)
    await asyncio.gather(*(workers.choose("expert", seed, VIEW) for seed in range(8)))
    assert len(shares) - before <= 1
    review.cancel()


def children(pid):
    listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,stat="], capture_output=True, text=True)
    rows = [row.split() for row in listing.stdout.splitlines()]
    return {int(row[0]): row[2] for row in rows if pid in (None, int(row[1]))}


@pytest.mark.skipif(not shutil.which("ps"), reason="It lists processes with ps.")
def test_workers_start_after_the_first_frame_and_end_with_a_killed_app(tmp_path):
    with Terminal(*FORTY, "play", "40", "--seed", "3", home=tmp_path) as terminal:
        terminal.wait_for("Your throw")
        assert not children(terminal.process.pid)
        terminal.press("h")
        terminal.wait_for("Hint: ")
        (worker,) = children(terminal.process.pid)
        os.kill(terminal.process.pid, 9)
        deadline = time.monotonic() + 20
        while not children(None).get(worker, "Z").startswith("Z"):
            assert time.monotonic() < deadline
            time.sleep(0.05)
