"""The terminal needs only a link, so a door that is not SSH can feed it."""

import asyncio

import pyte
import pytest

from forty_tui.player.person import Terminal
from forty_tui.server.limits import Limits
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.output import GIVE_BACK, MOST_IN_FLIGHT, Output
from forty_tui.server.terminal.visit import LOST, Visit
from tests.players import arrive, club_at, table_of, until
from tests.server.clock import FakeClock
from tests.sitters import alone, table_on_return


class MemoryLink:
    unsent = 0

    def __init__(self):
        self.received, self.status = b"", None
        self.arrived = asyncio.Event()
        self.arrived.set()

    def write(self, data):
        self.received += data

    async def round_trip(self):
        await self.arrived.wait()

    def hold_input(self, held):
        pass

    def close(self, status):
        self.status = status

    async def shows(self, text):
        def shown():
            pyte.ByteStream(screen := pyte.Screen(80, 24)).feed(self.received)
            return text in "".join(screen.display)

        await until(shown)


@pytest.fixture
def server(tmp_path):
    return ServerState(club_at(tmp_path), Limits(), FakeClock())


def visit_by(link, server, term="xterm"):
    visit = Visit(link, server)
    visit.start("a token", "Cy", Terminal({"TERM": term}, "elsewhere"))
    return visit


async def test_an_idle_player_is_let_go_and_keeps_the_seat(server):
    visit = visit_by(link := MemoryLink(), server)
    await link.shows("Play Forty")
    visit.feed(b"\r")
    await link.shows("esc menu")
    for _ in range(3):
        server.clock.advance(Limits.idle_seconds - 1)
        visit.feed(b"\x1b[C")
    visit.feed(b"?")
    await link.shows("Show these keys")
    server.clock.advance(Limits.idle_seconds)
    await until(lambda: link.status == 0)
    assert b"away for a long time" in link.received.partition(GIVE_BACK.encode())[2]

    again = visit_by(link := MemoryLink(), server)
    await link.shows("deal 1 of 4")
    again.feed(b"q")
    await until(lambda: link.status == 0)


async def test_a_slow_arrival_does_not_escape_the_limit_on_idling(server):
    visit_by(link := MemoryLink(), server)
    server.clock.advance(Limits.idle_seconds)
    await link.shows("Play Forty")
    server.clock.advance(Limits.idle_seconds)
    await until(lambda: link.status == 0)


@pytest.mark.parametrize("term", ["xterm", "dumb"])
async def test_a_link_lost_at_any_moment_of_an_arrival_keeps_the_seat(server, term, caplog):
    caplog.set_level("WARNING")
    lobby = await arrive(club := server.club, "a token")
    await alone(lobby)
    game = table_of(lobby.player).id
    await lobby.depart(dropped=True)
    for turns in (*range(12), 20, 40, 80):
        visit = visit_by(link := MemoryLink(), server, term)
        for _ in range(turns):
            await asyncio.sleep(0.0002)
        visit.end(LOST)
        await until(lambda: not server.visits)
        assert (link.status, club.tables, club.attendance.here, caplog.text) == (0, {}, {}, "")
    assert (await table_on_return(club, "a token")).id == game


@pytest.mark.parametrize(("frames", "repainted"), [(2, False), (20, True)])
async def test_frames_wait_for_a_slow_link_or_give_way_to_one_repaint(frames, repainted):
    link, repaints = MemoryLink(), []
    output = Output(link, Limits())
    output.needs_repaint.listeners.add(lambda: repaints.append(1))
    link.arrived.clear()
    output.take_over()
    for frame in ("S" * (MOST_IN_FLIGHT + 1), *["~" * 1000] * frames, "\a"):
        output.draw(frame)
    assert b"~" not in link.received and link.received.endswith(b"\a")
    link.arrived.set()
    await until(lambda: repaints or b"~" in link.received)
    assert (bool(repaints), link.received.count(b"~")) == (repainted, 0 if repainted else 2000)
