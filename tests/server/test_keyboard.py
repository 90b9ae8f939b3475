import pytest

from forty_tui.server.limits import Limits
from forty_tui.server.terminal.keyboard import Keyboard
from tests.server.clock import FakeClock

OPEN, CLOSE = b"\x1b[200~", b"\x1b[201~"


class Typist:
    def __init__(self):
        self.heard, self.floods = [], []
        self.clock = FakeClock()
        keyboard = Keyboard(self.clock, Limits(), self.heard.append, lambda: self.floods.append(1))
        self.feed = keyboard.feed

    @property
    def keys(self):
        return [event.key for event in self.heard]


@pytest.fixture
def typist():
    return Typist()


async def test_a_lone_escape_arrives(typist):
    typist.feed(b"\x1b")
    typist.clock.advance(0.05)
    assert typist.keys == []
    typist.clock.advance(0.1)
    assert typist.keys == ["escape"]


async def test_split_keys_are_joined(typist):
    for byte in "\x1b[Cñ".encode():
        typist.feed(bytes([byte]))
    assert typist.keys == ["right", "ñ"]


async def test_a_paste_of_the_greatest_length_arrives(typist):
    typist.feed(OPEN + "♠".encode() * Limits.paste_length + CLOSE)
    assert [event.text for event in typist.heard] == ["♠" * Limits.paste_length]


@pytest.mark.parametrize("piece", [100, 40_000])
async def test_none_of_a_long_paste_is_taken_for_keys(typist, piece):
    paste = OPEN + b"1" * 32_000 + CLOSE
    for start in range(0, len(paste), piece):
        typist.feed(paste[start : start + piece])
    assert (typist.heard, typist.floods) == ([], [1])
    typist.clock.advance(0.4)
    typist.feed(b"1")
    typist.clock.advance(0.6)
    typist.feed(b"q")
    assert typist.keys == ["q"]


async def test_a_flood_of_keys_is_cut_short(typist):
    typist.feed(b"a" * 1500)
    assert len(typist.heard) == 3 * Limits.keys_per_second
    assert typist.floods == [1]
