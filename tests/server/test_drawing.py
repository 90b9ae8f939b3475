"""The server's quicker way to draw gives the very screens that Textual's own does."""

from tests.server.harness import serving

FIXED_DEAL = """
from forty_tui.games.setup import set_up
from forty_tui.player.player import Player
Player.usual_setup = lambda player, game: set_up(game, seed=3)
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
