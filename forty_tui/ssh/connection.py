"""One client, from its first packet. It may open one session, and nothing else."""

import asyncio
import logging
from dataclasses import dataclass, field

import asyncssh

from forty_tui.errors import later
from forty_tui.ssh.headcount import Headcount, origin
from forty_tui.ssh.identity import Identity
from forty_tui.ssh.internals import accept_any_name
from forty_tui.ssh.limits import Limits
from forty_tui.ssh.session import STOPPING, Caller, Session
from forty_tui.ssh.wire import Wire
from forty_tui.table.club.club import Club
from forty_tui.words.translator import Words

log = logging.getLogger(__name__)

MOST_TURNED_AWAY = 50
"""Telling a client why it is refused takes a key exchange. Beyond this many, they are cut off."""


@dataclass
class House:
    """What all connections share."""

    club: Club
    limits: Limits
    authorized: frozenset[str] | None
    headcount: Headcount
    admitted: set["Connection"] = field(default_factory=set)
    turned_away: set["Connection"] = field(default_factory=set)
    visits: set[asyncio.Task[None]] = field(default_factory=set)


class Connection(Identity):
    """Forwarding of every kind is refused by the base class."""

    def __init__(self, house: House) -> None:
        super().__init__(house.authorized)
        self._house = house
        self._session: Session | None = None
        self._name = ""

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        house = self._house
        self._ssh = conn
        # asyncssh's own timer stops at the login, which would let `ssh -N` stay for ever.
        self._deadline = asyncio.get_running_loop().call_later(
            house.limits.login_seconds, self._check_started
        )
        Wire(conn, house.limits)
        accept_any_name(conn, self._hear_name)
        # A client that has already gone has no address.
        peer = conn.get_extra_info("peername")
        self._address = origin(peer[0]) if peer else ""
        self._refusal = house.headcount.enter(self._address)
        (house.turned_away if self._refusal else house.admitted).add(self)
        if self._refusal and len(house.turned_away) > MOST_TURNED_AWAY:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._house.turned_away.discard(self)
        if self in self._house.admitted:
            self._house.admitted.remove(self)
            self._house.headcount.leave(self._address)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            log.info("Refused %s: %s", self._address, self._refusal)
            self._disconnect(self._refusal, asyncssh.DISC_TOO_MANY_CONNECTIONS)
        return True

    def session_requested(self) -> Session | bool:
        if self._session or self._refusal:
            return False
        house = self._house
        caller = Caller(self.key, self._name, self._address)
        self._session = Session(caller, house.club, house.limits, house.visits)
        return self._session

    def stop(self) -> None:
        if self._session and self._session.started:
            self._session.end(STOPPING)
        else:
            self._disconnect(STOPPING.farewell)

    async def wait_closed(self) -> None:
        await self._ssh.wait_closed()

    def _hear_name(self, name: str) -> None:
        self._name = name

    def _check_started(self) -> None:
        if not (self._session and self._session.started):
            self._disconnect(later("It took too long to log in and start the game."))

    def _disconnect(self, why: str, code: int = asyncssh.DISC_BY_APPLICATION) -> None:
        self._ssh.disconnect(code, Words().say(why))
