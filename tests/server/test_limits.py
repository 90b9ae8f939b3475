"""Each refusal is clear, and leaves the other players alone."""

import asyncio
import socket
from dataclasses import fields

import asyncssh
import pytest

from forty_tui.cli.serve import LARGEST, RANGES
from forty_tui.club.limits import ClubLimits
from forty_tui.server.headcount import Headcount, origin
from forty_tui.server.limits import Limits
from forty_tui.server.ssh.door import SshDoor
from forty_tui.server.state import ServerState
from forty_tui.table.window_limit import WindowLimit
from tests.players import club_at
from tests.server import changes
from tests.server.changes import INSTANT
from tests.server.clock import FakeClock
from tests.server.harness import Client, Server, new_key, serving, until
from tests.server.test_shared_tables import ASKED, choose, in_lobby, open_table, the_game


async def at_home(server, name, **options):
    client = await server.connect(name, **options)
    await client.wait_for("Play Forty")
    return client


async def still_answers(client):
    client.press("?")
    await client.wait_for("Show these keys")


def test_connections_are_counted_in_all_and_by_address():
    count = Headcount(Limits(connections=3, per_address=2))
    assert [count.enter(address) for address in "aab"] == [None] * 3
    assert "your address" in count.enter("a")
    assert "full" in count.enter("c")
    count.leave("a")
    assert count.enter("c") is None


def test_an_ipv6_network_is_one_address():
    assert origin("2001:db8::1") == origin("2001:db8::2:3") != origin("2001:db8:0:1::1")
    assert origin("::ffff:192.0.2.1") == origin("192.0.2.1") != origin("192.0.2.2")


@pytest.fixture
async def door(tmp_path):
    """The SSH door in this process, on a clock that the test moves."""
    state = ServerState(club_at(tmp_path), Limits(per_address=3), FakeClock())
    door, server = SshDoor(state, new_key(), None), Server(tmp_path)
    server.port, server.clock = await door.open("127.0.0.1", 0), state.clock
    yield server
    await door.close()


async def in_plain_mode(door, name):
    client = await Client().open(await door.login(name), term_type=None, term_size=())
    await client.wait_for("Type a number")
    return client


async def test_room_and_time_to_log_in(door):
    ana, no_shell = await in_plain_mode(door, "ana"), await door.login("idler")
    mute, writer = await asyncio.open_connection("127.0.0.1", door.port)
    await mute.readline()
    door.clock.advance(Limits.login_seconds - 1)
    with pytest.raises(asyncssh.DisconnectError, match="Too many connections from your"):
        await door.login("late")
    assert not no_shell.is_closed()
    door.clock.advance(1)
    await asyncio.wait_for(asyncio.gather(no_shell.wait_closed(), mute.read()), 10)
    writer.close()
    await in_plain_mode(door, "late")
    ana.press("rulebook\n")
    await until(lambda: b"2. Forty Five" in ana.received)


@pytest.mark.parametrize(("packets", "size"), [(4, 20_000), (2400, 1)])
async def test_packets_that_mean_nothing_are_rationed(door, packets, size):
    ana = await in_plain_mode(door, "ana")
    for _ in range(packets):
        ana.connection.send_debug("x" * size)
    ana.press("rulebook\n")
    before = ana.received
    await asyncio.sleep(0.15)
    assert ana.received == before

    def answered():
        door.clock.advance(0.05)
        return b"2. Forty Five" in ana.received

    start = door.clock.time()
    await until(answered)
    assert door.clock.time() - start > 0.5, "64 kB come at once, and then 24 kB a second"
    door.clock.advance(1)  # Or the server could not read its goodbye.


def test_uses_are_limited_in_any_stretch_of_time(monkeypatch):
    clock = FakeClock()
    monkeypatch.setattr("time.monotonic", clock.time)
    limit = WindowLimit(2, seconds=10)
    for _ in range(2):
        assert limit.allows("a")
        limit.spend("a")
        clock.advance(4)
    assert (limit.allows("a"), limit.allows("b")) == (False, True)
    clock.advance(3)
    assert limit.allows("a")


