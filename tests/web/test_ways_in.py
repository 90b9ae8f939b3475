"""A member with only a browser can always get back in."""

import re

import pytest

from tests.commands import command
from tests.server.harness import deal, until
from tests.web.client import address_of
from tests.web.visits import at_home, choose, free_ports, member, names

OLD_TOKEN = "A" * 44
SAFARI = "Mozilla/5.0 (iPhone) Version/17.0 Mobile Safari/604.1"


def invitation(server, *name):
    return command(server.home, "invite", *name, "--json")["code"]


def host_link(server):
    return re.search(r"/h/[\w-]+", server.greeting)[0]


def hosts(server):
    found = command(server.home, "members", "--json")
    return [each["name"] for each in found if each["role"] == "host"]


async def kept_code(browser):
    await choose(client := await at_home(browser), "A code to keep")
    return (await until(lambda: re.search(r"(\w{4}-){3}\w{4}", client.text)))[0]


async def device_link(server, browser):
    await choose(client := await at_home(browser), "Your games", "Devices", "Add a device")
    return (await until(lambda: client.channel.state["link"])).removeprefix(address_of(server))


@pytest.mark.parametrize("policy", ["--public", "--invite-only"])
async def test_every_page_that_asks_a_name_takes_the_code_that_was_kept(club, policy):
    server = await club(policy)
    used, unused, maria = f"/i/{invitation(server)}", f"/i/{invitation(server)}", server.browser()
    await maria.enter("Maria", path=used)
    code = await kept_code(maria)
    for path in ("/", "/plain", "/t/AAA-AAA", used, unused, "/d/AAAA", host_link(server)):
        browser = server.browser()
        assert 'name="code"' in (await browser.get(path)).page, path
        assert (await browser.post("Mary", code.lower(), path)).status == 303, path
        assert await browser.refusal() is None
    assert (await server.browser().enter(name=code)).status == 303
    assert (await server.browser().enter("Ben", path=unused)).status == 303
    assert (names(server), hosts(server)) == (["Ben", "Maria"], [])
    stored = b"".join(file.read_bytes() for file in server.home.rglob("*") if file.is_file())
    assert code not in server.log and code.replace("-", "").encode() not in stored


async def test_a_new_port_signs_nobody_out_nor_does_a_cookie_named_for_an_old_one(club):
    before = await club()
    ana, port = await member(before), address_of(before).rpartition(":")[2]
    ben = await member(before, "Ben")
    (cookie,) = ana.http.cookie_jar
    await before.stop()
    server = await club()
    now = address_of(server).rpartition(":")[2]
    for held in (
        f"{cookie.key}={ana.token}",
        f"forty={ana.token}",
        f"forty-{port}={ana.token}",
        f"forty-1={OLD_TOKEN}; {cookie.key}={OLD_TOKEN}; forty-2={ana.token}",
        f"forty-1={ben.token}; forty-{now}={ana.token}",
    ):
        browser = server.browser(Cookie=held)
        page = await browser.get()
        assert 'id="terminal"' in page.page and page.cookies[cookie.key].value == ana.token, held
    await (await at_home(browser)).wait_for("You are Ana")
    stranger = await server.browser(Cookie=f"forty-1={OLD_TOKEN}").get()
    assert stranger.cookies[cookie.key].value != OLD_TOKEN, "it took another club's token"


async def test_a_used_invitation_says_so_and_is_no_wrong_code(club):
    server = await club("--public", guesses=1)
    path, late = f"/i/{invitation(server)}", server.browser()
    await server.browser().enter("Ana", path=path)
    for answer in (await late.get(path), *[await late.post("Ben", path=path) for _ in range(12)]):
        assert "has been used" in answer.page and 'name="name"' not in answer.page
        assert '<a href="/">I am new here' in answer.page
    assert (await late.enter("Ben", invitation(server))).status == 303


