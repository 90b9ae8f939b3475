"""The door for browsers lets in no one that SSH would not."""

import asyncio
import re

import asyncssh
import pytest

from forty_tui.server.web.tab import FAREWELL
from tests.commands import command
from tests.server.harness import deal, new_key, until
from tests.web.client import address_of
from tests.web.visits import at_home, choose, member, names


async def test_a_first_visit_asks_a_name_and_the_token_stays_in_its_cookie(club):
    server = await club()
    browser = server.browser(
        Accept_Language="qu, es-EC;q=0.9, en;q=0.8", User_Agent="Linux; Android"
    )
    form = await browser.get()
    assert "¿Cómo te llamas?" in form.page
    assert (await browser.refusal(), names(server)) == (403, [])
    await browser.enter('"><b>Inés\x1b')
    cookie = form.headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and "Secure" not in cookie
    client = await browser.connect()
    await client.wait_for("Jugar Cuarenta")
    await until(lambda: client.channel.state.get("title") == '"><b>Inés · Forty')
    await choose(client, "Tus partidas", "Aparatos")
    await client.wait_for("Navegador Android")
    client.drop()
    await server.wait_for_log("left")
    page = await browser.get()
    assert (
        'id="terminal"' in page.page
        and "default-src 'none'" in page.headers["Content-Security-Policy"]
    )
    assert command(server.home, "members", "--json")[0]["role"] == "member"
    stored = b"".join(file.read_bytes() for file in server.home.rglob("*") if file.is_file())
    assert browser.token not in page.page + server.log and browser.token.encode() not in stored


async def test_a_form_sent_twice_or_without_its_cookie_loses_no_invitation(club):
    server = await club("--invite-only")
    path, browser = f"/i/{command(server.home, 'invite', '--json')['code']}", server.browser()
    assert "did not keep" in (await browser.post("Gran", path=path)).page
    twice = await asyncio.gather(*(browser.post("Gran", path=path) for _ in range(2)))
    assert ([each.status for each in twice], names(server)) == ([303, 303], ["Gran"])
    await at_home(browser)


async def test_many_guesses_at_once_and_many_newcomers_are_limited(club):
    browser = (server := await club(guesses=3, per_address=2)).browser()
    await browser.get()
    answers = await asyncio.gather(*(browser.post(code=f"AAA{n}") for n in range(10)))
    assert sum("That code is wrong" in each.page for each in answers) == 3
    for name in ("Ana", "Ben"):
        await member(server, name)
    assert "Too many newcomers" in (await server.browser().enter("Cy")).page


async def test_idle_connections_from_one_address_keep_nobody_else_out(club):
    server = await club(connections=20, per_address=3)
    where = "127.0.0.1", int(address_of(server).rpartition(":")[2])
    idle = [await asyncio.open_connection(*where, local_addr=("127.0.0.2", 0)) for _ in range(30)]
    await at_home(await member(server))
    for _, writer in idle:
        writer.close()


async def test_an_old_link_is_one_wrong_guess_however_often_it_is_opened(club):
    browser = await member(server := await club(guesses=2))
    for _ in range(3):
        await (await browser.connect(link="/t/AAA-AAA")).wait_for("No open table")
    invitation = command(server.home, "invite", "--json")["code"]
    assert (await server.browser().enter("Ben", invitation)).status == 303


async def test_names_stay_text_in_the_page(club):
    server = await club("--invite-only")
    page = (await server.browser().enter('"><script>alert(1)', code="wrong")).page
    assert "<script>" not in page and "&lt;script&gt;" in page and "That code is wrong" in page


async def test_another_sites_page_and_an_unexpected_host_are_refused(club):
    browser = await member(server := await club())
    port = address_of(server).rpartition(":")[2]
    for origin in ("http://example.org", "null", f"http://localhost:{port}", "http://127.0.0.1:1"):
        assert await browser.refusal(origin=origin) == 403
        assert (await server.browser().enter("Eve", origin=origin)).status == 403
    other = {"Host": f"example.org:{port}"}
    assert await browser.refusal(origin=f"http://example.org:{port}", headers=other) == 421
    assert (await browser.get(headers=other)).status == 421
    assert (await browser.get(headers={"Host": f"localhost:{port}"})).status == 200
    assert (await browser.get("/static/x/..%2Fdoor.py")).status == 404
    assert (await browser.refusal(), names(server)) == (None, ["Ana"])


