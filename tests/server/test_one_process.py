"""Many apps share one process, and none may reach another, the server or its log."""

import re
import signal

import pytest

from forty_tui.server.terminal.colours import in_256_colours
from forty_tui.server.terminal.output import GIVE_BACK
from tests.server.harness import SAME_CARDS, deal, serving

# Gives the app keys that misbehave, and has SIGUSR1 count what is still in memory.
RIGGED = """
import gc, io, os, signal, sys, webbrowser
from textual._styles_cache import StylesCache
from textual.cache import FIFOCache
from textual.css.model import RuleSet
from forty_tui.ui.terminal.key_parser import _Decoder
from forty_tui.server.terminal.app import RemoteApp
from forty_tui.ui.toolkit.page import Page

def fail(app):
    hand = ["K" + "♠"]
    raise KeyError(hand)

def reach_out(app):
    folder = os.environ["FORTY_HOME"]
    app.save_screenshot("leak.svg", folder)
    app.deliver_text(io.StringIO("text"), save_directory=folder, save_filename="leak.txt")
    app.open_url("about:blank")
    app.bell()
    app.copy_to_clipboard("copied")
    app.notify("told " + ",".join(sorted(app.player.terminal.environment)))

tricks = {"1": fail, "2": lambda app: sys.exit(3), "3": reach_out}
on_key = Page.on_key
def tricked(page, event):
    tricks[event.key](page.app) if event.key in tricks else on_key(page, event)
Page.on_key = tricked
webbrowser.open = lambda url: print("browser", file=sys.__stderr__, flush=True)

def census(*_):
    gc.collect()
    kinds = [type(each) for each in gc.get_objects()]
    print(f"rules {kinds.count(RuleSet)}, caches {kinds.count(FIFOCache)}.", file=sys.stderr)
    print(f"drawn {kinds.count(StylesCache)}.", file=sys.stderr)
    print(f"apps {kinds.count(RemoteApp)}, parsers {kinds.count(_Decoder)}.", file=sys.stderr)
signal.signal(signal.SIGUSR1, census)
"""


@pytest.fixture
async def rigged(tmp_path):
    async with serving(tmp_path / "home", before=SAME_CARDS + RIGGED) as server:
        yield server


async def test_a_failing_app_ends_alone_and_its_cards_are_not_logged(rigged):
    ana = await rigged.connect("ana")
    for key in "12":
        unlucky = await rigged.connect("unlucky")
        await unlucky.wait_for("Play Forty")
        unlucky.press(key)
        assert await unlucky.exit_status() == 1
        assert b"Something went wrong" in unlucky.received.partition(GIVE_BACK.encode())[2]
        assert b"Traceback" not in unlucky.received
    assert "KeyError" in rigged.log
    assert "SystemExit" in rigged.log
    assert "♠" not in rigged.log
    await deal(ana)


async def test_an_app_reaches_its_client_and_not_the_server(rigged):
    ana = await rigged.connect("ana", env={"LANG": "en_IE.UTF-8", "EDITOR": "ed"})
    await ana.wait_for("Play Forty")
    ana.press("\x10", "3")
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
    assert int(re.search(r"drawn (\d+)", rigged.log)[1]) < 25, "more than one home screen's widgets"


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
    async with serving(tmp_path / "home", before=SAME_CARDS, env=env) as server:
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
