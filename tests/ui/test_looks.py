import re

import pytest
from textual.color import Color

from forty_tui.storage.store import Store
from forty_tui.ui.paint.palette import THEMES, palette_for
from tests.screens import app_at, using
from tests.stacking import forty
from tests.terminal import FORTY, Terminal

HANDS = "4S 5H 6C JD QS", "AH 2H 3H 7H KH"
TEXT_ON = {
    "felt": ["felt-text", "felt-soft", "gold", *(f"side-{side}" for side in range(5))],
    "page": ["ink", "soft", "gold", "red-ink", "blue-ink", "green-ink", "side-0", "side-1"],
    "ivory": ["red", "black", "blue", "green"],
    "lit": ["red", "black", "blue", "green"],
    "gold": ["on-gold"],
}


def luminance(colour):
    channels = Color.parse(colour).normalized
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_stands_out_from_its_background(theme):
    for bg, colours in TEXT_ON.items():
        for fg in colours:
            dark, light = sorted(luminance(THEMES[theme][name]) for name in (bg, fg))
            assert (light + 0.05) / (dark + 0.05) >= 3, (fg, bg)


def test_the_four_colour_deck_has_a_colour_for_each_suit():
    assert len({palette_for("felt", "four-colour").on_card(sign) for sign in "♠♥♣♦"}) == 4


async def test_the_ascii_deck_leaves_nothing_else_on_the_screen(tmp_path):
    async with using(app_at(tmp_path, forty(*HANDS), deck="ascii", name="Inés")) as user:
        await user.sees("Your throw", "4S", "5H", "6C", "JD", "Ines")
        assert user.text.isascii()


async def test_a_theme_is_taken_on_at_once_and_kept(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.click("Settings")
        await user.click("light")
        await user.until(lambda: user.app.screen.styles.background.hex.lower() == "#afd7af")
    assert Store(tmp_path).read_settings().theme == "light"


@pytest.mark.parametrize(
    ("env", "sent", "never"),
    [
        ({"NO_COLOR": "1"}, rb"\[(\d;)*7m", rb"[\[;]([349][0-8]|10\d)[;m]"),
        ({"TERM": "linux"}, rb";107m", rb"[34]8;[25];"),
        *(({"TERM": term}, rb"48;5;", rb"[34]8;2;") for term in ("xterm", "foot", "screen")),
    ],
)
def test_fewer_colours_are_sent_where_fewer_are_wanted(tmp_path, env, sent, never):
    with Terminal(*FORTY, "play", "40", "--seed", "3", home=tmp_path, **env) as terminal:
        terminal.wait_for("Your throw")
    assert re.search(sent, terminal.received)
    assert not re.search(never, terminal.received)
