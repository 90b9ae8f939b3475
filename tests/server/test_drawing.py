"""The quicker ways to draw give the very screens that Textual's own does, with less work."""

from functools import partial

import pytest

from tests.server import changes, probes
from tests.server.harness import deal, serving

FIXED_DEAL = changes.seeded_games, changes.last_card_by_hand
TRICKS = partial(
    probes.trick_keys,
    z=probes.show_a_tall_notice,
    y=probes.change_the_table_behind,
    x=probes.draw_it_all,
)


@pytest.fixture
async def watched(tmp_path):
    async with serving(
        tmp_path / "home", before=[*FIXED_DEAL, TRICKS, probes.log_textuals_work]
    ) as server:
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


async def test_a_table_behind_a_menu_is_not_drawn_over_it(watched):
    ana = await watched.connect("ana")
    await deal(ana)
    ana.press("?")
    await ana.wait_for("Show these keys")
    ana.press("y")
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


async def test_a_new_board_is_styled_once_and_drawn_whole_once(watched):
    ana = await watched.connect("ana")
    await ana.wait_for("Play Forty")
    ana.press("enter")
    await ana.wait_for("←→ select")
    assert watched.log.count("styled Prompt.") == 1
    assert watched.log.count("drew all TableScreen.") == 1
