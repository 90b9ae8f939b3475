"""Puzzles and progress, on the full screen and in lines."""

import asyncio

import pytest
from click.testing import CliRunner

from forty_tui.cli import main
from forty_tui.coach.ideas import Idea
from forty_tui.coach.puzzles import puzzles_of
from forty_tui.player.learn.puzzle_attempt import PuzzleSource
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice, practice_for
from forty_tui.player.sheets import Activity
from forty_tui.ui.screens.learn.puzzle import PuzzleScreen, next_page
from forty_tui.ui.screens.learn.report import ReportScreen
from forty_tui.ui.toolkit import taps
from tests.players import player_at, table_of
from tests.puzzling import DAY, Quick, review_a_missed_win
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


async def test_a_solved_puzzle_throws_its_card_and_shows_the_line(tmp_path):
    async with using(await at_a_mistake(tmp_path)) as user:
        await user.sees("Find the best move.")
        user.app.screen.board.selector.make("7S")
        await user.sees("blunder")
        assert "show me" not in user.text
        await user.press("n")
        user.app.screen.board.selector.make("KS")
        await user.sees("Right!", "show me")
        assert "KS" not in user.app.screen.board.view.hand
        await user.press("w")
        await user.sees("0/")
        assert "KS" in user.app.screen.board.view.hand
        await user.press("right")
        await user.sees("1/")
        assert "KS" not in user.app.screen.board.view.hand


async def test_a_puzzle_is_played_on_against_the_expert_for_practice(tmp_path):
    player = player_at(tmp_path, Quick())
    page = await next_page(DailyRun(player, "forty-five", DAY))
    async with using(AppWithPage(player, page=lambda: page)) as user:
        await user.sees("Find the best move.")
        hand = user.app.screen.board.view.hand
        await user.press("p")
        assert not player.seat
        await user.press("h", "y")
        await user.sees("play on")
        await user.press("p")
        await user.until(lambda: player.seat)
        record = table_of(player).record
        assert record.practice and {seat.bot for seat in record.seats} == {None, "expert"}
        assert set(player.seat.view.hand) < set(hand)


async def test_plain_mode_tells_a_guess_as_one_and_plays_on(tmp_path):
    app, script = plain_app(tmp_path, ["show me", "yes", "play on", "hand"], Quick())
    await app.run(Activity("puzzles", DailyRun(app.player, "forty-five", DAY)))
    assert script.told.index("Best: ") < script.told.index("This is a guess.")
    assert table_of(app.player).record.practice


async def test_a_review_ends_with_its_costliest_idea_its_rule_and_its_puzzles(tmp_path):
    player = player_at(tmp_path, Quick())
    replay = await player.replay((await review_a_missed_win(player)).id)
    async with using(AppWithPage(player, page=lambda: ReportScreen(replay))) as user:
        await user.sees("The idea that cost you most, in 1 slip: Win the game when you can.")
        await user.press("r")
        await user.until(lambda: user.app.screen.section.topic == "quick-start")
        await user.press("escape", "p")
        await user.sees("Find the best move.")


async def test_plain_mode_ends_a_review_in_the_same_way(tmp_path):
    review = "Saved games", "1", "Review"
    lines = [*review, "Its rule", *review, "Its puzzles"]
    app, script = plain_app(tmp_path, lines, Quick())
    await review_a_missed_win(app.player)
    await app.run()
    told = script.told
    assert told.index("Win the game when") < told.index("Quick start") < told.index("Find the best")


async def test_an_ideas_puzzles_all_turn_on_it(tmp_path):
    player, theirs = player_at(tmp_path, Quick()), set()
    for each in puzzles_of("forty-five"):
        if each.idea is Idea.PARTNER:
            match = each.position.match()
            theirs.add(match.view(match.turn))
    run = practice_for(player, Idea.PARTNER, [])
    assert {(await run.next()).frame.view for _ in range(4)} <= theirs


async def test_a_puzzle_is_shown_before_the_coach_has_weighed_it_and_an_early_try_waits(tmp_path):
    player, weighed = player_at(tmp_path, Quick()), asyncio.Event()
    await review_a_missed_win(player)
    weigh = player.weigh

    async def slowly(match):
        await weighed.wait()
        return await weigh(match)

    player.weigh = slowly
    page = await next_page(Practice(player, only_mistakes=True))
    async with using(AppWithPage(player, page=lambda: page)) as user:
        await user.sees("Find the best move.")
        page.board.selector.make("KS")
        asyncio.get_running_loop().call_later(0.05, weighed.set)
        await user.sees("Right!")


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
    page = PuzzleScreen(run, run._attempt(match, PuzzleSource("A puzzle", "", None)))
    async with using(AppWithPage(player, page=lambda: page)) as user:
        await user.sees("Find the best move.")
        await user.press("1")
        await user.sees("1-2 choose")
        assert [key.about for key in page.keys_for_help() if key.keys == "escape"] == [
            "Take the card back"
        ]