async def test_an_invitation_works_once_and_a_preview_does_not_use_it(club):
    server = await club("--invite-only")
    invitation = command(server.home, "invite", "--json")
    assert invitation["link"] == f"{address_of(server)}/i/{invitation['code']}"
    path, browser = f"/i/{invitation['code']}", server.browser()
    assert "by invitation" in (await browser.enter("Ana")).page
    for _ in range(2):
        assert (await server.browser().get(path)).status == 200
    assert (await browser.enter("Ana", path=path)).headers["Location"] == "/"
    await at_home(browser)
    assert (await server.browser().enter("Ben", path=path)).status == 403
    assert names(server) == ["Ana"] and invitation["code"] not in server.log


async def test_wrong_codes_are_counted_together_with_those_typed_over_ssh(club):
    server = await club("--invite-only", guesses=2)
    assert "That code is wrong" in (await server.browser().enter(code="AAAA")).page
    ssh = await server.connect("ana", guest=True)
    await ssh.wait_for("Type your invitation")
    ssh.press("BBBB", "enter")
    await ssh.wait_for("No games")
    assert "Too many wrong codes" in (await server.browser().enter(code="CCCC")).page


async def test_under_a_key_file_a_browser_needs_a_listed_member_or_an_invitation(club, tmp_path):
    open_club = await club()
    earlier = await member(open_club, "Old")
    await open_club.stop()
    key, keys = new_key(), tmp_path / "club.keys"
    keys.write_bytes(key.export_public_key())
    server = await club("--authorized-keys", str(keys))
    port = address_of(server).rpartition(":")[2]
    assert await server.browser(Cookie=f"forty-{port}={earlier.token}").refusal() == 403
    assert (await server.browser().enter("Eve")).status == 403

    ssh, phone, invited = await server.connect("nora", key=key), server.browser(), server.browser()
    await choose(ssh, "Your games", "Devices", "Add a device")
    await ssh.wait_for("/d/")
    await phone.enter(path=re.search(r"/d/\S+", ssh.text)[0])
    await invited.enter("Ben", command(server.home, "invite", "--json")["code"])
    hers, his = await at_home(phone), await at_home(invited)
    await hers.wait_for("You are nora")
    command(server.home, "invite", "nora")
    keys.write_bytes(new_key().export_public_key())
    await until(lambda: hers.closed)
    assert (await phone.refusal(), his.closed) == (403, False)


async def test_a_ban_ends_the_visit_and_keeps_the_browser_out(club):
    browser = await member(server := await club())
    client = await at_home(browser)
    command(server.home, "ban", "ana")
    await until(lambda: client.closed)
    assert client.channel.socket.close_code == FAREWELL and b"banned you" in client.received
    for answer in (await browser.get(), await browser.enter("Another")):
        assert answer.status == 403 and "banned you" in answer.page
    assert await browser.refusal() == 403


async def test_connections_are_counted_together_with_ssh(club):
    browser = await member(server := await club(per_address=2))
    await (await server.connect("ben")).wait_for("Play Forty")
    client = await at_home(browser)
    # Without --trust-proxy, what a client says of its own address counts for nothing.
    assert await browser.refusal(headers={"X-Forwarded-For": "192.0.2.7"}) == 503
    assert "Too many connections" in (await browser.get("/socket")).page
    with pytest.raises(asyncssh.DisconnectError, match="Too many connections"):
        await server.login("cy")
    client.drop()
    await server.wait_for_log("left")
    await at_home(browser)


