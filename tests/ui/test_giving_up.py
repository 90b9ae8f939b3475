"""No key or tap shows an answer, or spends a try, unless it was meant to."""

from datetime import timedelta

import pytest

from forty_tui.player.learn.puzzle_attempt import PuzzleAttempt, PuzzleSource
from forty_tui.player.learn.puzzle_runs import DailyRun, Practice
from forty_tui.player.learn.retry import Retry
from forty_tui.storage.format import Occupant
from forty_tui.ui.screens.learn.puzzle import PuzzleScreen, next_page
from forty_tui.ui.screens.learn.retry import RetryScreen
from forty_tui.ui.toolkit import taps
from tests.players import player_at, record_of
from tests.puzzling import DAY, GAME, Quick, daily, keep, review_a_missed_win, wrong_move
from tests.screens import AppWithPage, using
from tests.stacking import forty, forty_position, play
from tests.ui.phone import LEAST, SIDEWAYS, by_finger, tap

ASKED = "See the answer?"
UNSPOILT = ["Not solved yet · streak: 1 day"]
each_way_up = pytest.mark.parametrize("size", [LEAST, SIDEWAYS], ids=["upright", "sideways"])


@pytest.fixture
def player(tmp_path):
    return player_at(tmp_path, Quick())


@pytest.fixture
def tap_anew(monkeypatch):
    """Gives a tap that comes after a pause, and its place. Any other in that place is doubled."""

    async def after_a_pause(user, text):
        await user.sees(text)
        place = user.find(text)
        monkeypatch.setattr(taps, "RUN", 0)
        await tap(user, place)
        monkeypatch.setattr(taps, "RUN", 60)
        return place

    return after_a_pause


def app_on(player, page, touch=False):
    return by_finger(AppWithPage(player, page=lambda: page), touch)


async def todays(player, touch=False):
    """With a streak at stake."""
    await daily(player, "right", day=DAY - timedelta(1))
    return app_on(player, await next_page(DailyRun(player, GAME, DAY)), touch)


async def try_wrongly(user):
    await user.sees("Find the best move.")
    board = user.app.screen.board
    board.selector.make(wrong_move(await DailyRun(user.app.player, GAME, DAY).next()))
    await user.until(lambda: board.commentary)


async def a_mistake_in(player, match):
    await player.review(await player.replay(keep(player, record_of(player, match)).id))
    return app_on(player, await next_page(Practice(player, only_mistakes=True)))


async def retrying(player, touch=False):
    """The same slip twice over."""
    replay = await player.replay((await review_a_missed_win(player)).id)
    slips = [*(await player.review(replay)).slips] * 2
    return app_on(player, RetryScreen(Retry(replay, slips)), touch)


@pytest.mark.parametrize(("key", "shown"), [("h", "Best: "), ("a", "All moves")])
async def test_giving_up_todays_puzzle_asks_first_and_only_once(player, key, shown):
    async with using(await todays(player)) as user:
        await user.sees("Find the best move.")
        await user.burst(key, key)
        await user.press(key)
        await user.sees(ASKED, "streak of 1 day")
        await user.press("enter")
        await user.until(lambda: ASKED not in user.text)
        assert await daily(player) == UNSPOILT
        await user.press(key, "y")
        await user.sees(shown)
        await user.press("a")
        await user.until(lambda: ("All moves" in user.text) == (key == "h"))
    assert await daily(player) == ["Answer seen"]


async def test_a_doubled_enter_that_says_no_plays_no_card(player):
    async with using(await todays(player)) as user:
        await user.sees("Find the best move.")
        board = user.app.screen.board
        await user.press("right", "left", "h")
        await user.sees(ASKED)
        await user.press_at("enter", 60)
        await user.until(lambda: ASKED not in user.text)
        await user.press_at("enter", 60.3)
        assert board.selector.asking
        await user.press_at("enter", 62)
        await user.until(lambda: board.commentary)


@each_way_up
@pytest.mark.parametrize("language", ["en", "es"])
async def test_each_button_keeps_its_place(player, tap_anew, size, language):
    app = await todays(player, touch=True)
    async with using(app, size) as user:
        await try_wrongly(user)
        player.prefer(language=language)
        page, say, seen = app.screen, player.words.say, []
        page.refresh_bars()
        back, answer, more = (say(label).capitalize() for label in ("back", "answer", "more"))
        again = say("try again").capitalize()
        await user.sees(again)
        seen.append([user.find(label) for label in (back, answer, more)])
        x, y = await tap_anew(user, again)
        await user.until(lambda: again not in user.text)
        assert user.text.splitlines()[y][x : x + len(again)].isspace()
        seen.append([user.find(label) for label in (back, answer, more)])
        await user.press("h", "y")
        await user.sees(f" {say('go on').capitalize()}  ")
        await user.until(lambda: app.screen is page)
        seen.append([user.find(label) for label in (back, answer, more)])
        assert seen[0] == seen[1] == seen[2]


