"""Starting the server, and stopping it with nothing lost."""

import asyncio
import logging
import os
import resource
import signal
import sys
from collections.abc import Callable, Container
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club import members
from forty_tui.club.club import Club
from forty_tui.club.limits import ClubLimits
from forty_tui.errors import SetupError, later
from forty_tui.server.limits import Limits
from forty_tui.server.log import start_log
from forty_tui.server.memory import GarbageCollector
from forty_tui.server.ssh.door import SshDoor
from forty_tui.server.ssh.keys import host_key
from forty_tui.server.state import ServerState
from forty_tui.server.terminal.internals import adapt_textual
from forty_tui.storage.files import private_folder, writing

log = logging.getLogger(__name__)

STOP_SECONDS = 20
"""How long to wait for clients to receive their goodbyes, and again for their apps to close."""
DISK_THREADS = 32
"""Enough that a few slow reads leave room for everyone else's saves."""
SWITCH_SECONDS = 0.0002
"""The event loop waits this long after each system call while a thread replays a save."""
FILES_EACH = 4
"""Descriptors for one player: a socket, locks, and a save being written."""


async def serve(
    folder: Path,
    address: tuple[str, int],
    authorized: Container[str] | None,
    invite_only: bool,
    limits: Limits,
    club_limits: ClubLimits,
    announce: Callable[[int, str, bool], None],
) -> None:
    """Run until SIGTERM or SIGINT.

    `announce` gets the port, the host key's fingerprint, and whether the club has a host.
    """
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    start_log()
    key = host_key(folder / "ssh_host_key")
    club = Club(folder / "server", club_limits, WorkerPool(os.cpu_count() or 1), invite_only)
    server = ServerState(club, limits, loop)
    door = SshDoor(server, key, authorized)
    watching: list[asyncio.Task[None]] = []
    try:
        # Events are back at their tables before any of their players can be.
        await club.obey_records()
        port = await door.open(*address)
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, stop.set)
        loop.set_default_executor(ThreadPoolExecutor(DISK_THREADS))
        sys.setswitchinterval(SWITCH_SECONDS)
        adapt_textual()
        _allow_files(FILES_EACH * limits.connections + 256)
        GarbageCollector(server.visits).start()
        watching.append(asyncio.create_task(club.watch_records()))
        if authorized is not None:
            watching.append(asyncio.create_task(door.watch_keys()))
        announce(port, key.get_fingerprint(), bool(await club.database.run(members.hosts)))
        await stop.wait()
        log.info("Stopping")
        await asyncio.wait([asyncio.create_task(door.close())], timeout=STOP_SECONDS)
        if server.visits:
            await asyncio.wait(server.visits, timeout=STOP_SECONDS)
    finally:
        for task in watching:
            task.cancel()
        await club.close()


def lock_folder(folder: Path) -> AbstractContextManager[object]:
    """Keep other servers out of the folder, for the length of a `with` block."""
    with writing(folder):
        try:
            return FileLock(private_folder(folder) / "server.lock").acquire(blocking=False)
        except Timeout:
            raise SetupError(
                later("Another server is using {folder}. Stop it, or set FORTY_HOME to another."),
                folder=folder,
            ) from None


def _allow_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))
