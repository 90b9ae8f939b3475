"""HTTPS through nginx, set up as the hosting page says."""

import asyncio
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.server.harness import ROOT, deal, until
from tests.web.test_door import at_home

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="It needs nginx.")


def free_ports():
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        return one.getsockname()[1], two.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@asynccontextmanager
async def nginx(folder, outer, inner):
    """Gives the context that trusts its certificate."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = (
        "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True)
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/browsers.md").read_text(), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{outer}").replace("8080", str(inner))
    block = re.sub(r"(ssl_certificate) .*", rf"\1 {certificate};", block)
    block = re.sub(r"(ssl_certificate_key) .*", rf"\1 {key};", block)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = " ".join(f"{kind}_temp_path {folder};" for kind in kinds)
    settings, http = folder / "nginx.conf", f"http {{ {temporary} {block} }}"
    settings.write_text(f"daemon off; master_process off; pid {folder}/pid; events {{}} {http}")
    process = await asyncio.create_subprocess_exec(NGINX, "-e", "stderr", "-c", settings)
    try:
        await until(lambda: is_listening(outer))
        yield ssl.create_default_context(cafile=certificate)
    finally:
        process.terminate()
        await process.wait()


async def test_behind_nginx_the_cookie_is_secure_and_each_client_has_its_own_address(
    club, tmp_path
):
    outer, inner = free_ports()
    address = f"https://localhost:{outer}"
    options = f"--web={inner}", f"--web-address={address}", "--trust-proxy=127.0.0.1", "--public"
    server = await club(*options, per_address=1)
    assert f"In a browser: {address}\n" in server.greeting
    async with nginx(tmp_path, outer, inner) as trust:
        ana, ben = (
            server.browser(ssl=trust, source=source, X_Forwarded_For="192.0.2.7")
            for source in ("127.0.0.2", "127.0.0.3")
        )
        for browser in (ana, ben):
            cookie = (await browser.get()).headers["Set-Cookie"]
            assert cookie.startswith("__Host-") and "Secure" in cookie
            await browser.enter("Ana")
            await deal(await at_home(browser))
        assert await ana.refusal() == 503
        assert await ana.refusal(origin="https://example.org") == 403
    assert re.findall(r"joined from (\S+)", server.log) == ["127.0.0.2", "127.0.0.3"]
