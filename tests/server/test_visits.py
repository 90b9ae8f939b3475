"""Coming, playing, going, and coming back."""

import asyncio
import os
import re
import signal
import sys

import pytest

from forty_tui import Game
from forty_tui.server.terminal.output import GIVE_BACK
from tests.server import changes
from tests.server.harness import ROOT, deal, needs_openssh, new_key, openssh, serving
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


def play_with_openssh(server, key_file):
    ssh = openssh(server, "ana", f"IdentityFile={key_file}")
    with Terminal(*ssh, home=server.home) as terminal:
        terminal.wait_for("Play Forty")
        terminal.settle(0.05)
        terminal.press("enter")
        terminal.wait_for("esc menu")
        terminal.press("s", "s")
        terminal.play_forty_until("play again")
        terminal.press("q")
        assert terminal.exit_status() == 0
        return terminal.received


@needs_openssh
async def test_a_whole_game_with_openssh(server, tmp_path):
    key_file = tmp_path / "id"
    key_file.touch(0o600)
    server.keys["ana"] = key = new_key()
    key.write_private_key(key_file)
    received = await asyncio.to_thread(play_with_openssh, server, key_file)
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


@needs_openssh
@pytest.mark.parametrize(
    ("name", "shown"), [("Seán🙂", "Seán🙂"), ("שלום1", "שלום1"), (b"Jos\xe9", "Jos\ufffd")]
)
async def test_no_user_name_keeps_anyone_out(server, tmp_path, name, shown):
    (key_file := tmp_path / "id").touch(0o600)
    new_key().write_private_key(key_file)
    for identity, number in ((f"IdentityFile={key_file}", ""), ("IdentityFile=none", " 2")):
        command, pipe = openssh(server, name, identity), asyncio.subprocess.PIPE
        ssh = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe)
        told, _ = await ssh.communicate(b"Play Forty\n")
        assert f"Forty: {shown}{number} against" in told.decode()
    assert re.findall(r"(\w+)-\w+ joined", server.log) == ["key", "guest"]


async def test_no_sequence_throws_a_card(server):
    ana = await server.connect("ana")
    await deal(ana)
    ana.press("\x1b[27;2;13~\x1b[2;5~\x1b[1;3P\x1b[?1;2c\x1bOM", "?")
    await ana.wait_for("Show these keys")
    assert Game.load(saves(server)[0]).moves == []


async def test_on_a_full_disk_the_host_is_told_and_no_move_is_played_twice(tmp_path):
    async with serving(
        tmp_path / "home", before=[changes.same_cards, changes.disk_full_while_flagged]
    ) as server:
        ana = await server.connect("ana")
        await deal(ana)
        (full := tmp_path / "home.full").touch()
        ana.press("right", "enter")
        await ana.wait_for("Rosa: ")
        ana.drop()
        await server.wait_for_log("left (link lost)")
        assert re.search("WARNING Game .* not being saved.*No space left", server.log)
        again = await server.connect("ana")
        await again.wait_for("Rosa: ")
        again.press("q")
        await again.exit_status()
        assert b"The server keeps them" in again.received
        assert "{cause}" not in server.log
        full.unlink()
        assert await server.stop() == 0
        assert len(Game.load(saves(server)[0]).moves) == 2


async def test_the_documented_backup_is_private_and_restores(server, tmp_path):
    position = table_of(await in_mid_game(server))
    page = (ROOT / "docs/hosts/hosting.md").read_text()
    backup, restore = re.findall(r"^forty club (?:backup|restore) .*$", page, re.MULTILINE)
    command = f"{backup} && FORTY_HOME=restored {restore}"
    command = command.replace("forty club", f"{sys.executable} -m forty_tui club")
    env = {**os.environ, "FORTY_HOME": str(server.home), "PYTHONPATH": str(ROOT)}
    shell = await asyncio.create_subprocess_shell(f"umask 022; {command}", cwd=tmp_path, env=env)
    assert await shell.wait() == 0
    assert os.stat(tmp_path / "club-january.tar.gz").st_mode & 0o777 == 0o600
    async with serving(tmp_path / "restored") as restored:
        again = await restored.connect("ana", key=server.keys["ana"])
        await again.wait_for("←→ select")
        await again.settle()
        assert table_of(again) == position
