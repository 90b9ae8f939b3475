"""The main path, in each of the three engines that phones have."""

import asyncio
import json
import time
from contextlib import suppress

import pytest
from playwright.async_api import Error

from tests.web.client import address_of
from tests.web.engines import ENGINES

PLACE_OF = """((text) => {
  const row = [...document.querySelectorAll(".xterm-rows > div")]
    .findLast((each) => each.textContent.includes(text));
  const box = row?.getBoundingClientRect(), column = row?.textContent.indexOf(text) + 1;
  return box && [box.x + (box.width * column) / terminal.cols, box.y + box.height / 2];
})(%s)"""
"""It reads what the page shows, and not the terminal's own record."""
FONTS = "[...document.fonts].map((font) => font.status)"


async def once(browser, expression):
    deadline, found = time.monotonic() + 60, None
    while not found:
        assert time.monotonic() < deadline, await browser.evaluate("document.body.innerText")
        await asyncio.sleep(0.05)
        with suppress(AssertionError, Error):  # One page is giving way to the next.
            found = await browser.evaluate(expression)
    return found


async def sees(browser, text):
    return await once(browser, PLACE_OF % json.dumps(text))


@pytest.mark.timeout(240)
@pytest.mark.parametrize("engine", ENGINES)
async def test_a_newcomer_plays_a_card_and_comes_back_to_it(club, tmp_path_factory, engine):
    address = address_of(await club())
    async with engine.started(tmp_path_factory.mktemp("browser")) as browser:
        await browser.go_to(address)
        await browser.evaluate("document.querySelector('#name').value = 'Inés'")
        await browser.evaluate("void setTimeout(() => document.querySelector('button').click())")
        await browser.tap(*await sees(browser, "Ecuador"))
        await sees(browser, "Your throw")
        assert await browser.evaluate(FONTS) == ["loaded", "loaded"]
        await browser.tap(*await sees(browser, "Q♣"))
        await sees(browser, "Q♣ takes nothing")
        await browser.tap(*await sees(browser, "Q♣"))
        await sees(browser, "last")
        await browser.go_to(address)
        await sees(browser, "Your throw")
        shown = await browser.evaluate("document.body.innerText")
        assert "Q♣" not in shown.partition("Your throw")[2]
