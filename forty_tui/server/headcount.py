"""How many are connected, in all and from each address."""

from collections import Counter
from ipaddress import IPv6Address, IPv6Network, ip_address

from forty_tui.errors import translatable
from forty_tui.server.limits import Limits


def origin(host: str) -> str:
    """The address that limits count by. One IPv6 subscriber has a whole /64."""
    address = ip_address(host)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class Headcount:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_address: Counter[str] = Counter()

    def enter(self, address: str) -> str | None:
        """Count a connection in, or say why there is no room for it."""
        if self._by_address[address] >= self._limits.per_address:
            return translatable("Too many connections from your address. Close one, and try again.")
        if self._by_address.total() >= self._limits.connections:
            return translatable("The server is full. Try again later.")
        self._by_address[address] += 1
        return None

    def leave(self, address: str) -> None:
        self._by_address -= Counter([address])
