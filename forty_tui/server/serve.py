"""Starting the server, and stopping it with nothing lost."""

import asyncio
import logging
import os
import resource
import signal
import sys
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import NamedTuple, Protocol

from filelock import FileLock, Timeout

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club.club import Club
from forty_tui.club.database import write_note
from forty_tui.club.limits import ClubLimits
from forty_tui.club.links import ADDRESS, LinkTo
from forty_tui.club.members import first_host
from forty_tui.errors import SaveError, SetupError, translatable
from forty_tui.server.limits import Limits
from forty_tui.server.log import start_log
from forty_tui.server.memory import GarbageCollector
from forty_tui.server.ssh.door import SshDoor
from forty_tui.server.ssh.keys import host_key
from forty_tui.server.state import ServerState
from forty_tui.storage.files import private_folder, writing

log = logging.getLogger(__name__)

STOP_SECONDS = 20
"""How long to wait for clients to receive their goodbyes, and again for their apps to close."""
DISK_THREADS = 32
"""Enough that a few slow reads leave room for everyone else's saves."""
SWITCH_SECONDS = 0.0002
"""The event loop waits this long after each system call while a thread replays a save."""
FILES_EACH = 5
"""Descriptors for one player: a socket, a page being fetched, locks, and a save being written."""


class WebOptions(NamedTuple):
    port: int
    name: str
    """What this machine is called, unless there is a public address."""
    address: str = ""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()


class Opened(NamedTuple):
    port: int
    fingerprint: str
    web_address: str
    host_code: str
    """Empty if the club has a host."""
    host_link: str


class Door(Protocol):
    async def watch_keys(self) -> None: ...
    async def close(self) -> None: ...


async def serve(
    folder: Path,
    address: tuple[str, int],
    authorized: Collection[str] | None,
    invite_only: bool,
    limits: Limits,
    club_limits: ClubLimits,
    announce: Callable[[Opened], None],
    web: WebOptions | None = None,
) -> None:
    """Run until SIGTERM or SIGINT."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    start_log()
    key = host_key(folder / "ssh_host_key")
    club = Club(folder / "server", club_limits, WorkerPool(os.cpu_count() or 1), invite_only)
    server = ServerState(club, limits, loop)
    door = SshDoor(server, key, authorized)
    try:
        # Events are back at their tables before any of their players can be.
        await club.obey_records()
        code = await _host_code(club)
        port, web_address = await door.open(*address), ""
        doors: list[Door] = [door]
        if web:
            web_door, web_address = await _open_web(server, address[0], web, authorized)
            doors.append(web_door)
        if club.attendance.notes.get(ADDRESS, "") != web_address:
            await club.database.run(write_note, ADDRESS, web_address)
            await club.attendance.refresh()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, stop.set)
        loop.set_default_executor(ThreadPoolExecutor(DISK_THREADS))
        sys.setswitchinterval(SWITCH_SECONDS)
        _allow_files(FILES_EACH * limits.connections + 256)
        GarbageCollector(server.visits).start()
        club.tasks.start(club.watch_records())
        for each in doors if authorized is not None else ():
            club.tasks.start(each.watch_keys())
        link = code and club.link(LinkTo.HOST, code)
        announce(Opened(port, key.get_fingerprint(), web_address, code, link))
        await stop.wait()
        log.info("Stopping")
        for stopping in (asyncio.gather(*(each.close() for each in doors)), server.visits.finish()):
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping, STOP_SECONDS)
    finally:
        await club.close()


async def _host_code(club: Club) -> str:
    """A full disk must not keep the server from starting."""
    try:
        return await club.database.run(first_host.issue_code)
    except SaveError as error:
        log.warning("%s", error)
        return ""


async def _open_web(
    server: ServerState, host: str, options: WebOptions, authorized: Collection[str] | None
) -> tuple[Door, str]:
    """The door, and the address that links to it begin with."""
    from forty_tui.server.web.door import WebDoor
    from forty_tui.server.web.site import Site

    site = Site.called(options.name, options.address, options.proxies)
    door = WebDoor(server, site, authorized)
    return door, site.address(options.name, await door.open(host, options.port))


def lock_folder(folder: Path) -> AbstractContextManager[object]:
    """Keep other servers out of the folder, for the length of a `with` block."""
    with writing(folder):
        try:
            return FileLock(private_folder(folder) / "server.lock").acquire(blocking=False)
        except Timeout:
            raise SetupError(
                translatable(
                    "Another server is using {folder}. Stop it, or set FORTY_HOME to another."
                ),
                folder=folder,
            ) from None


def _allow_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))
