"""Chromium, as a phone or at a desk, on a real server."""

import asyncio
import shutil
import time
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
UPRIGHT, SIDEWAYS, DESK = (390, 664), (844, 390), (1280, 720)
LINES = """() => window.terminal ? Array.from({ length: terminal.rows }, (_, y) =>
    terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols)) : []"""

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="It needs Chromium: apt install chromium.")


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        await browser.close()


class Visitor:
    @classmethod
    async def opening(cls, browser, url, size=UPRIGHT, script="", **options):
        """The script runs first, on every page."""
        self, phone = cls(), size != DESK
        self.context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            is_mobile=phone,
            has_touch=phone,
            **options,
        )
        if script:
            await self.context.add_init_script(script)
        self.page, self.asked, self.faults = await self.context.new_page(), [], []
        self.page.on("request", lambda request: self.asked.append(request.url))
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        await self.page.goto(url)
        return self

    @classmethod
    async def arriving(cls, browser, url, name, size=UPRIGHT, **options):
        self = await cls.opening(browser, url, size, **options)
        await self.page.fill("#name", name)
        await self.page.click("button")
        await self.page.wait_for_selector("#connecting", state="hidden")
        await self.page.wait_for_selector("#terminal, #log")
        return self

    async def lines(self):
        return await self.page.evaluate(LINES)

    async def text(self):
        return "\n".join(await self.lines())

    async def sees(self, *texts):
        """Give the first of these that is on the screen."""
        deadline = time.monotonic() + 30
        while True:
            screen = await self.text()
            if found := next((text for text in texts if text in screen), None):
                return found
            assert time.monotonic() < deadline, f"none of {texts} in:\n{screen}\n{self.faults}"
            await asyncio.sleep(0.03)

    async def point_at(self, column, row):
        lines, box = await self.lines(), await self.page.locator(".xterm-screen").bounding_box()
        across = await self.page.evaluate("terminal.cols")
        x, y = (column + 0.5) / across, (row + 0.5) / len(lines)
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    async def tap_at(self, column, row):
        await self.page.touchscreen.tap(*await self.point_at(column, row))

    async def find(self, text):
        """Where it last stands on the screen."""
        await self.sees(text)
        rows = reversed(list(enumerate(await self.lines())))
        return next((line.index(text), y) for y, line in rows if text in line)

    async def tap(self, text):
        await self.tap_at(*await self.find(text))

    async def click(self, text):
        await self.page.mouse.click(*await self.point_at(*await self.find(text)))

    async def swipe(self, column, from_row, to_row):
        (x, start), (_, end) = [await self.point_at(column, row) for row in (from_row, to_row)]
        touch = await self.context.new_cdp_session(self.page)
        moves = [("touchMove", start + (end - start) * step / 8) for step in range(1, 9)]
        for kind, y in (("touchStart", start), *moves):
            point = {"x": x, "y": y}
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        # A finger that lifts at speed starts a glide, and the next tap would only stop that.
        await asyncio.sleep(0.5)
        await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await asyncio.sleep(0.5)

    async def swipe_to(self, text, rows=(19, 9)):
        for _ in range(10):
            if text in await self.text():
                return
            await self.swipe(30, *rows)
        await self.sees(text)

    async def turn(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})
