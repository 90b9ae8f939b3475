"""Where the club is on the web, and which requests are truly for it."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address
from typing import Self

from aiohttp.web import BaseRequest
from yarl import URL

from forty_tui.server.headcount import origin


@dataclass(frozen=True)
class Site:
    names: frozenset[str]
    """Those that it may be called by, in lower case."""
    public: URL | None = None
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    @classmethod
    def called(cls, name: str, public: str, proxies: tuple[IPv4Network | IPv6Network, ...]) -> Self:
        url = URL(public) if public else None
        names = {"localhost", name, f"{name}.local", (url and url.raw_host) or name}
        return cls(frozenset(map(str.lower, names)), url, proxies)

    def address(self, name: str, port: int) -> str:
        return str((self.public or URL.build(scheme="http", host=name, port=port)).origin())

    def is_for_us(self, request: BaseRequest) -> bool:
        """Another site can point a name of its own at this machine, but not a number."""
        try:
            name = URL(f"//{request.headers.get('Host', '')}").raw_host or ""
        except ValueError:
            return False
        return name.lower().rstrip(".") in self.names or _is_address(name)

    def is_from_us(self, request: BaseRequest) -> bool:
        """A browser always says which page a socket or a form is from."""
        page = request.headers.get("Origin")
        public = str(self.public.origin()) if self.public else None
        return page in (None, public, f"{self.scheme(request)}://{request.host}")

    def scheme(self, request: BaseRequest) -> str:
        said = request.headers.get("X-Forwarded-Proto") if self.is_proxy(request.remote) else None
        return "https" if said == "https" else "http"

    def is_secure(self, request: BaseRequest) -> bool:
        return "https" in (self.scheme(request), self.public and self.public.scheme)

    def lacks_https(self, request: BaseRequest) -> bool:
        """Whether the club has an https address, and this seems not to have come by it."""
        if not (self.public and self.public.scheme == "https"):
            return False
        if page := request.headers.get("Origin"):
            return page.startswith("http:")
        if said := request.headers.get("X-Forwarded-Proto"):
            return said == "http"
        asked = URL(f"https://{request.host}")
        return (asked.raw_host, asked.port) != (self.public.raw_host, self.public.port)

    def client(self, request: BaseRequest) -> str:
        """The last address that is not a trusted proxy's. Any before it may be made up."""
        said = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = request.remote or ""
        while self.is_proxy(address) and said and _is_address(said[-1].strip()):
            address = said.pop().strip()
        return origin(address) if address else ""

    def is_proxy(self, address: str | None) -> bool:
        if not address:
            return False
        found = ip_address(address)
        found = getattr(found, "ipv4_mapped", None) or found
        return any(found in network for network in self.proxies)


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True
