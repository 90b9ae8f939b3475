"""HTTPS through Caddy and through nginx, each set up as the docs say."""

import asyncio
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.commands import command
from tests.server.harness import ROOT, deal, until
from tests.web.visits import at_home, choose, free_ports

CADDY = shutil.which("caddy")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
HOSTING = (ROOT / "docs/hosts/hosting.md").read_text()

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="It needs openssl.")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def certify(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = (
        "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True)
    return certificate, key


def caddy(folder, outer, inner, certificate, key):
    """It fetches no certificate, and listens for nothing but the club."""
    text = re.search(r"echo '(.*?)'", HOSTING, re.S)[1].replace("8080", str(inner))
    text = text.replace("{", "{\nadmin off\nauto_https off\nocsp_stapling off", 1)
    site = f"https://localhost:{outer} {{\nbind 127.0.0.1\ntls {certificate} {key}"
    (settings := folder / "Caddyfile").write_text(text.replace("club.example.org {", site))
    return CADDY, "run", "--config", settings


def nginx(folder, outer, inner, certificate, key):
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosts/server.md").read_text(), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{outer}").replace("8080", str(inner))
    block = re.sub(r"(ssl_certificate) .*", rf"\1 {certificate};", block)
    block = re.sub(r"(ssl_certificate_key) .*", rf"\1 {key};", block)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = " ".join(f"{kind}_temp_path {folder};" for kind in kinds)
    settings, http = folder / "nginx.conf", f"http {{ {temporary} {block} }}"
    settings.write_text(f"daemon off; master_process off; pid {folder}/pid; events {{}} {http}")
    return NGINX, "-e", "stderr", "-c", settings


@asynccontextmanager
async def running(proxy, folder, outer, inner):
    """Gives the context that trusts its certificate."""
    certificate, key = certify(folder)
    line, path = proxy(folder, outer, inner, certificate, key), folder / "proxy.log"
    with path.open("w") as log:
        process = await asyncio.create_subprocess_exec(*line, env={"HOME": folder}, stderr=log)
    try:
        await until(lambda: is_listening(outer), path.read_text)
        yield ssl.create_default_context(cafile=certificate)
    finally:
        process.terminate()
        await process.wait()


def installed(proxy, path, package):
    reason = f"It needs {proxy.__name__}: apt install {package}."
    return pytest.param(proxy, marks=pytest.mark.skipif(not path, reason=reason))


@pytest.mark.parametrize(
    "proxy", [installed(caddy, CADDY, "caddy"), installed(nginx, NGINX, "nginx-light")]
)
async def test_the_hosting_page_leads_to_a_link_that_a_cousin_can_open(club, tmp_path, proxy):
    outer, inner = free_ports()
    address, options = f"https://localhost:{outer}", re.search("forty serve (-.*)", HOSTING)[1]
    options = options.replace("8080", str(inner)).replace("https://club.example.org", address)
    server = await club(*options.split(), per_address=1)
    assert f"In a browser: {address}\n" in server.greeting
    async with running(proxy, tmp_path, outer, inner) as trust:
        nora, cousin = (
            server.browser(ssl=trust, source=source, X_Forwarded_For="192.0.2.7")
            for source in ("127.0.0.2", "127.0.0.3")
        )
        path = re.search(rf"become the host, open {address}(\S+)", server.greeting)[1]
        cookie = (await nora.get(path)).headers["Set-Cookie"]
        assert cookie.startswith("__Host-") and "Secure" in cookie
        await nora.post("Nora", path=path)
        await choose(client := await at_home(nora), "Lobby", "Host", "Invite")
        link = await until(lambda: client.channel.state["link"])
        await cousin.enter("Ana", path=link.removeprefix(address))
        await deal(await at_home(cousin))
        assert await nora.refusal() == 503
        assert await nora.refusal(origin="https://example.org") == 403

        await server.stop()
        code = command(server.home, "invite", "--json")["code"]
        assert (await cousin.get(f"/i/{code}")).status == 502
    assert code not in (tmp_path / "proxy.log").read_text()
    assert re.findall(r"joined from (\S+)", server.log) == ["127.0.0.2", "127.0.0.3"]
