"""Picking up by hand, by keys, mouse, touch and typed words."""

import re

import pytest

from forty_tui.games.reasons import Refused
from forty_tui.storage.format import Occupant
from forty_tui.ui.plain.typed import moves_meant
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words
from tests.screens import app_at, using
from tests.stacking import forty, play
from tests.ui.phone import LEAST, by_finger, tap
from tests.ui.test_plain import told_at


def a_sum_and_a_run():
    """The table is 2 3 6 Q, and seat 0 holds 5♥ in slot 2."""
    match = forty("2C 6S 5H JS KS", "3D QH KD AH AD", options={"pick_up_by_hand": True})
    return play(match, "6S, QH, 2C, 3D")


def on_the_table(user):
    """Where the 2, the 3 and the 6 lie: in the first row that has them all."""
    for y, row in enumerate(user.text.splitlines()):
        if found := re.search("(2).*?(3).*?(6).*Q", row):
            return [(found.start(group), y) for group in (1, 2, 3)]
    raise AssertionError(user.text)


async def thrown(user):
    await user.until(lambda: len(user.moves) > 4)
    return user.moves[4]


async def test_rank_keys_mark_and_nothing_gives_the_capture_away(tmp_path):
    async with using(app_at(tmp_path, a_sum_and_a_run())) as user:
        await user.sees("Nothing is marked")
        await user.press("2")
        await user.sees("Mark what it takes")
        assert "▼" not in user.text and "5♥ takes" not in user.text
        await user.press("7")
        await user.sees("There is no 7 on the table.")
        await user.press("2", "3", "q", "enter")
        await user.sees("Q♥ is not next")
        assert (user.text.count("▼"), len(user.moves)) == (3, 4)
        await user.press("q", "enter")
        assert await thrown(user) == "5H:2C+3D"
        await user.sees("Left behind")


async def test_the_mouse_marks_and_then_throws(tmp_path):
    async with using(app_at(tmp_path, a_sum_and_a_run())) as user:
        await user.sees("Nothing is marked")
        for place in on_the_table(user):
            await user.pilot.click(offset=place)
        await user.sees("Marked: 2♣ 3♦ 6♠")
        await user.click("♥5")
        assert await thrown(user) == "5Hx2C+3D"


async def test_a_finger_marks_on_the_least_screen(tmp_path):
    async with using(by_finger(app_at(tmp_path, a_sum_and_a_run())), LEAST) as user:
        await user.sees("Your throw")
        places = on_the_table(user)
        await tap(user, "5♥")
        await user.sees("Tap the cards that it takes")
        for place in places:
            await tap(user, place)
        await tap(user, "Throw")
        assert await thrown(user) == "5Hx2C+3D"


def meant(typed, language="en"):
    match = a_sum_and_a_run()
    narrator = narrator_for(Words(language), match.rules, [Occupant(bot="beginner")] * 2, 0)
    (move,) = moves_meant(narrator, match.view(0), typed)
    return play(match, move).moves[-1]


@pytest.mark.parametrize(
    ("typed", "language", "move"),
    [
        ("2 takes 2 3 6", "en", "5Hx2C+3D"),
        ("5 takes 2 3 6", "en", "5Hx2C+3D"),
        ("five takes the two of clubs, three and six", "en", "5Hx2C+3D"),
        ("cinco se lleva dos, tres y seis", "es", "5Hx2C+3D"),
        ("5Hx2C+3D", "en", "5H:2C+3D"),
        ("5H", "en", "5H"),
    ],
)
def test_in_plain_mode_only_what_is_named_is_picked_up(typed, language, move):
    assert meant(typed, language) == move


def test_a_typed_mark_that_is_no_card_throws_nothing():
    with pytest.raises(Refused):
        meant("5H takes everything")


async def test_plain_mode_has_no_preview_and_says_why_it_refuses(tmp_path):
    lines = ["moves", "help", "5H takes 2 6", "5H takes 7", "5H takes 2 3"]
    before, after = (await told_at(tmp_path, a_sum_and_a_run(), lines)).split("no 7 on the table")
    assert "No preview" in before and "is not one match or sum" in before
    assert "hearts takes" not in before and "the rob" not in before
    assert "Left behind, for Rosa: six of spades" in after


async def test_a_number_that_fits_a_slot_and_a_rank_throws_neither(tmp_path):
    match = forty("3H 3D 7S QS KS", "4C JH 6H 6D 7H", options={"pick_up_by_hand": True})
    told = await told_at(tmp_path, play(match, "3D, 4C"), ["3 takes 3 4"])
    assert "That could be three of hearts or seven of spades." in told and len(match.moves) == 2
