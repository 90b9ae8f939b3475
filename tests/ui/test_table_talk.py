"""The bots' talk and the player's calls, on the screen and in plain mode."""

import pytest

from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.ui.plain.app import PlainApp
from tests.players import player_in, record_of, sit_at
from tests.screens import app_at, using
from tests.stacking import forty, forty_five_deck, play, play_at_random
from tests.ui.phone import LEAST, SIDEWAYS, by_finger


def two_before_the_dealer():
    deck = forty_five_deck("2D", "3D", "4D", "6D 2H 3H 4H 6H", "7D", "8D AS", turned="9S")
    return play(Match(set_up("forty-five", dealer=2, seed=0), [deck]), "2D, 3D, 4D")


class Lines:
    def __init__(self, lines):
        self.lines, self.told = iter([*lines, "quit"]), ""

    def write(self, text):
        self.told += text

    async def read(self):
        return next(self.lines)


async def test_a_bot_speaks_until_it_is_muted(tmp_path):
    async with using(app_at(tmp_path, two_before_the_dealer())) as user:
        await user.sees("Bríd: “Stick him!”", "Your play")
        await user.press("m")
        await user.until(lambda: "Stick him!" not in user.text)
        await user.press("d")
        await user.sees("1 What was led?")
        await user.press("1")
        await user.sees("You: “What was led?”")
        assert "Bríd: “" not in user.text


@pytest.mark.parametrize(
    ("dealt", "digit", "answer"),
    [
        (two_before_the_dealer, "5", "Bríd: “Count them again”"),
        (lambda: forty("AS 4S 6S JS QS", "AH 2H 3H 4H 5H"), "2", "Rosa: “¿Cuál caída, pues?”"),
    ],
)
async def test_a_digit_picks_a_call_and_if_doubled_plays_no_card(tmp_path, dealt, digit, answer):
    moves = [*(match := dealt()).moves]
    async with using(app_at(tmp_path, match, confirm_digits=False)) as user:
        await user.sees("1-5")
        # Times count from this press, so the second digit is never late on a slow machine.
        await user.press_at("d", -60)
        await user.sees("choose")
        await user.press(digit)
        await user.sees(answer)
        await user.press_at(digit, 0.1)
        await user.sees("stop a second")
        assert user.moves == moves


async def test_a_digit_that_overtakes_the_menu_plays_no_card(tmp_path):
    async with using(app_at(tmp_path, two_before_the_dealer())) as user:
        await user.sees("Your play")
        await user.burst("d", "5")
        await user.until(lambda: "Forty on board!" in user.text or "Count them" in user.text)
        assert len(user.moves) == 3


def unwrapped(part):
    return " ".join(line.text.strip() for line in part.render_lines(part.size.region))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("size", "touch"), [((80, 24), False), (LEAST, True), (SIDEWAYS, True)])
async def test_all_that_the_bots_say_is_shown_whole(tmp_path, language, size, touch):
    app = by_finger(app_at(tmp_path, two_before_the_dealer(), language=language), touch)
    async with using(app, size) as user:
        await user.sees("9♠")
        board, shown = user.app.screen.board, set()
        prompt = board.query_one("Prompt")
        for seed in range(8):
            for frame in play_at_random(Match(set_up("forty-five", seed=seed)), seed).frames(0):
                said = board.narrator.remarks(*frame)
                kind = (*(line.text for line in said), frame.view.turn == 0)
                # On a phone, the button that turns a rob down takes the room.
                if said and kind not in shown and not (touch and frame.view.robbing):
                    shown.add(kind)
                    board.show(frame, ask=True)
                    for line in map(board.narrator.spell, said):
                        await user.until(lambda line=line: line in unwrapped(prompt))
        assert len(shown) > 5


async def test_plain_mode_hears_the_talk_and_takes_a_call_as_it_is_typed(tmp_path):
    player = player_in(tmp_path, TERM="dumb")
    await sit_at(player, record_of(player, two_before_the_dealer()))
    await PlainApp(
        player, typist := Lines(["what was led", "talk", "2", "mute", "stick him"])
    ).run()
    heard, muted = typist.told.split("Table talk is muted.")
    for text in ("Stick him!", "Diamond led, spades up", "Three noughts"):
        assert f"Bríd: “{text}”" in heard
    assert "You: “Stick him!”" in muted and "Bríd" not in muted


async def test_muted_plain_mode_hears_no_talk(tmp_path):
    player = player_in(tmp_path, TERM="dumb")
    player.prefer(mute=True)
    await sit_at(player, record_of(player, two_before_the_dealer()))
    await PlainApp(player, typist := Lines([])).run()
    assert "Your play" in typist.told and "“" not in typist.told
