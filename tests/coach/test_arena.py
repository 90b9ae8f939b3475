import json
import re
import subprocess
from pathlib import Path

import pytest

from forty_tui.coach import arena
from forty_tui.coach.arena import Contest, Outcome, Standing
from tests.terminal import FORTY

PAGE = Path(__file__).parents[2] / "docs/programmers/writing-a-bot.md"


def forty_arena(*words, cwd=None):
    return subprocess.run([*FORTY, "arena", *words], cwd=cwd, capture_output=True, text=True)


def test_the_bot_in_the_docs_plays_as_the_docs_say(tmp_path):
    page = PAGE.read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(code.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(code)
    command = re.search(r"^forty arena (.*)$", page, re.MULTILINE)[1].split()
    result = json.loads(forty_arena(*command, "--json", cwd=tmp_path).stdout)
    assert result["interval"][0] > result["par"]


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("wizard", "Choose from: random, beginner, regular, expert"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("bad:Cheat", "is not a move"),
        ("bad:Crash", "ZeroDivisionError"),
    ],
)
def test_a_bad_bot_gets_a_message(tmp_path, bot, message):
    (tmp_path / "bad.py").write_text(
        "class Cheat:\n  def choose(self, view): return 'win'\n"
        "class Crash:\n  def choose(self, view): return 1 / 0\n"
    )
    result = forty_arena("forty", bot, "random", "--games", "2", cwd=tmp_path)
    assert result.returncode == 1
    assert message in result.stderr and "Traceback" not in result.stderr


def test_each_deal_is_played_from_every_side(monkeypatch):
    contest = Contest("forty-five", 6, {}, ("regular", "regular"), seed=1)
    monkeypatch.setattr(arena, "load_bot", lambda *_: First())
    assert sorted(contest.play(number).won for number in range(3)) == [False, False, True]


class First:
    def choose(self, view):
        return view.legal_moves[0]


def test_a_game_without_end_is_given_up(monkeypatch):
    monkeypatch.setattr(arena, "MOST_HANDS", 3)
    outcome = Contest("110", 6, {}, ("random", "random"), seed=1).play(0)
    assert (Standing([outcome]).given_up, Standing([outcome]).rate) == (1, None)


def test_the_interval_is_wilsons():
    standing = Standing([Outcome(number < 81, ([], [])) for number in range(263)])
    assert standing.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_the_solver_plays_forty_for_two_and_nothing_else():
    result = forty_arena("forty", "solver", "random", "--games", "2", "--json")
    assert json.loads(result.stdout)["wins"] == 2
    for table in (("forty", "--players", "4"), ("45",)):
        assert "only Forty for two" in forty_arena(*table, "expert", "solver").stderr
