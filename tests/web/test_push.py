"""Notifications, from a real server to a push service on loopback."""

import socket

import pytest
from yarl import URL

from forty_tui.club.members.subscriptions import Subscription
from forty_tui.server.web.push import Courier, Keys, is_push_service
from tests.web.members import MENU, Member, challenger
from tests.web.push_service import encoded


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/d6:APA91b-E_m",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA==",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bx",
    ],
)
def test_each_browsers_service_is_known(endpoint):
    assert is_push_service(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://ana@fcm.googleapis.com/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org/.push.apple.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org/https://fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://fcm-googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/" + "a" * 3000,
        "https://127.0.0.1/a",
        "",
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_no_other_address_is(endpoint):
    assert not is_push_service(endpoint)


async def test_a_stored_address_is_checked_again_before_it_is_posted_to():
    courier = Courier("localhost", 1, route=pytest.fail)
    to = Subscription("https://example.org/a", "", "", "en")
    assert await courier.send(Keys(b"", b"", ""), to, {}, 1) == "gone"
    await courier.close()


async def test_only_a_members_own_page_subscribes_and_only_as_a_browser_would(club, service):
    server, good = await club(), service.phone().subscription
    ben, stranger = await Member.joining(server, "Ben"), Member()
    stranger.browser = server.browser()
    for method in ("GET", "PUT", "DELETE"):
        assert await stranger.asks(method, json=good) == 403
        assert await ben.asks(method, "https://example.org", json=good) == 403
    off_the_curve = encoded(b"\4" + bytes(64))
    bad_keys = {"auth": "short"}, {"auth": 7}, {"p256dh": "AAAA"}, {"p256dh": off_the_curve}
    for bad in (
        [],
        good | {"endpoint": f"{service.address}/a"},
        *(good | {"keys": good["keys"] | keys} for keys in bad_keys),
    ):
        assert await ben.asks("PUT", json=bad) == 400
    for body, status in ((b"\xff{", 400), (b"[" * 5000, 400), (b" " * 20_000, 413)):
        assert await ben.asks("PUT", data=body) == status
    assert (await ben.asks("GET"))["endpoint"] is None
    assert await ben.asks("PUT", json=good) == 204
    assert (await ben.asks("GET"))["endpoint"] == good["endpoint"]
    assert await ben.asks("DELETE") == 204
    assert (await ben.asks("GET"))["endpoint"] is None


async def test_a_notification_is_sealed_signed_and_in_the_members_language(club):
    server = await club()
    ben = await Member.joining(server, "Ben", Accept_Language="es")
    phone, ana = await ben.subscribe(), await challenger(server, "Ana", "Ben")
    assert await phone.next() == {"title": "Forty", "body": "Ana te desafía", "path": ana.path}
    assert phone.claims((await ben.asks("GET"))["key"])["sub"].startswith("mailto:")
    assert int(phone.posts[0][0]["TTL"]) >= 3 * 24 * 3600
    await ben.connect("Ajustes")
    await ben.types("ajustes", "English")
    await ben.types("1", MENU)
    await ben.tells("hidden")
    await challenger(server, "Cy", "Ben")
    assert (await phone.next())["body"] == "Cy challenges you"
    assert URL(phone.subscription["endpoint"]).name not in server.log


async def test_one_comes_until_the_next_look_through_restarts_and_idle_connections(club):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = await club(f"--web={port}")
    ben = await (await Member.joining(server, "Ben")).connect()
    tablet, key = await ben.other_browser(server), (await ben.asks("GET"))["key"]
    await ben.tells("hidden")
    phone = await ben.subscribe()
    await challenger(server, "Ana", "Ben")
    await phone.next()
    await server.wait_for_log("Notified")
    await server.stop()
    await server.start()
    await (await ben.connect()).tells("hidden")
    witness = await tablet.subscribe()
    await challenger(server, "Cy", "Ben")
    await witness.next()
    await ben.tells("shown")
    await ben.tells("hidden")
    await challenger(server, "Dan", "Ben")
    assert (await phone.next())["body"] == "Dan challenges you"
    assert phone.claims(key)


async def test_it_waits_while_a_screen_is_in_view_but_not_for_a_hidden_tab(club):
    server = await club()
    ben = await (await Member.joining(server, "Ben")).connect()
    phone = await ben.subscribe()
    await challenger(server, "Ana", "Ben")
    await ben.tells("hidden")
    await challenger(server, "Cy", "Ben")
    assert (await phone.next())["body"] == "Cy challenges you"


async def test_a_turn_reaches_someone_who_left_the_table_open(club):
    server = await club(look_seconds=0.01)
    ben = await Member.joining(server, "Ben")
    ana = await challenger(server, "Ana", "Ben")
    await (await ben.connect()).types("accept", "Ana against Ben")
    await ana.hears("Your throw")
    await ana.types("1", "Ana: ")
    await ben.hears("Your throw")
    phone = await ana.subscribe()
    await ben.types("1", "Ben: ")
    told = {"title": "Forty", "body": "Your turn against Ben", "path": ana.path}
    assert await phone.next() == told


async def test_a_full_table_is_told_to_someone_who_left_its_room_open(club):
    server = await club()
    ana, ben = [await (await Member.joining(server, n)).connect() for n in ("Ana", "Ben")]
    await ana.types("lobby", "Open a table")
    await ana.types("1", "Forty Five")
    code, phone = (await ana.types("1", r"/t/(\S+)\n"))[1], await ana.subscribe()
    await ana.tells("hidden")
    await ben.types(f"join {code}", "Seats")
    assert (await phone.next())["body"] == "Your table is full: Ana, Ben"


@pytest.mark.parametrize("answer", [429, 307, None], ids=["refuses", "redirects", "hangs"])
async def test_one_that_fails_is_logged_and_does_not_count(club, answer):
    server = await club(push_seconds=10 if answer else 2)
    phone = await (await Member.joining(server, "Ben")).subscribe()
    phone.answer = answer
    await challenger(server, "Ana", "Ben")
    await server.wait_for_log("WARNING A notification through fcm.googleapis.com")
    phone.answer = 201
    await challenger(server, "Cy", "Ben")
    await server.wait_for_log("Notified")
    assert [each["body"] for each in phone.messages] == ["Ana challenges you", "Cy challenges you"]


async def test_neither_play_nor_stopping_waits_for_a_service_that_hangs(club):
    server = await club(push_seconds=1000)
    ben = await Member.joining(server, "Ben")
    phone = await ben.subscribe()
    phone.answer = None
    ana = await challenger(server, "Ana", "Ben")
    await phone.next()
    await (await ben.connect()).types("accept", "Ana against Ben")
    await ana.hears("Your throw")
    await ana.types("1", "Ana: ")
    await ben.hears("Your throw")
    assert await server.stop() == 0
    assert "Unclosed" not in server.log


@pytest.mark.parametrize("answer", [404, 410])
async def test_a_subscription_that_has_gone_is_forgotten(club, answer):
    server = await club()
    ben = await Member.joining(server, "Ben")
    (await ben.subscribe()).answer = answer
    await challenger(server, "Ana", "Ben")
    await server.wait_for_log("has gone")
    assert (await ben.asks("GET"))["endpoint"] is None
