from tests.screens import app_at, using
from tests.stacking import forty, play


def a_choice():
    """The table is A 3 4 K, and seat 0 holds a 4."""
    return play(forty("AS 4S 4D JS QS", "3H KH 2H 6H 7H"), "4S, 3H, AS, KH")


async def test_the_preview_tells_the_sum_and_the_run(tmp_path):
    match = play(forty("2C 6S 5H QS QD", "3D 7H KD AH AD"), "6S, 7H, 2C, 3D")
    async with using(app_at(tmp_path, match)) as user:
        await user.sees("5♥ takes 2♣+3♦, then the run 6♠ 7♥: 5 cards.", "Clearing! +2")
        assert user.text.count("▼") == 4
        await user.press("right")
        await user.sees("Q♠ takes nothing")
        assert "▼" not in user.text


async def test_the_player_chooses_between_captures(tmp_path):
    async with using(app_at(tmp_path, a_choice())) as user:
        await user.sees("4♦ takes 4♠, or A♠+3♥: you choose")
        await user.press("3")
        await user.sees("1 4♠", "2 A♠+3♥")
        await user.press("escape")
        await user.sees("Your throw")
        await user.press("3", "9", "2")
        await user.until(lambda: len(user.moves) > 4)
        assert user.moves[4] == "4DxAS+3H"
        await user.sees("3/20")
        await user.press("c")
        await user.sees("Your pile: 3 cards", " A♠ ", " 3♥ ", " 4♦ ")


async def test_the_mouse_previews_throws_and_chooses(tmp_path):
    async with using(app_at(tmp_path, a_choice())) as user:
        await user.sees("Your throw")
        await user.pilot.hover(offset=user.find("♠Q"))
        await user.sees("Q♠ takes nothing")
        await user.pilot.hover(offset=user.find("♦4"))
        await user.click("♦4")
        await user.click("1 4♠")
        await user.until(lambda: len(user.moves) > 4)
        assert user.moves[4] == "4Dx4S"


async def test_a_fall_gets_its_moment_and_five_tantos_change_for_a_dog(tmp_path):
    match = play(forty("KS 6S 2S 3S 4S", "6H AH 7H JH QH", scores=(8, 0)), "KS, 6H")
    async with using(app_at(tmp_path, match, speed="fast")) as user:
        await user.sees("4 tantos", "Your throw")
        await user.press("4", "4")
        await user.sees("¡Caída! A fall · You +2", "1 dog")
        assert "5 tantos" not in user.text
        await user.sees("¡Perro!", "1 dog")
