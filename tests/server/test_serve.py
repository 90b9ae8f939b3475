"""The command's own checks. Nothing here binds an address: the listen call is a mock."""

import asyncio
import errno
import os
import re
from dataclasses import fields
from types import SimpleNamespace
from unittest.mock import AsyncMock

import asyncssh
import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from forty_tui.cli.serve import LARGEST, RANGES
from forty_tui.club.limits import ClubLimits
from forty_tui.server.limits import Limits
from forty_tui.server.ssh.keys import KeyFile
from tests.server.harness import ROOT, new_key

KEY = new_key().export_public_key().decode()


@pytest.fixture
def listen(monkeypatch):
    mock = AsyncMock(side_effect=OSError(errno.EADDRINUSE, "taken"))
    monkeypatch.setattr(asyncssh, "listen", mock)
    return mock


@pytest.fixture
def serve(listen, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {**os.environ, "FORTY_HOME": str(tmp_path / "home")})
    monkeypatch.chdir(tmp_path)
    (tmp_path / "keys").write_text(KEY)

    def serve(options=""):
        result = CliRunner().invoke(main, ["serve", *options.split()])
        assert result.exit_code == 1
        return result.stderr

    return serve


@pytest.mark.parametrize(
    ("options", "host"),
    [
        ("", "127.0.0.1"),
        ("--host ::1", "::1"),
        ("--host localhost", "localhost"),
        ("--host 0.0.0.0 --public", "0.0.0.0"),
        ("--host :: --authorized-keys keys", "::"),
    ],
)
def test_where_it_listens(serve, listen, options, host):
    assert "port 2222: Address already in use" in serve(options)
    assert listen.call_args.args == (host, 2222)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--host 0.0.0.0", "Add --public"),
        ("--host=", "Add --public"),
        ("--host localhost.example", "Add --public"),
        ("--public --authorized-keys keys", "not both"),
        ("--authorized-keys nothing", "Cannot read nothing: No such file"),
        ("--web-address https://localhost", "need --web PORT"),
        ("--web 80 --web-address https://club.example", "could reach 'club.example'. Add --public"),
        ("--web 80 --trust-proxy 127.0.0.1", "Add --public"),
        ("--web 80 --public --web-address http://a..é", "Write the address like"),
        ("--web 80 --public --web-address club.example", "Write the address like"),
        ("--web 80 --public --web-address https://club.example/cards", "with no path"),
        ("--web 80 --public --web-address https://club.example:port", "Write the address like"),
        ("--web 80 --public --trust-proxy nginx", "given by its number"),
        ("--limit seats=3", "Choose from: connections, per_address"),
        ("--limit per-address=1.5", "per_address takes a whole number above 0"),
        ("--limit grace=nan", "grace takes a number above 0"),
        ("--limit name_length=60", "name_length can be from 1 to 40, not '60'"),
        ("--limit columns=79", "columns can be from 80 to 1000"),
        ("--limit grace=inf", "grace can be from"),
        ("--limit rows", "rows takes a whole number"),
    ],
)
def test_a_mistake_stops_the_start(serve, listen, options, message):
    assert message in serve(options)
    listen.assert_not_called()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nobody\n", "holds no keys"),
        (KEY + "ssh-ed25519 AAAA\n", "Line 2 is not a public key"),
        ('from="127.0.0.1" ' + KEY, "Options before a key are not supported"),
        (new_key().export_private_key().decode(), "Line 1 is not a public key"),
    ],
    ids=["empty", "damaged", "options", "private"],
)
def test_a_bad_key_file_stops_the_start(serve, listen, tmp_path, text, message):
    (tmp_path / "keys").write_text(text)
    assert message in serve("--authorized-keys keys")
    listen.assert_not_called()


def test_a_key_file_as_windows_saves_it(serve, tmp_path):
    keys = [new_key(), new_key()]
    lines = (f"\ufeff{key.export_public_key().decode().strip()} José\r\n" for key in keys)
    (path := tmp_path / "keys").write_bytes("".join(lines).encode())
    assert all(key.get_fingerprint() in KeyFile(path) for key in keys)
    path.write_text(KEY, encoding="utf-16")
    assert "Save it as UTF-8" in serve("--authorized-keys keys")


def test_windows_is_told_that_it_cannot_serve(serve, monkeypatch):
    monkeypatch.setattr("forty_tui.cli.serve.sys", SimpleNamespace(platform="win32"))
    assert "needs Linux or macOS" in serve()


def test_the_host_key_is_private_and_never_replaced(serve, tmp_path):
    serve()
    path = tmp_path / "home/ssh_host_key"
    assert path.stat().st_mode & 0o777 == 0o600
    path.write_text("damaged")
    assert "not a private key" in serve()
    assert path.read_text() == "damaged"


async def test_one_server_to_a_data_folder(server, serve):
    assert "Another server is using" in await asyncio.to_thread(serve)
    key = asyncssh.read_private_key(server.home / "ssh_host_key")
    assert key.get_fingerprint() in server.greeting
    assert f"ssh -p {server.port} yourname@127.0.0.1" in server.greeting
    assert "--public" in server.greeting


def test_the_server_page_gives_every_limit():
    page = (ROOT / "docs/hosts/server.md").read_text()
    for field in (*fields(Limits), *fields(ClubLimits)):
        assert f"| `{field.name}` | {field.default:,} |" in page
    for name, (least, most) in RANGES.items():
        allowed = f"{least:,} or more" if most == LARGEST else f"{least:,} to {most:,}"
        assert re.search(rf"\| `{name}` \| [\d,]+ \| {allowed} \|", page)
