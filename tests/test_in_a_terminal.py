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
        terminal.play_forty_until("play again")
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
        first.press("1")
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


def test_sequences_and_bad_bytes_play_nothing_and_do_no_harm(tmp_path):
    with Terminal(*PLAY, "--seed", "3", home=tmp_path) as terminal:
        terminal.wait_for("Your throw")
        terminal.send(b"\x1b[27;2;13~\x1b[13u\x1bOq\x1b[?1;2c\x1b]11;rgb:12/34/55\a")
        terminal.send(b"\xff\x1b[M \xe41")
        terminal.press("?")
        terminal.wait_for("Show these keys")
        assert b"\x1b[>" not in terminal.received, "digits would come as sequences"
    assert the_save(tmp_path).moves == []


def test_it_quits_when_the_terminal_goes_with_no_signal(tmp_path):
    deaf = ("sh", "-c", 'trap "" HUP; exec "$@"', "sh")
    with Terminal(*deaf, *PLAY, home=tmp_path) as terminal:
        terminal.wait_for("esc menu")
        terminal.hang_up()
        assert terminal.process.wait(20) == 0


def test_ctrl_z_suspends_the_whole_job_and_fg_brings_it_back(tmp_path):
    with Terminal("bash", "--norc", "-i", home=tmp_path, HISTFILE="") as terminal:
        terminal.press(f"sh -c '{' '.join(PLAY)} --seed 3; true'", "enter")
        terminal.wait_for("Your throw")
        terminal.press("\x1a")
        terminal.wait_for("Stopped")
        assert LEAVE_ALTERNATE_SCREEN in terminal.received
        terminal.screen.reset()
        terminal.press("fg", "enter")
        terminal.wait_for("Your throw")
        terminal.press("1")
        terminal.wait_for("Rosa: ")


def test_ctrl_z_does_not_stop_it_where_no_shell_could_wake_it(tmp_path):
    with Terminal(*FORTY, home=tmp_path) as terminal:
        terminal.wait_for("Play Forty")
        terminal.screen.reset()
        terminal.press("\x1a")
        terminal.wait_for("Play Forty")
        terminal.press("q")
        assert terminal.exit_status() == 0


def test_a_bots_failure_is_told_and_logged_in_the_data_folder(tmp_path):
    no_workers = "import sys; sys.executable = '/none'; import forty_tui.__main__ as m; m.main()"
    command = [FORTY[0], "-c", no_workers, *PLAY[3:], "--seed", "3", "--level", "expert"]
    with Terminal(*command, home=tmp_path) as terminal:
        terminal.wait_for("Your throw")
        terminal.press("1")
        terminal.wait_for("A computer player failed")
    log = (tmp_path / "forty.log").read_text()
    assert "The expert bot failed" in log and "FileNotFoundError" in log and 'File "' in log
