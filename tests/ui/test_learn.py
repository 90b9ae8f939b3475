from dataclasses import replace
from random import Random

import pytest

from forty_tui.lessons import forty, forty_five, forty_pairs
from forty_tui.lessons.course import Ask, worded
from forty_tui.player.learn.learner import Learner
from forty_tui.ui.app import FortyApp
from forty_tui.ui.paint.canvas import wrapped
from forty_tui.ui.screens.learn.drill import DrillScreen
from forty_tui.ui.screens.learn.lesson import LessonScreen
from forty_tui.ui.toolkit.menu import Menu
from forty_tui.words.translator import Words
from tests.players import arrive, club_at, player_at, store_of
from tests.screens import AppWithPage, app_at, using
from tests.stacking import saved_game

each_lesson = pytest.mark.parametrize(
    "lesson",
    [forty.LESSON, forty_five.LESSON, forty_pairs.LESSON],
    ids=lambda lesson: lesson.title or lesson.game,
)


def learning(home, lesson, **settings):
    player = player_at(home, **settings)
    return AppWithPage(player, page=lambda: LessonScreen(Learner(lesson, player)))


async def do_as_asked(user, screen):
    step, view = screen.learner.step, screen.board.view
    if not isinstance(step, Ask):
        await user.press("enter")
        return
    move = next(filter(step.allows, view.legal_moves))
    card = next(card for card in view.hand if move in view.moves_with(card))
    await user.press(str(view.slots.index(card) + 1))
    if len(moves := view.moves_with(card)) > 1:
        await user.press(str(moves.index(move) + 1))


@each_lesson
async def test_a_lesson_is_played_to_its_end_and_offers_a_real_game(tmp_path, lesson):
    async with using(learning(tmp_path, lesson)) as user:
        await user.sees("step 1 of")
        screen = user.app.screen
        while user.app.screen is screen:
            await user.sees(
                *wrapped(worded(Words(), screen.learner.step.text), screen.step_card.size.width - 2)
            )
            await do_as_asked(user, screen)
        assert screen.learner.finished
        await user.sees("Well played")
        assert not list(tmp_path.iterdir())
        await user.press("enter")
        await user.sees("beginner rivals")
        assert user.table.setup.rules.name == lesson.game
        usual = user.app.player.usual_setup(lesson.game).options
        assert user.table.setup.options == (screen.learner.options if lesson.title else usual)


@each_lesson
async def test_the_text_has_a_third_to_spare_at_any_size(tmp_path, lesson):
    async with using(learning(tmp_path, lesson)) as user:
        for size in ((80, 24), (80, 31), (80, 42)):
            await user.pilot.resize_terminal(*size)
            width, height = user.app.screen.step_card.size
            for step in lesson.steps:
                longer = f"{step.text} {step.text[: len(step.text) // 3]}"
                assert len(wrapped(longer, width - 2)) <= height - 2, step.title


async def test_a_hint_is_given_in_the_free_part(tmp_path):
    lesson = replace(forty_pairs.LESSON, steps=forty_pairs.LESSON.steps[-2:])
    async with using(learning(tmp_path, lesson)) as user:
        await user.sees("On your own", "h hint")
        await user.press("h")
        await user.sees("Hint: ")


async def test_another_card_gets_a_word_and_a_wrong_one_the_refusal(tmp_path):
    async with using(learning(tmp_path, forty_five.LESSON)) as user:
        await user.sees("step 1 of")
        await user.press("enter", "3")
        await user.sees("Diamonds were led: play a diamond or a trump.")
        await user.press("1")
        await user.sees("A trump is allowed, but save it", "step 2 of")
        assert len(user.app.screen.board.view.hand) == 5
        await user.press("enter")
        await user.sees("Trick to You, with 10♦", "High in red")
        await user.press("escape")
        await user.sees("New here?")


async def test_a_text_comes_with_its_moment_at_the_tables_pace(tmp_path):
    lesson = replace(forty_five.LESSON, steps=forty_five.LESSON.steps[1:])
    async with using(learning(tmp_path, lesson, speed="slow")) as user:
        await user.sees("enter skip")
        assert "Following" not in user.text
        await user.press("enter")
        await user.sees("Following", "Your play")


async def test_the_drill_takes_a_number_or_a_click_and_keeps_a_streak(tmp_path):
    async with using(AppWithPage(player_at(tmp_path), page=lambda: DrillScreen(Random(2)))) as user:
        await user.sees("are trumps")
        drill = user.app.screen.drill
        await user.press(str(drill.question.cards.index(drill.question.winner) + 1))
        await user.sees("Right!", "Streak 1", *drill.question.explained(user.app.player.words))
        await user.press("enter")
        await user.click(next(iter(drill.question.reasons())).face)
        await user.sees("No: the joker wins", "Streak 0 · best 1")


async def test_home_suggests_a_lesson_until_a_first_game_is_over(tmp_path):
    async with using(app_at(tmp_path)) as user:
        await user.click("New here?")
        await user.sees("Which card wins?")
        await user.press("enter")
        await user.sees("Forty · lesson")
        saved_game(tmp_path / "saves/a.json")
        await user.press("escape", "escape")
        await user.sees("Continue", "New here?")
        await user.press("r")
        saved_game(tmp_path / "saves/a.json", moves=1000)
        await user.press("escape")
        await user.sees("Lessons, drills")
        assert "New here?" not in user.text


async def test_the_longest_home_fits_the_least_screen(tmp_path):
    guest = (lobby := await arrive(club_at(tmp_path), None, "ana")).player
    guest.prefer(game="110")
    saved_game(store_of(guest).saves / "a.json")
    async with using(FortyApp(guest, lobby)) as user:
        labels = [item.label for item in user.app.screen.query_one(Menu).items]
        assert (labels[0], len(labels)) == ("Continue", 10)
        await user.sees(*labels, "Quito and Limerick")