@each_way_up
async def test_a_doubled_tap_leaves_the_question_unanswered(player, tap_anew, size):
    async with using(await todays(player, touch=True), size) as user:
        await try_wrongly(user)
        await tap(user, await tap_anew(user, "Try again"))
        await user.sees("Find the best move.")
        await tap(user, await tap_anew(user, "Answer"))
        assert ASKED in user.text
        assert await daily(player) == UNSPOILT
        await tap_anew(user, "Give up")
        await user.sees("Best: ")
    assert await daily(player) == ["Answer seen"]


@each_way_up
async def test_the_question_ignores_the_tap_that_opened_it_wherever_that_was(
    player, monkeypatch, size
):
    """A line of the More menu may lie where the button to agree then comes."""
    async with using(await todays(player, touch=True), size) as user:
        await user.sees("Find the best move.")
        await user.press("h")
        await user.sees(ASKED)
        place = user.find("Give up")
        await user.press("escape")
        await tap(user, place)
        monkeypatch.setattr(taps, "RUN", 60)
        await user.press("h")
        await user.sees(ASKED)
        await tap(user, place)
        assert ASKED in user.text
    assert await daily(player) == UNSPOILT


@each_way_up
async def test_a_doubled_tap_on_go_on_does_nothing_to_what_comes_next(player, tap_anew, size):
    for _ in range(2):
        await review_a_missed_win(player)
    page = await next_page(Practice(player, only_mistakes=True))
    async with using(app_on(player, page, touch=True), size) as user:
        for then in ("Find the best move.", "There are no more"):
            await tap(user, await tap_anew(user, "Answer"))
            await user.sees("Best: K♠")
            place = await tap_anew(user, "Go on")
            await user.sees(then)
            await tap(user, place)
            assert then in user.text


async def test_a_doubled_tap_that_opens_a_puzzle_shows_no_answer(player, monkeypatch):
    monkeypatch.setattr(taps, "RUN", 0)
    async with using(await retrying(player, touch=True), LEAST) as user:
        await tap(user, "Answer")
        place = user.find("Answer")
        monkeypatch.setattr(taps, "RUN", 60)
        await user.app.push_screen(await next_page(Practice(player, only_mistakes=True)))
        await user.sees("Find the best move.")
        assert user.find("Answer") == place
        await tap(user, place)
        assert "Find the best move." in user.text


async def test_in_a_retry_a_doubled_enter_takes_one_step(player):
    async with using(await retrying(player)) as user:
        await user.sees("Your throw")
        for seconds, shown in ((60, "blunder"), (62, "Your throw")):
            await user.press_at("enter", seconds)
            await user.sees(shown)
            await user.press_at("enter", seconds + 0.3)
            await user.pilot.pause()
            assert shown in user.text


async def with_two_captures(player, touch=False):
    match = forty_position("AH 2H 3H", "3S KS")
    setting = PuzzleSource("A puzzle", "", keep=None)
    you = Occupant(name=player.name, person=player.id)
    posed = PuzzleAttempt(match, player.weigh, setting, player.words, you)
    return app_on(player, PuzzleScreen(Practice(player), posed), touch)


async def test_a_doubled_tap_on_back_takes_the_card_back_and_no_more(player, tap_anew):
    async with using(await with_two_captures(player, touch=True), LEAST) as user:
        await user.sees("Find the best move.")
        page = user.app.screen
        await tap_anew(user, "♠3")
        await user.sees("Choose what to take")
        await tap(user, await tap_anew(user, "Back"))
        assert user.app.screen is page and not page.board.selector.choosing


async def test_a_doubled_digit_does_not_pick_a_capture(player):
    async with using(await with_two_captures(player)) as user:
        await user.sees("Find the best move.")
        await user.press_at("1", 60)
        await user.press_at("1", 60.3)
        assert user.app.screen.board.selector.choosing


async def test_picking_up_by_hand_a_marks_the_ace_and_shows_no_answer(player):
    rules = {"options": {"pick_up_by_hand": True}, "scores": (38, 38)}
    match = play(forty("AS 2C 3C 4C 5C", "AH 2H 3H 6H 7H", **rules), "2C, AH, AS, 6H, 3C, 3Hx3C")
    async with using(await a_mistake_in(player, match)) as user:
        await user.sees("Find the best move.")
        await user.press("a")
        await user.sees("Marked: A♥")
