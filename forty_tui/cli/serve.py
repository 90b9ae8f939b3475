"""Hosting the game over SSH, and to browsers."""

import asyncio
import os
import re
import socket
import sys
from contextlib import suppress
from dataclasses import fields
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from forty_tui.errors import SetupError, listed, quoted, translatable
from forty_tui.storage.store import data_folder
from forty_tui.storage.text import NAME_LENGTH, Language
from forty_tui.words.translator import language_of, words_in

if TYPE_CHECKING:
    from forty_tui.server.serve import Opened

_HOST = re.compile(r"[a-z0-9.-]+|[0-9a-f:]+")
LARGEST = 10**12
RANGES = {
    "login_seconds": (1, LARGEST),
    "idle_seconds": (1, LARGEST),
    "keys_per_second": (10, LARGEST),
    "paste_length": (1, 100_000),
    "columns": (80, 1000),
    "rows": (24, 500),
    "unsent_bytes": (50_000, LARGEST),
    "message_bytes": (2000, LARGEST),
    "stall_seconds": (1, LARGEST),
    "name_length": (1, NAME_LENGTH),
}
"""The limits that need a narrower range than any number above 0."""


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=2222, show_default=True, help="For SSH."
)
@click.option("--web", type=click.IntRange(0, 65535), metavar="PORT", help="Serve browsers too.")
@click.option("--web-address", metavar="URL", help="Where they find it: https://club.example.org.")
@click.option(
    "--trust-proxy",
    "proxies",
    multiple=True,
    metavar="ADDRESS",
    help="Believe this reverse proxy about a browser's address.",
)
@click.option("--public", is_flag=True, help="Admit anyone who can reach the address.")
@click.option(
    "--authorized-keys",
    "key_file",
    type=click.Path(path_type=Path),
    help="Admit only the public keys in this file, and no guests.",
)
@click.option("--invite-only", is_flag=True, help="Admit only members, and those with a code.")
@click.option(
    "--limit", "changes", multiple=True, metavar="NAME=VALUE", help="Set a limit: per_address=200."
)
def serve(
    host: str,
    port: int,
    web: int | None,
    web_address: str | None,
    proxies: tuple[str, ...],
    public: bool,
    key_file: Path | None,
    invite_only: bool,
    changes: tuple[str, ...],
) -> None:
    """Host the game for anyone with an ssh client, or with --web a browser."""
    if sys.platform == "win32":
        raise SetupError(
            translatable("The server needs Linux or macOS. On Windows, run it under WSL.")
        )
    if public and key_file:
        raise SetupError(translatable("Choose --public or --authorized-keys, not both."))
    if public and invite_only:
        raise SetupError(translatable("Choose --public or --invite-only, not both."))
    if web is None and (web_address or proxies):
        raise SetupError(translatable("--web-address and --trust-proxy need --web PORT."))
    reached_at = [host, *([_host_in(web_address)] if web_address else [])]
    outside = next((name for name in reached_at if not _is_loopback(name)), None)
    # A proxy is there to bring in other machines, wherever it is itself.
    outside = outside if outside is not None or not proxies else host
    if outside is not None and not (public or key_file or invite_only):
        raise SetupError(
            translatable(
                "Other machines could reach {host}. Add --public to admit anyone, --invite-only "
                "for members, or --authorized-keys FILE to admit only those keys."
            ),
            host=quoted(outside),
        )
    language = click.get_current_context().meta.get("language") or language_of(os.environ)
    from forty_tui.server.terminal.environment import pin_environment

    pin_environment()
    from forty_tui.club.limits import ClubLimits
    from forty_tui.server import serve as server
    from forty_tui.server.limits import Limits
    from forty_tui.server.ssh import keys

    limits, club_limits = _limits(changes, Limits, ClubLimits)
    authorized = keys.KeyFile(key_file) if key_file else None
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    networks = tuple(map(_network, proxies))
    browsers = None if web is None else server.WebOptions(web, name, web_address or "", networks)
    folder = data_folder()
    announce = partial(_announce, language, name, outside is None)
    with server.lock_folder(folder):
        who = authorized, invite_only
        asyncio.run(
            server.serve(folder, (host, port), *who, limits, club_limits, announce, browsers)
        )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _host_in(address: str) -> str:
    with suppress(ValueError):
        url = urlsplit(address)
        bare = url.path in ("", "/") and not (url.query or url.fragment or url.username)
        name = (url.hostname or "").encode("idna").decode()
        if bare and url.scheme in ("http", "https") and _HOST.fullmatch(name) and url.port != 0:
            return name
    message = translatable(
        "Write the address like https://club.example.org, with no path; not {address}."
    )
    raise SetupError(message, address=quoted(address))


def _network(typed: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(typed, strict=False)
    except ValueError:
        message = translatable(
            "A proxy is given by its number, like 127.0.0.1 or 10.0.0.0/8; not {proxy}."
        )
        raise SetupError(message, proxy=quoted(typed)) from None


def _limits(changes: tuple[str, ...], *kinds: type) -> list[Any]:
    """One of each of these dataclasses, each with the changes that name its fields."""
    known = {field.name: (kind, field.type) for kind in kinds for field in fields(kind)}
    chosen: dict[type, dict[str, float]] = {kind: {} for kind in kinds}
    for change in changes:
        name, _, typed = change.partition("=")
        name = name.replace("-", "_")
        if name not in known:
            raise SetupError(
                translatable("There is no limit {name}. Choose from: {names}."),
                name=quoted(name),
                names=listed(known),
            )
        kind, number = known[name]
        chosen[kind][name] = _amount(name, typed, whole=number is int)
    return [kind(**values) for kind, values in chosen.items()]


def _amount(name: str, typed: str, whole: bool) -> float:
    try:
        amount = int(typed) if whole else float(typed)
    except ValueError:
        amount = 0
    least, most = RANGES.get(name, (0, LARGEST))
    if amount > 0 and least <= amount <= most:
        return amount
    if amount > 0:
        message = translatable("The limit {name} can be from {least} to {most}, not {value}.")
    elif whole:
        message = translatable("The limit {name} takes a whole number above 0, not {value}.")
    else:
        message = translatable("The limit {name} takes a number above 0, not {value}.")
    raise SetupError(message, name=name, least=least or 1, most=most, value=quoted(typed))


def _announce(language: Language, name: str, loopback: bool, opened: "Opened") -> None:
    say = words_in(language).say
    lines = [
        say("Host key: {fingerprint}", fingerprint=opened.fingerprint),
        say("To play: {command}", command=f"ssh -p {opened.port} {say('yourname')}@{name}"),
    ]
    if opened.web_address:
        lines.append(say("In a browser: {address}", address=opened.web_address))
    if opened.host_code:
        message = translatable(
            "To become the host, connect and type {code} when asked, or under Your games, Devices."
        )
        if opened.host_link:
            message = translatable(
                "To become the host, open {link} (over SSH, type {code} when asked, "
                "or under Your games, Devices)."
            )
        lines.append(say(message, code=opened.host_code, link=opened.host_link))
    if loopback:
        lines.append(
            say(
                "Only this machine can connect. To open it up, add --host 0.0.0.0 "
                "with --public, --invite-only or --authorized-keys FILE."
            )
        )
    click.echo("\n".join(lines))
