from tests.screens import app_at, using
from tests.stacking import forty_five, play


async def test_the_ace_robs_for_the_chosen_discard(tmp_path):
    match = forty_five("AS KH 9H 2C 3D", "4H 5H 6H 7H 8H", turned="7S")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Your ace robs 7♠", "k turn it down", "Discard 3♦ and take 7♠")
        await user.press("5")
        await user.sees("Your lead", "robbed 7♠")
        assert user.moves == ["rob 3D"]


async def test_k_turns_the_card_down(tmp_path):
    match = forty_five("AS KH 9H 2C 3D", "4H 5H 6H 7H 8H", turned="7S")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Your ace robs 7♠")
        await user.press("k", "k")
        await user.sees("Your lead", "dealt the ace")
        assert user.moves == ["keep"]


async def test_a_refused_card_says_why(tmp_path):
    match = forty_five("2H 3H 9S 4C 5D", "KH QH 7C 8C 9C", turned="7S")
    async with using(app_at(tmp_path, play(match, "2H, KH, QH"))) as user:
        await user.sees("Heart led, spades up", "follow hearts or trump", "1 ★", "4 ✕")
        await user.press("4")
        await user.sees("Hearts were led: play a heart or a trump.")
        assert len(user.moves) == 3


async def test_a_hand_ends_with_its_tricks_and_the_spoken_count(tmp_path):
    match = forty_five("5S KH QH 2D 3D", "2H 3H 4H KD QD", turned="7S")
    play(match, "5S, 2H, KH, 3H, QH, 4H, 2D, KD, QD")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Best trump 5♠, scored")
        await user.press("enter")
        await user.sees("“Twenty, ten”", "0 + 20 =", "5♠ ★")
        await user.press("enter")
        await user.sees("Hand 2")
        await user.press("t")
        await user.sees("The tricks of hand 1", "5♠ ★")


async def test_r_opens_robbing_at_the_rob_prompt_and_esc_returns(tmp_path):
    match = forty_five("AS KH 9H 2C 3D", "4H 5H 6H 7H 8H", turned="7S")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("Your ace robs 7♠", "k turn it down", "h hint", "Discard 3♦")
        before = user.text
        await user.press("r")
        await user.sees("Rulebook", "› Robbing")
        await user.press("escape")
        await user.until(lambda: user.text == before)
