import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from tests.stacking import saved_game


@pytest.fixture
def forty(tmp_path):
    return lambda *words: CliRunner().invoke(main, words, env={"FORTY_HOME": str(tmp_path)})


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play poker", "no game called 'poker'. Choose from: forty, forty-five"),
        ("play CUARENTA --players 3", "by 3 players. Choose from: 2, 4."),
        ("play 45 --players 7", "Choose from: 2, 3, 4, 5, 6."),
        ("play 40 --preset lima", "no preset 'lima'. Choose from: classic"),
        ("play 40 --rule wild=true", "no house rule 'wild'"),
        ("play 40 --rule wild", "NAME=VALUE"),
        ("play 40 --level master", "'beginner', 'regular'"),
        ("play 40 --speed warp", "'slow', 'normal', 'fast', 'instant'"),
        ("resume", "no unfinished game"),
        ("resume nothing", "no file or saved game 'nothing'"),
        ("play 40", "needs a terminal"),
        ("", "needs a terminal"),
    ],
)
def test_a_mistake_gets_one_clear_message(forty, tmp_path, command, message):
    result = forty(*command.split())
    assert result.exit_code != 0
    assert message in result.stderr
    assert not result.stdout
    assert not list(tmp_path.rglob("*.json"))


def test_a_finished_game_is_not_resumed(forty, tmp_path):
    saved_game(tmp_path / "saves/done.json", moves=1000)
    assert "finished" in forty("resume", "done").stderr


@pytest.mark.parametrize(
    "words",
    [["review", "jink"], ["play", "forty", "--seed", "3", "--plain"]],
    ids=["review", "hint"],
)
def test_ctrl_c_in_a_search_is_no_fault_of_a_worker(tmp_path, words):
    # The first answer is in, and so any worker is running, when the whole job is interrupted.
    program = """
import os, signal
from forty_tui.bots import worker_pool
from forty_tui.__main__ import main
asked, usual = [], worker_pool.WorkerPool._run
async def run(*question):
    asked.append(question)
    if len(asked) == 2:
        os.killpg(0, signal.SIGINT)
    return await usual(*question)
worker_pool.WorkerPool._run = run
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
    command = [sys.executable, "-c", program, *words]
    environment = {**os.environ, "FORTY_HOME": str(tmp_path)}
    typed = b"hint\n1\nhint\n"
    done = subprocess.run(
        command, input=typed, env=environment, capture_output=True, start_new_session=True
    )
    assert (done.returncode, done.stderr.strip()) == (1, b"Aborted!")
    assert not (tmp_path / "forty.log").exists()
