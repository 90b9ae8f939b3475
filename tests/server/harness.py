"""A real server on loopback, and clients that read it as a person would.

async def test_something(server):
    ana = await server.connect("ana")
    await ana.wait_for("Play Forty")
    ana.press("enter")
"""

import asyncio
import os
import pickle
import re
import shutil
import signal
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

import asyncssh
import pyte
import pytest

from forty_tui.server.ssh.internals import round_trip
from tests.server.forked import Forked
from tests.terminal import KEYS, Screen

ROOT = Path(__file__).parents[2]
UNHURRIED = {"keys_per_second": 5000}
"""Tests type faster than people do."""


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


class Server:
    """`forty serve` in a process of its own. It first calls each function in `before`."""

    forks = False
    """The tests turn this on. Benchmarks, and a server that is given an `env`, start afresh."""

    def __init__(self, home, *options, before=(), env=None, tree=ROOT, **limits):
        self.home = home
        self.port = 0
        self.keys = {}
        self.clients = []
        self.process = None
        self._forked = self.forks and env is None
        self._log = home.with_name(home.name + ".log")
        self._env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(tree), "FORTY_HOME": str(home)}
        self._env |= env or {}
        changes = [f"--limit={name}={value}" for name, value in (UNHURRIED | limits).items()]
        self._options = [*options, *changes]
        self._before, self._tree = before, tree
        self._changes = home.with_name(home.name + ".changes")
        self._changes.write_bytes(pickle.dumps(before))

    @property
    def log(self):
        return self._log.read_text()

    async def start(self):
        """Start, or start again with the same data. The port may change."""
        arguments = ["serve", "--port=0", *self._options]
        (output := self._log.with_suffix(".out")).write_text("")
        with output.open("a") as out, self._log.open("a") as log:
            if self._forked:
                self.process = Forked(self._changes, arguments, self._env, output, self._log)
            else:
                program = (
                    ("tests.server.changed", self._changes) if self._before else ("forty_tui",)
                )
                command = sys.executable, "-m", *program, *arguments
                self.process = await asyncio.create_subprocess_exec(
                    *command, env=self._env, cwd=self._tree, stdout=out, stderr=log
                )
        await until(lambda: output.read_text() or self.process.returncode is not None, seconds=60)
        self.greeting = output.read_text()
        assert "ssh -p" in self.greeting, self.log
        self.port = int(re.search(r"ssh -p (\d+)", self.greeting)[1])

    async def stop(self, how=signal.SIGTERM):
        """Give the exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), 30)

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def wait_for_log(self, text, times=1):
        await until(lambda: self.log.count(text) >= times, lambda: f"no {text!r} in:\n{self.log}")

    async def login(self, name="ana", *, key=None, guest=False, **options):
        """A bare connection. Each name has a key of its own, unless another is given."""
        keys = None if guest else [key or self.keys.setdefault(name, new_key())]
        usual = {"client_keys": keys, "agent_path": None, "known_hosts": None, "config": None}
        usual |= {"client_factory": Keyless, "gss_host": None, "x509_trusted_certs": None}
        return await asyncssh.connect("127.0.0.1", self.port, username=name, **usual | options)

    async def connect(self, name="ana", *, size=(80, 24), env=None, **options):
        """Someone at a terminal. Takes `key=` and `guest=True` as `login` does."""
        client = Client(size)
        await client.open(await self.login(name, **options), env=env or {})
        self.clients.append(client)
        return client


def openssh(server, name, *options, port=None):
    """The command line of the real client."""
    settings = ["IdentitiesOnly=yes", "IdentityAgent=none", "StrictHostKeyChecking=accept-new"]
    settings += [f"UserKnownHostsFile={server.home}.hosts", *(options or ["IdentityFile=none"])]
    where = ["-p", str(port or server.port), "-l", name, "127.0.0.1"]
    return ["ssh", "-F", "none", *(f"-o{each}" for each in settings), *where]


needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="It needs the OpenSSH client.")


@asynccontextmanager
async def serving(home, *options, **settings):
    """A server with these options and limits: `serving(tmp_path / "home", idle_seconds=1)`."""
    server = Server(home, *options, **settings)
    try:
        await server.start()
        yield server
    finally:
        for client in server.clients:
            client.drop()
        await server.kill()


class Keyless(asyncssh.SSHClient):
    """Tries keyboard-interactive after its keys, as OpenSSH does."""

    def kbdint_auth_requested(self):
        return ""


class Client(asyncssh.SSHClientSession):
    def __init__(self, size=(80, 24)):
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._drawn = 0
        self.received = b""
        self.closed = False

    async def open(self, connection, **options):
        self.connection = connection
        size = (self.screen.columns, self.screen.lines)
        usual = {"term_type": "xterm-256color", "term_size": size, "encoding": None}
        self.channel, _ = await connection.create_session(lambda: self, **usual | options)
        return self

    def data_received(self, data, datatype):
        self.received += data

    def connection_lost(self, exc):
        self.closed = True
        self.connection.close()

    @property
    def text(self):
        self._stream.feed(self.received[self._drawn :])
        self._drawn = len(self.received)
        return self.screen.text

    def press(self, *keys):
        """Named keys, or text. Wait for an effect after "escape", or it joins the next key."""
        self.channel.write("".join(KEYS.get(key, key) for key in keys).encode())

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.channel.change_terminal_size(columns, rows)

    def drop(self):
        """Lose the link, with no goodbye."""
        self.connection.abort()

    async def wait_for(self, *texts, seconds=20):
        """Give the first of these that is on the screen."""

        def found():
            screen = self.text
            return next((text for text in texts if text in screen), None)

        return await until(found, lambda: f"none of {texts} in:\n{self.text}", seconds)

    async def settle(self, quiet=0.15):
        """Wait until nothing more comes, and give what came."""
        start, seen = len(self.received), None
        while seen != len(self.received):
            seen = len(self.received)
            # A server that the machine has not let run is silent too, so it must answer meanwhile.
            for _ in range(3):
                await asyncio.sleep(quiet / 3)
                if isinstance(self.connection, asyncssh.SSHClientConnection) and not self.closed:
                    await round_trip(self.connection)
        return self.received[start:]

    async def exit_status(self):
        await until(lambda: self.closed, lambda: f"still connected:\n{self.text}")
        return self.channel.get_exit_status()


async def until(condition, complaint=lambda: "it never happened", seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, complaint()
        await asyncio.sleep(0.01)
    return result


async def deal(client):
    """From home, as someone with no game to continue, to the first turn at instant speed."""
    await client.wait_for("Play Forty")
    await client.settle(0.05)
    client.press("enter")
    await client.wait_for("esc menu")
    client.press("s", "s")
    await client.wait_for("instant")
    await client.wait_for("←→ select")
    await client.settle()
