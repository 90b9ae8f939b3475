"""A whole game by taps alone, on an upright phone, against an OpenSSH client."""

import asyncio
import re

import pytest

from forty_tui.storage.record import Record
from tests.club.test_folder import command
from tests.server import changes
from tests.server.harness import needs_openssh, openssh, serving, until
from tests.terminal import Terminal
from tests.web.browser import Visitor, chromium, needs_chromium

CARD = re.compile(r"[2-7AJQK][♠♥♣♦]")


def open_a_table(terminal):
    """Give its link."""
    for sign, keys in (
        ("Play Forty", ["down"] * 2),
        ("Play now", ["down"]),
        ("Latecomers", []),
        ("To send to friends", ["down"]),
    ):
        terminal.wait_for(sign)
        terminal.settle(0.1)
        terminal.press(*keys, "enter")
    terminal.wait_for("/t/")
    return re.search(r"http\S+", terminal.text)[0]


def start_and_play(terminal):
    terminal.press("enter")
    terminal.wait_for("Inés")
    terminal.press("up", "enter")
    terminal.play_forty_until("rematch", seconds=60)


def next_tap(lines):
    """Where a person would tap: to go on, on a capture, or on their first card."""
    screen = "\n".join(lines)
    if "Go on" in lines[-2]:
        return lines[-2].index("Go on"), len(lines) - 2
    if not re.search("Your throw|Tap .* again|Choose what to take|then tap", screen):
        return None
    if choices := [y + 1 for y, line in enumerate(lines[:-3]) if "▄▄▄" in line]:
        return lines[choices[-1] - 1].index("▄") + 1, choices[-1]
    prompt = max(y for y, line in enumerate(lines) if re.search("throw|again|then tap", line))
    rows = range(prompt + 1, len(lines) - 6)
    x, y = min((card.start(), y) for y in rows for card in CARD.finditer(lines[y]))
    return x + 2, y + 2


async def tap_through(phone, taps=1000):
    """So many taps, or to the end of the game."""
    while taps and "Rematch" not in "".join(lines := await phone.lines()):
        if lines and (place := next_tap(lines)):
            await phone.tap_at(*place)
            taps -= 1
        await asyncio.sleep(0.1)


@pytest.mark.timeout(400)
@needs_openssh
@needs_chromium
async def test_a_link_is_enough_and_a_reload_loses_nothing(tmp_path):
    before = changes.same_cards, changes.instant_speed, changes.last_card_by_hand
    async with (
        serving(tmp_path / "home", "--web=0", before=before) as server,
        chromium() as browser,
    ):
        with Terminal(*openssh(server, "mick"), home=server.home) as terminal:
            link = await asyncio.to_thread(open_a_table, terminal)
            phone = await Visitor.arriving(browser, link, "Inés")
            await phone.sees("mick starts the game")
            mick = asyncio.create_task(asyncio.to_thread(start_and_play, terminal))
            await tap_through(phone, taps=20)
            await phone.page.reload()
            await tap_through(phone)
            await mick
        await until(lambda: command(server.home, "results", "--json"))
    (result,) = command(server.home, "results", "--json")
    game = Record.read(server.home / f"server/tables/{result['id']}.json")
    assert (result["sides"], result["ended"], game.by_bot) == ([["mick"], ["Inés"]], "played", [])
    assert len(game.match.moves) > 40 and phone.faults == [] and " ERROR " not in server.log
