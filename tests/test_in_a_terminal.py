"""The real command, in a real pseudo-terminal."""

import signal

import pytest

from forty_tui import Game
from tests.terminal import FORTY, Terminal

PLAY = (*FORTY, "play", "forty", "--speed", "instant")
LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def the_save(home):
    (path,) = (home / "saves").glob("*.json")
    return Game.load(path)


def test_a_whole_game_with_no_locale(tmp_path):
    with Terminal(*PLAY, "--seed", "2", home=tmp_path, LANG="C", LC_ALL="C") as terminal:
        terminal.wait_for("Your throw")
        assert "♠" in terminal.text or "♥" in terminal.text
        while terminal.wait_for("play again", "←→ select", "go on") != "play again":
            # Enter would also start the next game, so it is never pressed on a half-drawn screen.
            if not terminal.settle(0.02):
                terminal.press("enter" if "go on" in terminal.text else "1", *"2345")
                terminal.read(1)
        terminal.press("q")
        assert terminal.exit_status() == 0
        assert LEAVE_ALTERNATE_SCREEN in terminal.received
        assert "(You " in terminal.text, "the result is left on the terminal"
        assert b"38;2;" not in terminal.received, "true colour was sent to a 256-colour terminal"
    assert the_save(tmp_path).winner is not None


@pytest.mark.parametrize("end", ["kill", "hang up"])
def test_the_very_position_comes_back(tmp_path, end):
    with Terminal(*PLAY, "--seed", "3", home=tmp_path) as first:
        first.wait_for("Your throw")
        first.press("2")
        first.wait_for("Rosa: ")
        first.wait_for("←→ select")
        first.settle()
        with Terminal(*FORTY, "resume", home=tmp_path) as second:
            assert second.exit_status() == 1
            assert "open elsewhere" in second.text
        first.process.kill() if end == "kill" else first.hang_up()
        first.process.wait(30)
    with Terminal(*FORTY, "resume", "--speed", "instant", home=tmp_path) as again:
        again.wait_for("←→ select")
        again.settle()
        assert again.text == first.text
    assert len(the_save(tmp_path).moves) == 2


@pytest.mark.parametrize("end", ["ctrl+c", "terminate"])
def test_the_terminal_is_given_back(tmp_path, end):
    with Terminal(*FORTY, home=tmp_path) as terminal:
        terminal.wait_for("Play Forty")
        terminal.press(end) if end == "ctrl+c" else terminal.process.send_signal(signal.SIGTERM)
        assert terminal.exit_status() == 0
        assert LEAVE_ALTERNATE_SCREEN in terminal.received
