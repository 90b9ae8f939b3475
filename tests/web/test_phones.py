"""What the page does about a phone's size, its graphics and its signal, in Chromium."""

import asyncio

from tests.web.browser import DESK, SIDEWAYS, UPRIGHT, Visitor, needs_chromium
from tests.web.client import address_of

pytestmark = needs_chromium

PHONES = [(360, 560), (375, 553), UPRIGHT, (412, 839), (484, 1112), (712, 325), SIDEWAYS]
THUMB = 44
TARGET = 6, 3
"""The columns and rows of the smallest button."""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FONT = "terminal.options.fontSize"
BODY_FONT = "parseFloat(getComputedStyle(document.body).fontSize)"
AS_ON_PLAIN_HTTP = """
delete Navigator.prototype.clipboard;
addEventListener("copy", ({ target }) => (window.copied = target.value));
"""


async def font_at(visitor, size):
    await visitor.turn(size)
    await visitor.page.wait_for_function("(width) => innerWidth === width", arg=size[0])
    await visitor.page.evaluate(TWO_FRAMES)
    return await visitor.page.evaluate(FONT)


async def check_it_fits(visitor, size):
    box = await visitor.page.locator(".xterm-screen").bounding_box()
    columns, rows = await visitor.page.evaluate("[terminal.cols, terminal.rows]")
    assert box["width"] <= size[0] and box["height"] <= size[1], size
    assert box["width"] / columns * TARGET[0] >= THUMB, size
    assert box["height"] / rows * TARGET[1] >= THUMB, size


async def test_every_phone_has_room_for_a_thumb_and_for_larger_text(club, browser):
    ana = await Visitor.arriving(browser, address := address_of(await club()), "Ana")
    usual = {}
    for size in reversed(PHONES):
        usual[size] = await font_at(ana, size)
        await check_it_fits(ana, size)
    usual_body = await ana.page.evaluate(BODY_FONT)
    await font_at(ana, UPRIGHT)
    await ana.page.reload()
    await ana.sees("A code to keep")
    await ana.swipe_to("Settings")
    await ana.tap("Settings")
    await ana.sees("Larger text")
    lines = await ana.lines()
    row = next(y for y, line in enumerate(lines) if "Larger text" in line) + 2
    await ana.tap_at(lines[row].index(" on ") + 1, row)
    await ana.page.wait_for_function(f"() => {FONT} > {1.15 * usual[UPRIGHT]}")
    for size in PHONES:
        assert await font_at(ana, size) > usual[size], size
        await check_it_fits(ana, size)
    await ana.page.goto(f"{address}/plain")
    await ana.page.wait_for_function(f"() => {BODY_FONT} > {1.2 * usual_body}")
    assert ana.faults == []


async def test_at_a_desk_copying_downloading_zoom_and_tab_all_work(club, browser):
    address = address_of(await club())
    ana = await Visitor.arriving(browser, address, "Ana", DESK, script=AS_ON_PLAIN_HTTP)
    for text in ("Your games", "Devices", "Add a device"):
        await ana.click(text)
    await ana.page.get_by_role("button", name="Copy", exact=True).click()
    assert (await ana.page.evaluate("copied")).startswith(f"{address}/d/")
    await ana.page.wait_for_function("() => document.activeElement === terminal.textarea")
    await ana.page.goto(address)
    for text in ("Your games", "Resume, replay", "A fall and clearing"):
        await ana.click(text)
    await ana.page.keyboard.press("e")
    async with ana.page.expect_download() as coming:
        await ana.click("d download")
    assert "A fall and clearing" in (await (await coming.value).path()).read_text()
    usual = await font_at(ana, DESK)
    # At 200%, the window has half as many pixels each way, and each is twice the size.
    assert 2 * await font_at(ana, (DESK[0] // 2, DESK[1] // 2)) > 1.7 * usual
    await ana.page.keyboard.press("Tab")
    await ana.page.wait_for_function("() => document.activeElement !== terminal.textarea")


async def test_a_lesson_has_large_cards_and_outlasts_a_lost_signal(club, browser):
    ana = await Visitor.arriving(browser, address_of(await club()), "Ana", PHONES[0])
    for text in ("New here?", "A five-minute lesson"):
        await ana.sees(text)
        await ana.tap_at(3, next(y for y, line in enumerate(await ana.lines()) if text in line))
    card = await ana.find("You take turns")
    while "step 2 of" not in await ana.text():
        await asyncio.sleep(1)  # A tap that comes too soon is taken for a stray one.
        await ana.tap_at(*card)
    index = ana.page.locator(".xterm-rows span").get_by_text("Q♠", exact=True).last
    assert (await index.bounding_box())["height"] >= THUMB
    assert await ana.page.locator("canvas").count() == 0, "A graphics reset would empty it."

    await ana.context.set_offline(True)
    await ana.page.wait_for_function("() => !navigator.onLine")
    await ana.page.wait_for_selector("#connecting", timeout=10_000)
    await ana.context.set_offline(False)
    await ana.page.wait_for_selector("#connecting", state="hidden")
    assert any(url.endswith("/socket") for url in ana.asked), "It asks before it connects."
    await ana.sees("step 2 of")
    await ana.page.reload()
    await ana.sees("step 2 of")
    assert ana.faults == []


async def test_a_swipe_goes_on_after_the_text_under_the_finger_is_drawn_again(club, browser):
    ana = await Visitor.arriving(browser, address_of(await club()), "Ana")
    await ana.tap("Puzzles")
    await ana.sees("Today's Forty Five")
    column, row = await ana.find("Reaching twenty")
    await ana.page.evaluate(
        """addEventListener("touchstart", () => terminal.refresh(0, terminal.rows - 1))"""
    )
    await ana.swipe(column, row, 3)
    await ana.sees("Stopping the high man")
    assert "Today's Forty Five" not in await ana.text()
