import asyncio
import signal
from types import SimpleNamespace

from forty_tui.server.turnstile import LONGEST_SECONDS, Turnstile
from tests.server.harness import serving
from tests.server.test_shared_tables import ASKED, INSTANT, NO_CLOCK, two_playing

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


# After SIGUSR1, the turnstile that is named lets nobody through.
JAMMED = """
import signal, sys
from forty_tui.server.state import ServerState
from forty_tui.server.terminal import app
app.ANSWER_SECONDS = 0.5
begin = ServerState.__init__
def jammable(server, *args):
    begin(server, *args)
    def jam(*_):
        getattr(server, "%s")._let_one_through = lambda: None
        print("jammed", file=sys.stderr, flush=True)
    signal.signal(signal.SIGUSR1, jam)
ServerState.__init__ = jammable
def on_ready(app):
    signal.signal(signal.SIGUSR2, lambda *_: app._loop.call_soon_threadsafe(app.notify, "A notice"))
app.RemoteApp.on_ready = on_ready
"""


async def jam(server):
    await asyncio.sleep(0.6)
    server.process.send_signal(signal.SIGUSR1)
    await server.wait_for_log("jammed")


async def test_a_change_of_screen_takes_its_turn(tmp_path):
    async with serving(tmp_path / "home", before=JAMMED % "screen_changes") as server:
        ana = await server.connect("ana")
        await ana.wait_for("Play Forty")
        await jam(server)
        ana.press("enter")
        await ana.settle(0.5)
        assert "Play Forty" in ana.text


async def test_frames_take_their_turn_unless_they_answer_a_key(tmp_path):
    async with serving(tmp_path / "home", before=INSTANT + JAMMED % "frames") as server:
        ana, ben = await two_playing(server, *NO_CLOCK)
        await jam(server)
        ana.press("1")
        await ana.wait_for("ben to play")
        await ben.settle(0.3)
        assert "ana to play" in ben.text
        ben.press("right")
        await ben.wait_for(ASKED)


async def test_textuals_own_frames_take_their_turn(tmp_path):
    async with serving(tmp_path / "home", before=JAMMED % "frames") as server:
        ana = await server.connect("ana")
        await ana.wait_for("Play Forty")
        await jam(server)
        # A notice is laid out by Textual, on a screen that is waiting for nothing else.
        server.process.send_signal(signal.SIGUSR2)
        await ana.settle(0.5)
        assert "A notice" not in ana.text
        ana.press("down")
        await ana.wait_for("A notice")
