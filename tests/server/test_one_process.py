"""Many apps share one process, and none may reach another, the server or its log."""

import re
import signal
from functools import partial

import pytest

from forty_tui.server.terminal.colours import in_256_colours
from forty_tui.server.terminal.output import GIVE_BACK
from tests.server import probes
from tests.server.changes import same_cards
from tests.server.harness import deal, serving

TRICKS = partial(probes.trick_keys, x=probes.fail_holding_a_card, z=probes.reach_out)


@pytest.fixture
async def rigged(tmp_path):
    async with serving(
        tmp_path / "home", before=[same_cards, TRICKS, probes.census_on_signal]
    ) as server:
        yield server


async def test_a_failing_app_ends_alone_and_its_cards_are_not_logged(rigged):
    ana = await rigged.connect("ana")
    unlucky = await rigged.connect("unlucky")
    await unlucky.wait_for("Play Forty")
    unlucky.press("x")
    assert await unlucky.exit_status() == 1
    assert b"Something went wrong" in unlucky.received.partition(GIVE_BACK.encode())[2]
    assert b"Traceback" not in unlucky.received
    assert "KeyError" in rigged.log
    assert "♠" not in rigged.log
    await deal(ana)


async def test_an_app_reaches_its_client_and_not_the_server(rigged):
    ana = await rigged.connect("ana", env={"LANG": "en_IE.UTF-8", "EDITOR": "ed"})
    await ana.wait_for("Play Forty")
    ana.press("\x10", "z")
    await ana.wait_for("told LANG,TERM")
    assert b"\a\x1b]52;c;Y29waWVk\a" in ana.received
    assert not list(rigged.home.glob("leak*"))
    assert "browser" not in rigged.log


async def test_closed_apps_leave_memory(rigged):
    clients = [await rigged.connect(name) for name in ("ana", "ben", "cai")]
    for client in clients:
        await deal(client)
        client.press("right")
    stays = await rigged.connect("dee")
    await stays.wait_for("Play Forty")
    clients[0].press("q")
    await clients[0].exit_status()
    for client in clients[1:]:
        client.drop()
    await rigged.wait_for_log("left", times=3)
    await stays.settle(0.5)
    rigged.process.send_signal(signal.SIGUSR1)
    await rigged.wait_for_log("parsers")
    assert "apps 1, parsers 1." in rigged.log


async def test_a_second_player_shares_the_stylesheets_and_adds_no_cache_for_each_line(rigged):
    for count, name in enumerate(("ana", "ben"), 1):
        await deal(await rigged.connect(name))
        rigged.process.send_signal(signal.SIGUSR1)
        await rigged.wait_for_log("parsers", times=count)
    first, second = re.findall(r"rules (\d+), caches (\d+)", rigged.log)
    assert int(second[0]) < 1.2 * int(first[0])
    assert int(second[1]) - int(first[1]) < 100


async def test_each_terminal_gets_its_own_colours_and_only_modes_that_all_know(tmp_path):
    env = {"NO_COLOR": "1", "TEXTUAL_COLOR_SYSTEM": "standard", "TEXTUAL_PRESS": "q"}
    async with serving(tmp_path / "home", before=[same_cards], env=env) as server:
        plain = await server.connect("[/][@click=app.quit]")
        await deal(plain)
        rich = await server.connect("ben", env={"COLORTERM": "truecolor"})
        await deal(rich)
    assert b"48;2;12;90;44" in rich.received, "the felt is green"
    assert b"8;5;" in plain.received
    assert b"8;2;" not in plain.received
    modes = set(re.findall(rb"\x1b\[\?(\d+)", plain.received))
    assert modes == {b"7", b"25", b"1000", b"1006", b"1049", b"2004"}
    assert not re.search(rb"\x1b\[[^a-zA-Z]*[pncu]", plain.received), "a query was sent"


def test_only_colour_codes_are_changed():
    drawn = "\x1b[1;38;2;255;215;95;48;2;38;2;2m;38;2;1;2;3m\x1b[0m"
    assert in_256_colours(drawn) == "\x1b[1;38;5;221;48;5;16m;38;2;1;2;3m\x1b[0m"
