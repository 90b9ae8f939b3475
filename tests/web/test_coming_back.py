"""A browser that reloads keeps its place, and can take its games away as files."""

import json
import re
from datetime import date, timedelta
from operator import attrgetter

import pytest

from forty_tui.coach.puzzles import daily_puzzle, puzzles_of
from forty_tui.storage.record import Record
from tests.server.harness import until
from tests.web.members import Member
from tests.web.visits import choose

EXAMPLE = "A fall and clearing"


@pytest.fixture
async def browser(club):
    """Not Chromium, but a member's socket."""
    return (await Member.joining(await club(), "Ana")).browser


async def opening(browser, bookmark, *texts):
    client = await browser.connect(bookmark=bookmark, compress=15)
    for text in texts:
        await client.wait_for(text)
    return client


async def reloading(browser, client, *texts):
    """The page that comes back has the bookmark that this one has now."""
    await until(lambda: client.channel.state.get("bookmark"))
    await client.settle()
    return await opening(browser, client.channel.state["bookmark"], *texts)


async def test_a_lesson_comes_back_with_its_moves_made(browser):
    client = await opening(browser, "lesson,forty-2,2", "step 2 of", "Your throw")
    client.press("2")
    await client.wait_for("step 3 of")
    await until(lambda: client.channel.state["bookmark"].endswith(",3,2S"))
    again = await reloading(browser, client, "step 3 of")
    assert again.channel.socket.compress


async def test_practice_comes_back_to_the_same_puzzle(browser):
    dailies = [daily_puzzle("forty", date.today() + timedelta(days)) for days in (-1, 0, 1)]
    others = (puzzle for puzzle in puzzles_of("forty") if puzzle not in dailies)
    bookmark = f"practice,forty,,,forty {max(others, key=attrgetter('difficulty')).number},"
    client = await opening(browser, bookmark, "Find the best move")
    await until(lambda: client.channel.state.get("bookmark") == bookmark)
    daily = await opening(browser, "daily,forty", "Find the best move")
    await until(lambda: daily.channel.state.get("bookmark") == "daily,forty")


async def test_a_replay_comes_back_to_its_move(browser):
    client = await opening(browser, "", "Play Forty")
    await choose(client, "Your games", "Resume, replay", EXAMPLE)
    client.press("p")
    await client.wait_for("move 0 of")
    client.press("]")
    await until(lambda: not client.channel.state["bookmark"].endswith(",0"))
    await client.settle()
    await reloading(browser, client, re.search(r"move \d+ of", client.text)[0])


async def test_a_transcript_and_a_game_file_are_downloaded(browser, tmp_path):
    client = await opening(browser, "", "Play Forty")
    await choose(client, "Your games", "Resume, replay", EXAMPLE)
    client.press("e")
    await client.wait_for("d download")
    assert "copy" not in client.text
    client.press("d", "g")
    await until(lambda: len(client.channel.files) == 2)
    (_, game), (name, transcript) = sorted(client.channel.files.items())
    assert name.endswith(".txt") and EXAMPLE in transcript
    (path := tmp_path / "game.json").write_text(game)
    assert Record.read(path).match.finished and json.loads(game)["title"]


async def test_a_bookmark_that_is_made_up_does_no_harm(browser):
    for bookmark in (
        "lesson,chess-2,1",
        "lesson,forty-2,x",
        "daily,chess",
        "practice,chess,,,,",
        "practice,forty,no such theme,,,",
        "practice,forty,,,,no such idea",
        "replay,../../settings,0",
        "replay,nothing,0",
    ):
        (await opening(browser, bookmark, "Play Forty Five")).drop()
    await opening(browser, "lesson,forty-2,999,nonsense", "step 2 of")


async def test_a_deflated_socket_may_begin_with_a_ping(browser):
    client = await browser.connect(compress=15)
    await client.channel.socket.ping()
    await choose(client, "Settings")
    await client.wait_for("Larger text")
