"""Only what a person types may reach the app as text or as Enter."""

import re
from random import Random

import pytest
from textual import events, messages
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS

from forty_tui.ui.internals.key_parser import KeyParser
from forty_tui.ui.terminal.escapes import without_sequences

KNOWN = [key.encode() for key in ANSI_SEQUENCES_KEYS if re.match("\x1b[0-~]", key)]
MET = [
    b"\x1b[27;2;13~",  # Shift+Enter
    b"\x1b[2;5~",  # Ctrl+Insert
    b"\x1b[1;3P",  # Alt+F1, in three terminals
    b"\x1bO3P",
    b"\x1b\x1b[11~",
    b"\x1b\r",  # Alt+Enter
    b"\x1b[13u",  # Enter and 1, as Kitty can send them
    b"\x1b[49;;49u",
    b"\x1b[12;40R",  # The cursor's place, the device, its version and a colour
    b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29c",
    b"\x1bP>|XTerm(390)\x1b\\",
    b"\x1b]11;rgb:1212/3434/5555\x07",
    b"\x1b[48;5000;10000;0;0t",
    b"\x1b[M \xe41",  # Old mouse reports
    b"\x1b[M#12",
    b"\x1b[32;11;5M",
    b"\x9b2;5~",  # In eight bits
    b"\x1b[1:2u",  # Numbers that are no character
    b"\x1b[99999999999u",
]
TYPED = {b"1": "1", b"5": "5", b"\r": "enter", b"k": "k", "ñ".encode(): "ñ"}


class Line:
    """A parser at the end of a link whose clock the test moves."""

    def __init__(self):
        self.now, self.heard = 100.0, []
        self._parser = KeyParser(lambda: self.now)

    def send(self, data, then_wait=0.0):
        self.heard += self._parser.feed(data)
        self.now += then_wait
        self.heard += self._parser.tick()
        return self

    @property
    def keys(self):
        return [event.key for event in self.heard if isinstance(event, events.Key)]

    @property
    def typed(self):
        keys = (event for event in self.heard if isinstance(event, events.Key))
        return [e.key for e in keys if e.is_printable or len(e.key) == 1 or "enter" in e.key]


def any_sequence(random):
    def some(alphabet, most):
        return bytes(random.choices(alphabet, k=random.randint(0, most)))

    final = bytes([random.randint(0x41, 0x7E)]).replace(b"M", b"~").replace(b"[", b"u")
    numbers = some(b"0123456789;;:", random.choice((3, 8, 60))).replace(b"200", b"2")
    return random.choice(
        [
            random.choice(KNOWN),
            random.choice(MET),
            b"\x1b[" + some(b"?<>=", 1) + numbers + final,
            b"\x1b[?" + numbers + b"$y",
            b"\x1bO" + some(b"12345;", 3) + final,
            b"\x1b[M" + bytes(random.choices([*range(32, 0xC2)], k=3)),
            b"\x1b" + random.choice([b"]", b"P", b"_"]) + some(b"12345;:/\r a", 200) + b"\x1b\\",
            b"\x1b" + random.choice([*TYPED]),
        ]
    )


@pytest.mark.parametrize("sequence", [*MET, *KNOWN[::7]], ids=repr)
def test_a_sequence_types_nothing_and_loses_no_key(sequence):
    assert Line().send(b"2" + sequence + b"3", then_wait=5).typed == ["2", "3"]


@pytest.mark.parametrize("seed", range(10))
def test_just_the_typed_keys_come_through_however_the_input_is_cut(seed):
    random = Random(seed)
    for _ in range(100):
        parts = [random.choice([*TYPED, *(any_sequence(random) for _ in TYPED)]) for _ in range(8)]
        data, sent, line = b"".join(parts), b"", Line()
        while data:
            size = random.choice((1, 1, 2, 5, 100))
            piece, data = data[:size], data[size:]
            sent += piece
            # After a long wait, Esc and at most one more character are a person's own keys.
            lone = b"\x1b" in sent[-2:]
            line.send(piece, then_wait=random.choice((0, 0.05) if lone else (0, 0.3, 1.5)))
        assert line.typed == [TYPED[part] for part in parts if part in TYPED], parts


def test_a_sequence_that_a_slow_link_parts_from_its_escape_types_nothing():
    assert Line().send(b"\x1b", then_wait=0.5).send(b"[27;2;13~").keys == ["escape"]


def test_a_key_typed_after_escape_counts():
    line = Line().send(b"\x1b", then_wait=0.2).send(b"[", then_wait=0.2).send(b"1")
    assert line.keys == ["escape", "left_square_bracket", "1"]


@pytest.mark.parametrize(
    ("start", "wait"), [(b"\x1b[", 3), (b"\x1b]", 0.3), (b"\x1bP", 0.3), (b"\x1b[200~abc", 31)]
)
def test_a_sequence_that_never_ends_does_not_swallow_the_keyboard(start, wait):
    assert Line().send(start, then_wait=wait).send(b"q").keys == ["q"]


@pytest.mark.parametrize(
    ("start", "rest"), [(b"\x1b[27;2;", b"13~"), (b"\x1b[200~at ", b"2\x1b[201~")]
)
def test_a_long_stall_inside_a_sequence_types_nothing(start, rest):
    assert Line().send(start, then_wait=10).send(rest).typed == []


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1b[C\x1bOA\x1b[5~\x1b[Z", ["right", "up", "pageup", "shift+tab"]),
        (b"\x1b[1;5D\x1b[1;3C\x1b[2;5~", ["ctrl+left", "alt+right", "ctrl+insert"]),
        (b"\x1b]11;rg\x03", ["ctrl+c"]),
        (b"\x1b[200~never closed\x03", ["ctrl+c"]),
        (b"\xffa\xe9b", ["a", "b"]),
    ],
)
def test_keys_with_names_arrive_and_bad_bytes_do_not(sent, keys):
    assert Line().send(sent).keys == keys


def test_a_paste_is_one_plain_line():
    (paste,) = Line().send(b"\x1b[200~one\r\n").send(b"2\x07\x1b[20").send(b"1~").heard
    assert paste.text == "one 2"


def test_a_click_arrives_and_a_report_of_the_size_is_not_believed():
    (click,) = Line().send(b"\x1b[48;5000;10000;0;0t\x1b[<0;11;6M").heard
    assert (type(click), click.x, click.y) == (events.MouseDown, 10, 5)


def test_a_terminal_that_can_draw_whole_frames_is_heard():
    (answer,) = Line().send(b"\x1b[?2026;2$y").heard
    assert isinstance(answer, messages.TerminalSupportsSynchronizedOutput)


def test_a_line_of_plain_mode_loses_its_sequences():
    assert without_sequences("\x1b1\x1b[2;5~hand\x1b[D\n") == "hand\n"
