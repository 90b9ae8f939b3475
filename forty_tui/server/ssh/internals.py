"""The private names of asyncssh that serving needs. Check them at each upgrade."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import asyncssh
from asyncssh.connection import SSHConnection
from asyncssh.constants import MSG_USERAUTH_REQUEST
from asyncssh.packet import SSHPacket


def transport_of(connection: asyncssh.SSHServerConnection) -> asyncio.Transport:
    return cast(asyncio.Transport, connection._transport)


def set_transport(connection: asyncssh.SSHServerConnection, transport: object) -> None:
    connection._transport = cast(asyncio.Transport, transport)


async def round_trip(connection: SSHConnection) -> None:
    """Wait for the client's answer to a keepalive, or for the end of the connection."""
    await connection._make_global_request(b"keepalive@openssh.com")


def accept_any_name(connection: asyncssh.SSHServerConnection, heard: Callable[[str], None]) -> None:
    """asyncssh disconnects a user whose name fails SASLprep, so it is shown a harmless one.

    The packet itself is not changed, because the client's signature covers it.
    """

    def process(connection: Any, kind: int, number: int, packet: SSHPacket) -> Any:
        def name() -> bytes:
            del packet.get_string
            heard(packet.get_string().decode(errors="replace"))
            return b"player"

        packet.get_string = name  # type: ignore[method-assign]
        return connection._process_userauth_request(kind, number, packet)

    handlers = {**connection._packet_handlers, MSG_USERAUTH_REQUEST: process}
    cast(Any, connection)._packet_handlers = handlers
