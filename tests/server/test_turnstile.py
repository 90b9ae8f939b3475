import asyncio
import signal
from functools import partial
from types import SimpleNamespace

from forty_tui.server.turnstile import LONGEST_SECONDS, Turnstile
from tests.server.changes import INSTANT
from tests.server.harness import serving
from tests.server.probes import jam_on_signal
from tests.server.test_shared_tables import ASKED, NO_CLOCK, two_playing

ROUNDS = 20


async def rounds(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_one_goes_through_at_a_time_in_order():
    turnstile = Turnstile(SimpleNamespace(time=lambda: 0), ROUNDS)
    queue = [turnstile.turn() for _ in range(4)]
    await rounds(ROUNDS // 2)
    assert [each.done() for each in queue] == [True, False, False, False]
    queue.pop(1).cancel()
    await rounds(ROUNDS)
    assert [each.done() for each in queue] == [True, True, False]


async def test_the_queue_moves_when_the_rounds_are_long():
    clock = SimpleNamespace(time=lambda: 0)
    turnstile = Turnstile(clock, ROUNDS)
    await turnstile.turn()
    second = turnstile.turn()
    clock.time = lambda: LONGEST_SECONDS
    await rounds(ROUNDS // 4)
    assert second.done()


async def jam(server):
    await asyncio.sleep(0.6)
    server.process.send_signal(signal.SIGUSR1)
    await server.wait_for_log("jammed")


async def test_a_change_of_screen_takes_its_turn(tmp_path):
    async with serving(
        tmp_path / "home", before=[partial(jam_on_signal, "screen_changes")]
    ) as server:
        ana = await server.connect("ana")
        await ana.wait_for("Play Forty")
        await jam(server)
        ana.press("enter")
        await ana.settle(0.5)
        assert "Play Forty" in ana.text


async def test_frames_take_their_turn_unless_they_answer_a_key(tmp_path):
    async with serving(
        tmp_path / "home", before=[*INSTANT, partial(jam_on_signal, "frames")]
    ) as server:
        ana, ben = await two_playing(server, *NO_CLOCK)
        await jam(server)
        ana.press("1")
        await ana.wait_for("ben to play")
        await ben.settle(0.3)
        assert "ana to play" in ben.text
        ben.press("right")
        await ben.wait_for(ASKED)