async def test_links_cannot_be_used_to_guess_at_codes(club):
    browser = (server := await club(guesses=1)).browser()
    code = await kept_code(await member(server))
    assert (await browser.enter(path=f"/d/{code}")).status == 403
    pages = [(await browser.get(f"/i/AAA{n}")).page for n in range(12)]
    assert sum("has been used" in page for page in pages) == 9 and "Too many" in pages[-1]
    assert "Too many" in (await browser.get(f"/i/{invitation(server)}")).page


async def test_a_plain_visit_to_a_club_with_https_is_sent_there(club):
    port = free_ports()[0]
    server = await club(f"--web={port}", "--web-address=https://localhost:1")
    browser = server.browser(f"http://127.0.0.1:{port}")
    there = (await browser.get("/t/AAA-AAA", allow_redirects=False)).headers["Location"]
    assert there.startswith("https://localhost:1/t/AAA-AAA")
    again = await browser.get(there.removeprefix("https://localhost:1"), allow_redirects=False)
    assert again.status == 200, "behind a proxy that says nothing, it would go round for ever"
    page = (await browser.post("Ana")).page
    assert "Open the club at https://localhost:1" in page and "cookies" not in page


async def test_an_empty_or_a_taken_name_is_asked_again_and_uses_no_invitation(club):
    await member(server := await club(), "Nina")
    browser, path = server.browser(), f"/i/{invitation(server)}"
    for name, cause in (("", "Type a name"), ("\u3164 ", "Type a name"), ("nína", "is taken")):
        assert cause in (await browser.enter(name)).page
        assert cause in (await browser.enter(name, path=path)).page
    await browser.enter("Nina B", path=path)
    assert names(server) == ["Nina", "Nina B"]


async def test_over_ssh_an_empty_name_is_asked_for_and_a_number_is_explained(club):
    await member(server := await club(), "Nina")
    client = await server.connect(" ")
    await client.wait_for("What shall we call you?")
    client.press("nina", "enter")
    await client.wait_for("That name was taken")
    assert names(server) == ["Nina", "nina 2"]


async def test_a_device_link_joins_a_phone_that_has_a_name_only_if_it_agrees(club):
    server = await club()
    link = await device_link(server, await member(server, "Maria", User_Agent=SAFARI))
    phone = await member(server, "Mary", User_Agent=SAFARI)
    await deal(playing := await at_home(phone))
    playing.drop()
    await server.wait_for_log("left")
    for key, left in (("enter", ["Maria", "Mary"]), ("y", ["Maria"])):
        client = await phone.connect(link=link)
        await client.wait_for("That code is Maria's")
        await client.settle(0.05)
        client.press(key)
        await until(lambda: "That code" not in client.text)  # noqa: B023
        assert names(server) == left
    await client.wait_for("You are Maria")
    await choose(client, "Your games", "Devices")
    await client.wait_for("iPhone Safari (2)")
    await (await phone.connect(link=link)).wait_for("That link has been used")


async def test_the_printed_link_makes_one_host_and_a_restart_ends_the_last_one(club):
    old = host_link(server := await club("--invite-only"))
    await server.stop()
    await server.start()
    (line,) = [each for each in server.greeting.splitlines() if "become the host" in each]
    path = host_link(server)
    assert address_of(server) + path in line and f" {path[3:]} " in line
    assert "started again" in (await server.browser().enter("Eve", path=old)).page
    await server.browser().get(path)
    assert (await server.browser().enter("Nora", path=path)).status == 303
    assert (await server.browser().enter("Eve", path=path)).status == 403
    assert hosts(server) == names(server) == ["Nora"] and path[3:] not in server.log
    await server.stop()
    await server.start()
    assert "become the host" not in server.greeting


async def test_a_member_who_opens_the_hosts_link_is_asked_first(club):
    nora = await member(server := await club(), "Nora")
    assert "Become the host" in (await nora.get(host_link(server))).page and not hosts(server)
    assert (await nora.post(path=host_link(server))).status == 303
    assert hosts(server) == ["Nora"]