async def test_the_game_and_nothing_else(server, tmp_path):
    async with await server.login() as ssh:
        result = await ssh.run(f"touch {tmp_path}/ran")
        assert (result.exit_status, "runs no commands" in result.stdout) == (1, True)
        assert not (tmp_path / "ran").exists()
    async with await server.login() as ssh:
        result = await ssh.run(input="ls\n")
        assert (result.exit_status, "Type a number from 1" in result.stdout) == (0, True)
    async with await server.login() as ssh:
        with pytest.raises(asyncssh.ChannelOpenError):
            await ssh.start_sftp_client()

    ana = await at_home(server, "ana")
    ssh = ana.connection
    for request in (
        ssh.open_connection("127.0.0.1", server.port),
        ssh.open_unix_connection(str(tmp_path / "socket")),
        ssh.create_session(Client, term_type="xterm"),
    ):
        with pytest.raises(asyncssh.ChannelOpenError, match="refused"):
            await request
    with pytest.raises(asyncssh.ChannelListenError):
        await ssh.forward_remote_port("127.0.0.1", 0, "127.0.0.1", server.port)
    await still_answers(ana)


async def test_windows_and_floods(tmp_path):
    async with serving(tmp_path / "home", columns=100, rows=30, keys_per_second=60) as server:
        client = Client((120, 40))
        await client.open(await server.login("huge"), term_size=(10_000, 5000))
        await client.wait_for("q quit")
        lines = client.text.splitlines()
        assert "q quit" in lines[29]
        assert not "".join(line[100:] for line in lines).strip()

        client.screen.reset()
        client.channel.change_terminal_size(0, 0)
        await until(lambda: "q quit" in client.text.splitlines()[23])

        client.press("\x1b[200~" + "q" * 32_000 + "\x1b[201~")
        await client.wait_for("too much input")


async def test_a_slow_client_misses_frames_and_then_sees_the_screen(server):
    client = Client()
    await client.open(await server.login("slow"), window=2048)
    await client.wait_for("Play Forty")
    await client.settle()
    client.press("?")
    frame = len(await client.settle(0.3))
    client.channel.pause_reading()
    for _ in range(24):
        client.press("?")
        await asyncio.sleep(0.06)
    client.press("r")
    await asyncio.sleep(0.3)
    client.channel.resume_reading()
    assert len(await client.settle(0.3)) < 64_000 + 5 * frame
    assert "Play Forty" not in client.text
    assert "Quick start" in client.text


async def test_a_stalled_socket_is_closed(tmp_path):
    async with serving(
        tmp_path / "home", before=[changes.small_socket_buffers], unsent_bytes=50_000
    ) as server:
        ana = await at_home(server, "ana")
        # The full screen holds its frames back, so only lines can pile up.
        ssh = await server.login("stalled", compression_algs=None)
        stalled = await Client().open(ssh, term_type=None, term_size=())
        await stalled.wait_for("Type a number")
        ssh.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        ssh._transport.pause_reading()
        stalled.press("rulebook\n1\n3\n" * 1000)
        await server.wait_for_log("left (link lost)")
        await still_answers(ana)


@pytest.mark.parametrize("end", [0, 1], ids=["least", "greatest"])
async def test_a_visit_works_with_every_limit_at_one_end_of_its_range(tmp_path, end):
    names = [field.name for field in (*fields(Limits), *fields(ClubLimits))]
    limits = {name: RANGES.get(name, (1, LARGEST))[end] for name in names}
    if not end:
        # A busy machine needs longer than a second.
        del limits["login_seconds"], limits["idle_seconds"]
    async with serving(tmp_path / "home", before=INSTANT, **limits) as server:
        guest = await in_lobby(server, "n" * 45, guest=True, size=(300, 90))
        await open_table(guest)
        await choose(guest, "Start")
        await guest.wait_for(ASKED)
        guest.press("/")
        await guest.wait_for("Enter sends")
        guest.press("\x1b[200~¡\x1b[201~", "enter")
        await guest.wait_for(": ¡")
        await guest.wait_for(ASKED)
        guest.press("right", "enter")
        await until(lambda: len(the_game(server).moves) == 2)
        guest.press("q")
        assert await guest.exit_status() == 0
    assert " ERROR " not in server.log, server.log
