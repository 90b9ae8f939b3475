"""Coming, playing, going, and coming back."""

import asyncio
import shutil
import signal

import pytest

from forty_tui import Game
from forty_tui.ssh.output import GIVE_BACK
from tests.ssh.harness import deal, new_key, serving
from tests.terminal import Terminal

RESTORED = GIVE_BACK.encode()


def saves(server):
    return list(server.home.glob("server/**/saves/*.json"))


def table_of(client):
    """The screen without the prompt and the keys, which speak of the moment."""
    return client.text.splitlines()[:-2]


async def in_mid_game(server):
    ana = await server.connect("ana")
    await deal(ana)
    before = table_of(ana)
    ana.press("right", "enter")
    await ana.settle(0.3)
    await ana.wait_for("←→ select")
    assert table_of(ana) != before
    return ana


def play_with_openssh(server, key_file, known_hosts):
    options = ["IdentitiesOnly=yes", "IdentityAgent=none", "StrictHostKeyChecking=accept-new"]
    options += [f"UserKnownHostsFile={known_hosts}", f"IdentityFile={key_file}"]
    ssh = ["ssh", "-F", "none", "-p", str(server.port), *(f"-o{each}" for each in options)]
    with Terminal(*ssh, "ana@127.0.0.1", home=server.home) as terminal:
        terminal.wait_for("Play Forty")
        terminal.settle(0.05)
        terminal.press("enter")
        terminal.wait_for("esc menu")
        terminal.press("s", "s")
        while terminal.wait_for("play again", "←→ select", "go on") != "play again":
            if not terminal.settle(0.02):
                terminal.press("enter" if "go on" in terminal.text else "1", *"2345")
                terminal.read(1)
        terminal.press("q")
        assert terminal.exit_status() == 0
        return terminal.received


@pytest.mark.skipif(not shutil.which("ssh"), reason="It needs the OpenSSH client.")
async def test_a_whole_game_with_openssh(server, tmp_path):
    key_file = tmp_path / "id"
    key_file.touch(0o600)
    server.keys["ana"] = key = new_key()
    key.write_private_key(key_file)
    received = await asyncio.to_thread(play_with_openssh, server, key_file, tmp_path / "hosts")
    assert RESTORED in received
    (save,) = saves(server)
    assert Game.load(save).winner is not None
    assert "/key-" in str(save), "OpenSSH came in by its key"
    await server.wait_for_log("left (quit)")
    assert "joined from 127.0.0.1" in server.log


async def test_a_dropped_player_returns_to_the_very_position(server):
    ana = await in_mid_game(server)
    ana.drop()
    await server.wait_for_log("left (link lost)")
    again = await server.connect("ana")
    await again.wait_for("←→ select")
    await again.settle()
    assert table_of(again) == table_of(ana)

    again.press("ctrl+c")
    assert await again.exit_status() == 0
    assert again.received.endswith(RESTORED)
    await (await server.connect("ana")).wait_for("Continue")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["kill", "terminate"])
async def test_a_restart_in_mid_game_loses_nothing(server, how):
    ana = await in_mid_game(server)
    position, fingerprint = table_of(ana), server.greeting.splitlines()[0]
    silent = await server.login("silent")
    status = await server.stop(how)
    await silent.wait_closed()
    if how == signal.SIGTERM:
        assert status == 0 == await ana.exit_status()
        assert b"The server is stopping" in ana.received.partition(RESTORED)[2]

    await server.start()
    assert server.greeting.splitlines()[0] == fingerprint
    again = await server.connect("ana")
    await again.wait_for("←→ select")
    await again.settle()
    assert table_of(again) == position


async def test_an_idle_player_is_let_go_and_keeps_the_seat(tmp_path):
    async with serving(tmp_path / "home", idle_seconds=1.5) as server:
        ana = await server.connect("ana")
        await deal(ana)
        for _ in range(4):
            ana.press("right")
            await asyncio.sleep(0.4)
        assert not ana.closed
        await ana.exit_status()
        assert b"away for a long time" in ana.received.partition(RESTORED)[2]
        await (await server.connect("ana")).wait_for("←→ select")
