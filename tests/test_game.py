import re
import subprocess
import sys
from pathlib import Path

import pytest

from forty_tui import Game, IllegalMove, make_bot
from forty_tui.games.reasons import NotHeld
from tests.stacking import forty_deck, play_at_random

ROOT = Path(__file__).parent.parent
DECK = forty_deck("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H")
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if "```python" in page.read_text(encoding="utf-8")
]


@pytest.mark.parametrize(
    ("name", "sides"),
    [
        ("forty", 2),
        ("Cuarenta", 2),
        ("40", 2),
        ("FORTY-FIVE", 3),
        ("Forty Five", 3),
        ("45", 3),
        ("Twenty Five", 5),
        ("25", 5),
        ("110", 3),
        ("120", 2),
        ("auction", 2),
        ("Forty Fives", 2),
    ],
)
def test_the_names_of_the_games(name, sides):
    assert len(Game(name).scores) == sides


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            {"name": "poker"},
            "no game called 'poker'. Choose from: forty, forty-five, twenty-five, 110, 120.",
        ),
        ({"players": 3}, "by 3 players. Choose from: 2, 4."),
        ({"players": "2"}, "by '2' players"),
        ({"name": "45", "players": 7}, "Choose from: 2, 3, 4, 5, 6."),
        ({"preset": "lima"}, "no preset 'lima'. Choose from: classic, quito."),
        ({"name": "45", "preset": "quito"}, "no preset 'quito'. Choose from: classic, rubber."),
        ({"options": {"wild": True}}, "no house rule 'wild'. Choose from: games_to_win, two_card"),
        ({"name": "25", "options": {"falla": True}}, "from: games_to_win, offer_cut, penalties."),
        ({"name": "110", "options": {"penalties": True}}, "Choose from: games_to_win."),
        ({"name": "120", "options": {"penalties": True}}, "from: games_to_win, thirty_for_sixty."),
        ({"options": {"fall_on_round": 4}}, "fall_on_round cannot be 4. Choose from: 0, 2, 10."),
        ({"options": {"fall_on_round": False}}, "cannot be False. Choose from: 0, 2, 10."),
        ({"options": {"falla": None}}, "falla cannot be None. Choose from: false, true."),
        ({"options": {"games_to_win": 0}}, "cannot be 0. Choose from: 1, 2, 3, 4, 5."),
        ({"options": {"games_to_win": True}}, "cannot be True. Choose from: 1, 2, 3, 4, 5."),
        ({"name": "25", "scores": [25, 0, 0, 0, 0]}, "from 0 to 20 in steps of 5"),
        ({"name": "25", "decks": [["JK"]]}, "Deck 1 has one JK too many."),
        ({"options": ["wild"]}, "Options map each house rule's name to its value."),
        ({"seed": "7"}, "A seed is a whole number, not '7'."),
        ({"dealer": 2}, "seat from 0 to 1, not 2."),
        ({"dealer": -1}, "seat from 0 to 1, not -1."),
        ({"dealer": True}, "not True"),
        ({"scores": [0]}, "2 numbers, one for each side"),
        ({"scores": [40, 0]}, "from 0 to 38 in steps of 2"),
        ({"scores": [1, 0]}, "from 0 to 38 in steps of 2"),
        ({"scores": 5}, "not 5."),
        ({"name": "45", "scores": [0, 0, -5]}, "from 0 to 40 in steps of 5"),
        ({"decks": 5}, "a list of lists of cards"),
        ({"decks": DECK}, "Deck 1 is not a list of cards."),
        ({"decks": [DECK, DECK[1:]]}, "Deck 2 has 39 of its 40 cards: AS is missing."),
        ({"decks": [[*DECK, "AS"]]}, "Deck 1 has one AS too many."),
        ({"decks": [["9S", *DECK[1:]]]}, "Deck 1 has one 9S too many."),
        ({"decks": [["ace"]]}, "Deck 1: 'ace' is not a card."),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Game(**{"name": "forty", **arguments})


def test_options_go_over_the_preset_and_may_come_as_typed():
    typed = {"falla": "No", "round_points": " 4", "fall_on_round": "0"}
    options = Game("forty", preset="Quito", options=typed).view(0).options
    assert (options.falla, options.round_points, options.fall_on_round) == (False, 4, 0)
    assert options.thirty_eight


@pytest.mark.parametrize("seat", [-1, 2, None, "0", True])
def test_a_view_needs_a_seat(seat):
    with pytest.raises(ValueError, match="A seat is from 0 to 1"):
        Game("forty").view(seat)


def test_a_save_needs_a_path(tmp_path):
    for use in (Game.load, Game("forty").save):
        with pytest.raises(ValueError, match="path, not None"):
            use(None)
        with pytest.raises(ValueError, match=r"Cannot (read|write) .*game\.json"):
            use(tmp_path / "nowhere" / "game.json")


def test_an_illegal_move_gives_the_reason_and_the_choices():
    with pytest.raises(IllegalMove) as illegal:
        Game("forty", decks=[DECK]).play("kd")
    assert str(illegal.value) == "You do not hold K♦. Legal moves: AS, 2S, 3S, 4S, 5S."
    assert illegal.value.reason == NotHeld("KD")


def test_a_message_repeats_no_escape_and_no_flood():
    with pytest.raises(IllegalMove) as illegal:
        Game("forty").play("\x1b[2J{0}" * 1000)
    assert str(illegal.value).isprintable() and len(str(illegal.value)) < 150


def test_a_finished_game_takes_no_move():
    game = play_at_random(Game("forty", seed=1))
    assert (game.turn, game.legal_moves(), game.games_won[game.winner]) == (None, [], 1)
    with pytest.raises(IllegalMove, match="The game is over"):
        game.play("AS")


def test_given_decks_are_used_in_turn_even_after_loading(tmp_path):
    Game("forty", decks=[DECK, [card.lower() for card in DECK]]).save(tmp_path / "game.json")
    game = play_at_random(Game.load(tmp_path / "game.json"), moves=40)
    assert game.view(1).hand == ("AS", "2S", "3S", "4S", "5S")


@pytest.mark.parametrize(
    ("name", "dealer", "hand"),
    [
        ("forty", 1, "3D 3H 4C 5H JD"),
        ("forty-five", 2, "JD QD 2D AS 2H"),
        ("twenty-five", 2, "3S JC 6C 8C JD"),
        ("110", 2, "AS 2H QD JD 2D"),
        ("120", 1, "3S 5S 7S 6C JD"),
    ],
)
def test_a_seed_deals_as_it_did_in_the_games_first_release(name, dealer, hand):
    view = Game(name, seed=7).view(0)
    assert (view.dealer, " ".join(view.hand)) == (dealer, hand)


def test_only_a_seed_repeats_a_deal():
    def deal(seed):
        game = Game("forty-five", seed=seed)
        return [game.view(seat).hand for seat in range(6)]

    assert deal(0) == deal(0) != deal(1)
    assert deal(None) != deal(None)


def test_the_list_of_moves_is_a_copy():
    game = Game("forty", seed=1)
    game.play(make_bot("random").choose(game.view(0)))
    game.moves.clear()
    assert len(game.moves) == 1


def test_the_api_does_not_import_textual():
    code = "import sys, forty_tui; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"False"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    exec(compile("\n".join(examples), page.name, "exec"), {"__name__": "__main__"})
