"""Starting the server, and stopping it with nothing lost."""

import asyncio
import logging
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import asyncssh
from filelock import FileLock, Timeout

from forty_tui.errors import SetupError, later, quoted
from forty_tui.ssh.connection import Connection, House
from forty_tui.ssh.environment import ACCEPTED
from forty_tui.ssh.headcount import Headcount
from forty_tui.ssh.internals import adapt_textual
from forty_tui.ssh.journal import start_journal
from forty_tui.ssh.keys import host_key
from forty_tui.ssh.limits import Limits
from forty_tui.ssh.memory import Sweeper
from forty_tui.storage.files import private_folder, writing
from forty_tui.table.club.club import Club
from forty_tui.table.club.limits import ClubLimits

log = logging.getLogger(__name__)

STOP_SECONDS = 20
"""How long the apps get to close, and then how long their last words get to arrive."""
DISK_THREADS = 32
"""Enough that a few slow reads leave room for everyone else's saves."""
SWITCH_SECONDS = 0.0002
"""The event loop waits this long after each system call while a thread replays a save."""
FILES_EACH = 4
"""Descriptors for one player: a socket, locks, and a save being written."""


@dataclass(frozen=True)
class Plan:
    folder: Path
    host: str
    port: int
    authorized: frozenset[str] | None
    limits: Limits
    club_limits: ClubLimits


def serve(plan: Plan, announce: Callable[[int, str], None]) -> None:
    """Run until SIGTERM or SIGINT. `announce` gets the port and the host key's fingerprint."""
    with _sole_server(plan.folder):
        asyncio.run(_serve(plan, announce))


async def _serve(plan: Plan, announce: Callable[[int, str], None]) -> None:
    key = host_key(plan.folder / "ssh_host_key")
    club = Club(plan.folder / "server", plan.club_limits)
    house = House(club, plan.limits, plan.authorized, Headcount(plan.limits))
    try:
        listener = await _listen(plan, key, house)
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(DISK_THREADS))
        sys.setswitchinterval(SWITCH_SECONDS)
        start_journal()
        adapt_textual()
        _allow_files(FILES_EACH * plan.limits.connections + 256)
        Sweeper().start()
        announce(listener.get_port(), key.get_fingerprint())
        await stop.wait()
        log.info("Stopping")
        listener.close()
        await _see_everyone_out(house)
    finally:
        await club.close()


async def _listen(plan: Plan, key: asyncssh.SSHKey, house: House) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            plan.host,
            plan.port,
            server_factory=lambda: Connection(house),
            server_host_keys=[key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            x509_trusted_certs=None,
            accept_env=ACCEPTED,
            keepalive_interval=45,
            keepalive_count_max=2,
            # An agent may offer many keys before the right one.
            max_auth_tries=20,
            # Connection keeps these two limits itself, and tells the client why.
            login_timeout=0,
            max_startups=None,
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        raise SetupError(
            later("Cannot listen on {host}, port {port}: {cause}"),
            host=quoted(plan.host),
            port=plan.port,
            cause=os.strerror(number) if number > 0 else error,
        ) from None


async def _see_everyone_out(house: House) -> None:
    for connection in (*house.admitted, *house.turned_away):
        connection.stop()
    if house.visits:
        await asyncio.wait(house.visits, timeout=STOP_SECONDS)
    if closing := [asyncio.create_task(each.wait_closed()) for each in house.admitted]:
        await asyncio.wait(closing, timeout=STOP_SECONDS)


@contextmanager
def _sole_server(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "server.lock", blocking=False)
    with writing(folder):
        private_folder(folder)
        try:
            lock.acquire()
        except Timeout:
            raise SetupError(
                later("Another server is using {folder}. Stop it, or set FORTY_HOME to another."),
                folder=folder,
            ) from None
    try:
        yield
    finally:
        lock.release()


def _allow_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))
