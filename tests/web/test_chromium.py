"""The pages themselves, in a real browser."""

import subprocess
import sys
from urllib.parse import urlsplit

from tests.club.test_folder import command
from tests.web.browser import DESK, SIDEWAYS, UPRIGHT, Visitor, needs_chromium
from tests.web.client import address_of
from tests.web.visits import free_ports

NAME = "</title><b>Inés"


async def size_of(visitor):
    return await visitor.page.evaluate("[terminal.cols, terminal.rows]")


@needs_chromium
async def test_at_a_desk_a_seat_outlasts_a_restart_and_nothing_comes_from_elsewhere(club, browser):
    server = await club(f"--web={free_ports()[0]}")
    ines = await Visitor.arriving(
        browser, address := address_of(server), NAME, DESK, locale="es-EC"
    )
    await ines.sees("Jugar Cuarenta")
    await ines.page.keyboard.press("Enter")
    await ines.sees("1-5")
    await ines.page.wait_for_function("() => document.title.startsWith('●')")
    assert await ines.page.title() == f"● Te toca · {NAME} · Forty"
    await server.kill()
    await ines.page.wait_for_selector("#connecting")
    assert await ines.page.title() == f"{NAME} · Forty"
    await server.start()
    await ines.page.wait_for_selector("#connecting", state="hidden")
    await ines.sees("1-5")
    await ines.page.keyboard.press("q")
    await ines.page.get_by_text("Tus partidas están guardadas").last.wait_for()
    await ines.page.wait_for_selector("#again:focus")
    async with ines.page.expect_navigation():
        await ines.page.keyboard.press("Enter")
    await ines.sees("Continuar", "Seguir")
    assert await ines.page.evaluate("document.cookie") == ""
    assert {f"http://{urlsplit(url).netloc}" for url in ines.asked} == {address}
    assert ines.faults == []


@needs_chromium
async def test_a_phone_turns_scrolls_and_raises_its_keyboard_only_for_typing(club, browser):
    ana = await Visitor.arriving(browser, address_of(server := await club()), "Ana", SIDEWAYS)
    await ana.sees("Play Forty")
    box = await ana.page.locator(".xterm-screen").bounding_box()
    assert box["width"] > 0.97 * SIDEWAYS[0] and box["height"] > 0.94 * SIDEWAYS[1]
    await ana.swipe_to("Settings")
    await ana.tap("Settings")
    await ana.sees("Language")
    asked, entries = len(ana.asked), await ana.page.evaluate("history.length")
    assert "Bell" not in await ana.text()
    await ana.swipe_to("Bell")
    assert await ana.page.evaluate("document.activeElement.inputMode") == "none"
    assert await ana.page.locator("#typing").is_hidden()

    await ana.tap("Back")
    await ana.tap("Your games")
    await ana.tap("Accuracy, results")
    for sign in ("At the table", "Accuracy, results"):
        await ana.sees(sign)
        await ana.page.go_back()
        await ana.page.wait_for_function("() => history.state")
    assert await ana.page.evaluate("history.length") == entries
    await ana.swipe_to("Lobby", rows=(9, 19))
    await ana.tap("Lobby")
    assert ana.page.url == address_of(server) + "/" and len(ana.asked) == asked, "it was reloaded"
    await ana.turn(UPRIGHT)
    await ana.page.wait_for_function("() => terminal.cols < 50")
    columns, rows = await size_of(ana)
    assert columns >= 44 and rows >= 35
    await ana.tap(" Chat  ")
    await ana.page.wait_for_selector("#typing input:focus")
    bar, screen = [await ana.page.locator(it).bounding_box() for it in ("#typing", ".xterm-screen")]
    assert 44 <= bar["y"] + bar["height"] <= screen["y"]
    await ana.page.fill("#typing input", "teh")
    await ana.page.fill("#typing input", "the <b>craic")
    await ana.page.tap("#typing button")
    await ana.sees("Ana: the <b>craic")
    await ana.page.wait_for_selector("#typing", state="hidden")
    assert ana.faults == []


@needs_chromium
async def test_the_plain_page_is_a_log_and_a_line(club, browser):
    server = await club("--invite-only")
    link = command(server.home, "invite", "--json")["link"]
    page = (visitor := await Visitor.arriving(browser, link, NAME, DESK)).page
    await visitor.sees("Play Forty")
    await page.keyboard.press("Shift+Tab")
    await page.get_by_role("link", name="screen reader").and_(page.locator(":focus")).wait_for()
    await page.keyboard.press("Enter")
    log, line = page.get_by_role("log"), page.get_by_role("textbox", name="Type here")
    await log.get_by_text(f"You are {NAME}.").wait_for()
    await line.fill("play forty")
    await line.press("Enter")
    await log.get_by_text("Hand: ").wait_for()
    await page.reload()
    await log.get_by_text("Hand: ").wait_for()
    await page.wait_for_function("() => document.title.startsWith('● Your turn')")


def test_local_play_loads_nothing_of_the_web():
    code = "import sys, forty_tui.cli.play, forty_tui.ui.local; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "textual" in loaded and not {"aiohttp", "jinja2", "segno"} & {*loaded}
