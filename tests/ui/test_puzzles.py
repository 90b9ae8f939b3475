"""Puzzles and progress, on the full screen and in lines."""

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from forty_tui.player.learn.puzzle_attempt import PuzzleSource
from forty_tui.player.learn.puzzle_runs import Practice
from forty_tui.ui.screens.learn.puzzle import PuzzleScreen, next_page
from forty_tui.ui.toolkit import taps
from tests.players import player_at
from tests.puzzling import Quick, review_a_missed_win
from tests.screens import AppWithPage, using
from tests.stacking import forty_position
from tests.ui.phone import LEAST, by_finger, tap
from tests.ui.test_plain import plain_app


async def at_a_mistake(home):
    player = player_at(home, Quick())
    await review_a_missed_win(player)
    page = await next_page(Practice(player, only_mistakes=True))
    return AppWithPage(player, page=lambda: page)


async def test_a_run_of_enters_makes_no_try(tmp_path):
    async with using(await at_a_mistake(tmp_path)) as user:
        await user.sees("From your game", "Find the best move.")
        await user.burst("enter", "enter", "enter")
        assert user.app.screen.board.selector.asking
        await user.press_at("enter", 60)
        await user.sees("5♠: blunder", "Then Rosa ")
        await user.press("o")
        await user.sees("cards not seen")
        await user.press("escape", "n", "5", "5")
        await user.sees("Right! Best: K♠")
        await user.press("enter", "enter")
        await user.sees("Right! Best: K♠")
        await user.press("n")
        await user.sees("There are no more for now.")
        assert len((await user.app.player.progress.read()).mistakes) == 1


async def test_a_finger_can_try_again_and_see_the_answer(tmp_path, monkeypatch):
    monkeypatch.setattr(taps, "RUN", 0)
    async with using(by_finger(await at_a_mistake(tmp_path)), LEAST) as user:
        await user.sees("Find the best move.")
        user.app.screen.board.selector.make("7S")
        await tap(user, "Try again")
        await user.sees("Find the best move.")
        await tap(user, "Answer")
        await user.sees("Best: K♠")
        await tap(user, "Go on")
        await user.sees("There are no more")


async def test_the_first_try_is_kept_though_the_player_leaves_at_once(tmp_path):
    async with using(await at_a_mistake(tmp_path)) as user:
        await user.sees("Find the best move.")
        await user.press("5", "5", "escape")
        await user.sees("Play Forty")
        assert (await user.app.player.progress.read()).mistakes == {}


async def test_plain_mode_goes_from_progress_to_practice(tmp_path):
    lines = ["Progress", "1", "unseen", "seven", "king", "menu", "Puzzles", ""]
    app, script = plain_app(tmp_path, lines, Quick())
    await review_a_missed_win(app.player)
    await app.run()
    told = script.told
    assert told.index("Knockout") < told.index("Puzzles") < told.index("Progress\n")
    assert "Falls: 0 for, 1 against" in told and "cards not seen." in told
    assert "Seven of spades: blunder" in told and "Right! Best: king of spades" in told
    assert "Your mistakes: 1 to put right" in told


@pytest.mark.parametrize("command", ["hint", "compare"])
@pytest.mark.parametrize("reply", ["hint", "compare", "", "yes"])
async def test_plain_mode_asks_before_giving_up_todays_puzzle(tmp_path, command, reply):
    app, script = plain_app(tmp_path, ["Puzzles", "1", command, reply, "menu", "Puzzles"], Quick())
    await app.run()
    assert script.told.count("Today's puzzle will not count as solved.") == 1
    assert ("Best: " in script.told) == ("Answer seen" in script.told) == (reply == "yes")


def test_only_two_games_have_puzzles(tmp_path):
    run = CliRunner().invoke(main, ["puzzle", "110", "--plain"], env={"FORTY_HOME": str(tmp_path)})
    assert run.exit_code == 1 and "forty and forty-five only" in run.output


async def test_while_a_capture_is_chosen_there_is_one_way_back(tmp_path):
    match = forty_position("AH 2H 3H", "3S KS")
    player = player_at(tmp_path, Quick())
    run = Practice(player)
    page = PuzzleScreen(run, await run._attempt(match, PuzzleSource("A puzzle", "", None)))
    async with using(AppWithPage(player, page=lambda: page)) as user:
        await user.sees("Find the best move.")
        await user.press("1")
        await user.sees("1-2 choose")
        assert [key.about for key in page.keys_for_help() if key.keys == "escape"] == [
            "Take the card back"
        ]
