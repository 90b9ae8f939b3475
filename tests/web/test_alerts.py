"""The bell, the screen's lock and notifications, in Chromium."""

import asyncio
import json

import pytest

from tests.server.harness import until
from tests.web.browser import DESK, Visitor, needs_chromium
from tests.web.client import address_of
from tests.web.members import Member, challenger

pytestmark = needs_chromium

IPHONE = 390, 664
SUBSCRIPTION = """
// The real methods would call on Google.
const own = { ...%s, unsubscribe: async () => localStorage.removeItem("own") };
PushManager.prototype.getSubscription = async () => (localStorage.own ? own : null);
PushManager.prototype.subscribe = async () => (localStorage.own = "yes") && own;
"""
SENSES = """
Object.assign(window, { tones: 0, buzzes: 0, lock: { released: true } });
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
navigator.vibrate = () => buzzes++;
const request = async () => (lock = { release() { this.released = true; } });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
window.hide = (hidden) => {
  if (hidden) lock.released = true;
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
FILLED = "(rows) => terminal.buffer.active.getLine(rows - 1)?.translateToString().includes('▀')"
TAP_ON_IT = """async () => {
  let notification;
  while (!notification) {
    await new Promise((later) => setTimeout(later, 100));
    [notification] = await registration.getNotifications();
  }
  // Only a real tap may be waited for, or give a page the focus.
  const event = new NotificationEvent("notificationclick", { notification });
  dispatchEvent(Object.assign(event, { waitUntil: (work) => work.catch(() => {}) }));
  return [notification.title, notification.body];
}"""


async def types(page, line):
    await page.fill("#line", line)
    await page.press("#line", "Enter")


async def deliver(visitor, origin, message):
    session, found = await visitor.context.new_cdp_session(visitor.page), asyncio.Queue()
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: [found.put_nowait(each) for each in news["registrations"]],
    )
    await session.send("ServiceWorker.enable")
    to = {"origin": origin, "registrationId": (await found.get())["registrationId"]}
    await session.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})


async def test_a_phone_takes_the_offer_and_follows_a_notification_to_its_table(club, browser):
    phone = (server := await club()).service.phone()
    script = SUBSCRIPTION % json.dumps(phone.subscription) + SENSES
    address, allowed = address_of(server), ["notifications"]
    ben = await Visitor.arriving(
        browser, address, "Ben", IPHONE, script=script, permissions=allowed
    )
    page, bar = ben.page, ben.page.locator("#notifications")
    await ben.sees("Play Forty")
    rows = len(await ben.lines())
    assert await bar.is_hidden()
    await page.goto("about:blank")
    await server.wait_for_log("left")
    ana = await challenger(server, "Ana", "Ben")
    await page.goto(address + ana.path)
    await ben.tap("Accept")
    await bar.get_by_text("Get a notification").wait_for()
    await page.wait_for_function("(rows) => terminal.rows < rows", arg=rows)
    box = await page.locator(".xterm-screen").bounding_box()
    assert box["y"] >= (await bar.bounding_box())["height"]
    assert box["y"] + box["height"] <= IPHONE[1] and len(await ben.lines()) >= 32
    await bar.get_by_role("button", name="Turn on").tap()
    await bar.get_by_text("Notifications are on").wait_for()
    await bar.get_by_role("button", name="Close").tap()
    assert await page.evaluate("lock.released")
    await page.wait_for_function(FILLED, arg=rows)
    await ben.tap("Menu")
    await ben.tap("Home")
    await ben.sees("Play Forty")

    await page.goto("about:blank")
    await server.wait_for_log("left", times=2)
    await ana.hears("Your throw")
    await ana.types("1", "Ana: ")
    message = await phone.next()
    await page.goto(address)
    await ben.sees("Play Forty")
    await deliver(ben, address, message)
    shown = await ben.context.service_workers[-1].evaluate(TAP_ON_IT)
    assert shown == ["Forty", "Your turn against Ana"]
    await page.wait_for_function("() => document.title.startsWith('● Your turn')")
    assert await bar.is_hidden() and ben.faults == []


async def test_the_offer_comes_once_and_coming_into_view_is_a_look(club, browser):
    phone = (server := await club()).service.phone()
    script = SUBSCRIPTION % json.dumps(phone.subscription) + SENSES
    await Member.joining(server, "Ben")
    address = f"{address_of(server)}/plain"
    page = (await Visitor.arriving(browser, address, "Ana", IPHONE, script=script)).page
    for line in ("challenge Ben", "1"):
        await types(page, line)
    await page.get_by_role("button", name="Close").tap()
    await page.reload()
    await page.get_by_text("Seats:").wait_for()
    subscribe = "(body) => fetch('/notifications', { method: 'PUT', body }).then(() => hide(true))"
    await page.evaluate(subscribe, json.dumps(phone.subscription))
    for times, name in enumerate(("Cy", "Dan"), 1):
        await challenger(server, name, "Ana")
        assert (await phone.next())["body"] == f"{name} challenges you"
        await server.wait_for_log("Notified", times)
        await page.evaluate("hide(false), hide(true)")
    assert await page.locator("#notifications").is_hidden()


async def test_they_are_turned_on_and_off_in_settings_by_keys_alone(club, browser):
    script = SUBSCRIPTION % json.dumps((server := await club()).service.phone().subscription)
    options = {"script": script, "permissions": ["notifications"], "locale": "es"}
    ines = await Visitor.arriving(browser, address_of(server), "Inés", DESK, **options)
    page, keyboard = ines.page, ines.page.keyboard
    await ines.sees("Ajustes")
    for key in ("ArrowUp", "Enter"):
        await keyboard.press(key)
    await ines.sees("Notificarme")
    for key in (*["ArrowDown"] * 8, "Space"):
        await keyboard.press(key)
    for label, subscribed in (("Prender", True), ("Apagar", False)):
        await page.locator("button:focus", has_text=label).wait_for()
        await keyboard.press("Enter")
        await page.locator("button:focus", has_text="Cerrar").wait_for()
        known = await page.evaluate("fetch('/notifications').then((answer) => answer.json())")
        assert bool(known["endpoint"]) == subscribed
        await keyboard.press("Shift+Tab")
    await keyboard.press("Escape")
    await page.wait_for_selector("#terminal textarea:focus", state="attached")
    session = await ines.context.new_cdp_session(page)
    manifest = await session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        load = "async (src) => { const i = new Image(); i.src = src; await i.decode(); return i }"
        width = await (await page.evaluate_handle(load, icon["src"])).get_property("width")
        assert icon["sizes"] == f"{width}x{width}"
    assert ines.faults == []


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "need HTTPS"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
    ],
    ids=["http", "iphone"],
)
async def test_a_browser_that_cannot_have_them_is_told_why(club, browser, script, why):
    address = f"{address_of(await club())}/plain"
    page = (await Visitor.arriving(browser, address, "Ana", IPHONE, script=script)).page
    await types(page, "settings")
    await types(page, "notifications")
    await page.get_by_role("status").get_by_text(why).wait_for()
    assert await page.locator("#notifications button:visible").all_inner_texts() == ["Close"]


@pytest.mark.parametrize("path", ["/", "/plain"])
async def test_a_live_game_rings_and_keeps_the_screen_awake(club, browser, path):
    address = address_of(server := await club()) + path
    ben = await Visitor.arriving(browser, address, "Ben", IPHONE, script=SENSES)
    page = ben.page
    await (ben.sees("Play Forty") if path == "/" else page.get_by_text("Settings").wait_for())
    await page.keyboard.press("Shift")
    ana = await challenger(server, "Ana", "Ben")
    await page.wait_for_function("() => tones && buzzes && lock.released")
    if path == "/":
        await ben.tap("Ana challenges you")
        await ben.tap("Accept")
    else:
        await types(page, "accept")
    await page.wait_for_function("() => !lock.released")
    await page.evaluate("hide(true)")
    await page.evaluate("hide(false)")
    await page.wait_for_function("() => !lock.released")
    await ana.hears("Your throw")
    await ana.types("resign", "yes")
    await ana.types("yes", "called off")
    await page.wait_for_function("() => lock.released")
    assert ben.faults == []


async def test_the_bell_setting_turns_off_the_lock_too(club):
    ben = await (await Member.joining(server := await club(), "Ben")).connect()
    await challenger(server, "Ana", "Ben")
    await ben.types("accept", "Ana against Ben")
    await until(lambda: ben.client.channel.state["awake"])
    await ben.types("bell\nscore", "Score")
    await until(lambda: not ben.client.channel.state["awake"])