async def test_a_message_past_the_limit_ends_the_socket_and_a_strange_one_is_ignored(club):
    browser = await member(server := await club(message_bytes=2000))
    client = await at_home(browser)
    for text in (
        "{",
        "[]",
        "[" * 1500,
        '["stdin", 7]',
        '["resize", {"width": -5, "height": 1e99}]',
    ):
        await client.channel.socket.send_str(text)
    client.channel.send("stdin", "\ud800")
    await deal(client)
    client.press("x" * 2000)
    await until(lambda: client.closed)
    assert client.channel.socket.close_code == 1009
    assert (await server.browser().enter("x" * 2000)).status == 413


async def test_a_client_that_stops_reading_or_never_asks_is_dropped(club):
    server = await club(stall_seconds=1, login_seconds=1)
    browser = await member(server)
    reading, deaf = await at_home(browser), await browser.socket(autoping=False)
    silent, writer = await asyncio.open_connection("127.0.0.1", deaf._response.url.port)
    await server.wait_for_log("left (link lost)")
    assert await asyncio.wait_for(silent.read(), 20) == b""
    writer.close()
    await deal(reading)


async def test_a_seat_comes_back_after_a_lost_link_and_after_a_restart(club):
    browser = await member(server := await club())
    await deal(client := await at_home(browser))
    await until(lambda: client.channel.state["title"].startswith("● Your turn"))
    hand = client.text.splitlines()[-8:-2]
    client.drop()
    again = await browser.connect()
    await again.wait_for("←→ select")
    await again.settle()
    assert again.text.splitlines()[-8:-2] == hand
    assert await server.stop() == 0
    await until(lambda: again.closed)
    assert again.channel.socket.close_code == 1012 and b"Your games are saved" in again.received


async def test_a_table_waits_for_its_phone_and_its_link_leads_a_friend_to_it(club):
    server = await club()
    phone, friend = await member(server), server.browser()
    client = await at_home(phone)
    await choose(client, "Lobby", "Open a table", "enter open", "To send to friends")
    await until(lambda: client.channel.state["link"])
    path = client.channel.state["link"].removeprefix(address_of(server))
    client.drop()
    assert (await friend.enter("Ben", path=path)).headers["Location"] == path
    assert f'data-link="{path}"' in (await friend.get(path)).page
    his = await friend.connect(link=path)
    await his.wait_for("Ana (away)")
    hers = await phone.connect()
    await his.wait_for("Ana starts the game")
    await choose(hers, "Everyone is here")
    await hers.wait_for("deal 1 of 4")
    hers.drop()
    await his.wait_for("Ana is away")
    hers = await phone.connect(link="/e/AAA-AAA")
    await hers.wait_for("in a game with other people")
    hers.press("enter")

    watcher = await (await member(server, "Cy")).connect(link=path)
    await until(lambda: watcher.channel.state.get("path") == path)
    await hers.wait_for("deal 1 of 4")
    await hers.wait_for("Your throw")
    hers.press("right", "enter")
    await his.wait_for("Your throw")
    hers.press("escape")
    await choose(hers, "Resign")
    await hers.wait_for("counts as a loss")
    hers.press("y")
    await until(lambda: command(server.home, "results", "--json"))
    (result,) = command(server.home, "results", "--json")
    replay = await (await member(server, "Dan")).connect(link=f"/g/{result['id']}")
    await replay.wait_for("Replay")
    replay.press("k")
    await replay.wait_for(f"/g/{result['id']}")


async def test_an_events_link_opens_its_page_in_the_terminal_and_in_lines(club):
    server = await club()
    link = command(server.home, "event", "knockout", "--title", "Quito", "--json")["link"]
    browser, path = await member(server), link.removeprefix(address_of(server))
    for client in (await browser.connect(link=path), await browser.connect(link=path, plain=1)):
        await client.wait_for("Sign up")
    assert browser.tabs[0].state["path"] == path
    client.press("Sign up\n")
    await until(lambda: command(server.home, "events", "--json")[0]["entrants"] == ["Ana"])
    await (await browser.connect(link="/g/nothing")).wait_for("deleted that game")
