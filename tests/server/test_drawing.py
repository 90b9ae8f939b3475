"""The server's quicker way to draw gives the very screens that Textual's own does."""

import pytest

from tests.server.harness import deal, serving

FIXED_DEAL = """
from forty_tui.games.setup import set_up
from forty_tui.player.player import Player
Player.usual_setup = lambda player, game: set_up(game, seed=3)
from forty_tui.storage.settings import Settings
Settings.model_fields["play_last_card"].default = False
"""
COMPARED = """
import sys
from textual._compositor import Compositor
from forty_tui.server.terminal import internals
own, quick = Compositor._render_chops, internals.visible_chops
def compared(compositor, crop, is_wanted):
    print("compared", file=sys.__stderr__, flush=True)
    chops = quick(compositor, crop, is_wanted)
    for y, row in enumerate(own(compositor, crop, is_wanted)):
        for x, piece in row.items():
            if piece is not None and x < crop.right and x + piece.cell_length > crop.x:
                assert list(chops[y][x]) == list(piece)
    return chops
internals.visible_chops = compared
"""


async def test_every_frame_is_the_same(tmp_path):
    async with serving(tmp_path / "home", before=FIXED_DEAL + COMPARED) as server:
        ana = await server.connect("ana")
        await ana.wait_for("Play Forty")
        for key in ("enter", "s", "s", "right", "2", "?", "?", "r", "down", "down", "escape"):
            ana.press(key)
            await ana.settle(0.12)
        ana.resize(140, 45)
        await ana.wait_for("←→ select")
        await ana.settle(0.3)
        ana.press("q")
        assert await ana.exit_status() == 0, server.log
        assert server.log.count("compared") > 10, "the server never drew its own way"


# Z shows a notice over the table, and X has Textual draw the whole screen. It logs its costly work.
WATCHED = """
import sys
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet
from textual.reactive import Reactive
from forty_tui.ui.toolkit.page import Page

tricks = {"z": lambda page: page.notify("Notice\\n" * 18, timeout=60), "x": Page.refresh}
on_key = Page.on_key
def tricked(page, event):
    tricks[event.key](page) if event.key in tricks else on_key(page, event)
Page.on_key = tricked

def watch(owner, name, words):
    method = getattr(owner, name)
    def logged(*args, **options):
        print(words(*args), file=sys.__stderr__, flush=True)
        return method(*args, **options)
    setattr(owner, name, logged)
watch(Compositor, "render_update", lambda own: f"drew {type(own.root).__name__}.")
watch(Compositor, "render_full_update", lambda own: f"drew all {type(own.root).__name__}.")
watch(Stylesheet, "apply", lambda _, node: f"styled {type(node).__name__}.")
watch(Reactive, "_initialize_reactive", lambda _, node, name: f"set up {name}.")
"""


@pytest.fixture
async def watched(tmp_path):
    async with serving(tmp_path / "home", before=FIXED_DEAL + WATCHED) as server:
        yield server
    assert " ERROR " not in server.log


def looks(client):
    """A blank cell shows only its background."""
    _, screen = client.text, client.screen
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " else cell for cell in cells]


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}])
async def test_what_is_drawn_at_once_is_what_textual_would_draw(watched, env):
    ana = await watched.connect("ana", env=env)
    await deal(ana)
    for key in ("right", "enter", "right", "enter", "z", "right", "enter", "right", "enter"):
        ana.press(key)
        await ana.settle(0.3)
        drawn = looks(ana)
        ana.press("x")
        await ana.settle(0.3)
        assert looks(ana) == drawn, key


async def test_a_table_behind_a_menu_is_not_drawn_over_it(tmp_path):
    redrawn = """
def shout(page):
    table = page.app.screen_stack[-2]
    table.board.commentary = "SHOUT " * 30
    table._repaint_required = False
tricks["z"] = shout
"""
    async with serving(tmp_path / "home", before=FIXED_DEAL + WATCHED + redrawn) as server:
        ana = await server.connect("ana")
        await deal(ana)
        ana.press("?")
        await ana.wait_for("Show these keys")
        ana.press("z")
        await ana.settle(0.3)
        drawn = looks(ana)
        ana.press("x")
        await ana.settle(0.3)
        assert looks(ana) == drawn


async def test_moving_the_selection_skips_textuals_costly_work(watched):
    ana = await watched.connect("ana")
    await deal(ana)
    earlier = len(watched.log)
    ana.press("right")
    assert await ana.settle(0.3)
    assert "drew" not in watched.log[earlier:]
    assert "set up scroll_x" not in watched.log[earlier:]


async def test_a_new_board_is_styled_once_and_drawn_whole_once(watched):
    ana = await watched.connect("ana")
    await ana.wait_for("Play Forty")
    ana.press("enter")
    await ana.wait_for("←→ select")
    assert watched.log.count("styled Prompt.") == 1
    assert watched.log.count("drew all TableScreen.") == 1
