import os
import re
import subprocess

import pytest

from forty_tui import Game
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.format import Occupant
from forty_tui.tournaments.progressive import Progressive
from forty_tui.ui.plain.app import PlainApp
from forty_tui.ui.plain.typed import moves_meant
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words
from tests.players import Hasty, player_in, record_of, sit_at, store_of, workers_of
from tests.stacking import forty, forty_five, play, saved_game
from tests.terminal import FORTY, Terminal


class Script:
    """Types the given lines, and keeps what it is told."""

    def __init__(self, lines):
        self.lines, self.told = iter(lines), ""

    def write(self, text):
        self.told += text

    async def read(self):
        return next(self.lines, None)


def plain_app(home, lines, workers=None):
    script = Script(lines)
    return PlainApp(player_in(home, workers, TERM="dumb"), script), script


async def told_at(home, match, lines):
    app, script = plain_app(home, lines)
    await sit_at(app.player, record_of(app.player, match))
    await app.run()
    return script.told


def piped(home, typed, *words):
    env = {"PATH": os.environ["PATH"], "FORTY_HOME": str(home)}
    done = subprocess.run([*FORTY, *words, "--plain"], input=typed, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def meant(match, typed):
    narrator = narrator_for(Words(spelled=True), match.rules, [Occupant(person="a")] * 2, 0)
    return moves_meant(narrator, match.view(match.turn), typed)


@pytest.mark.parametrize(
    "typed", ["4", "q", "qs", "Q♠", "Queen of Spades", " queen ", "spades queen"]
)
def test_a_card_is_taken_by_slot_notation_or_name(typed):
    assert meant(forty("2H 4D 5C QS KH", "AC 2C 3C 4C 6C"), typed) == ("QS",)


def test_k_is_a_king_unless_a_card_can_be_turned_down():
    hands = ("AS KH 9H 2C 3D", "4H 5H 6H 7H 8H")
    assert meant(forty("2H 4D 5C QS KH", "AC 2C 3C 4C 6C"), "k") == ("KH",)
    assert meant(forty_five(*hands, turned="7D"), "K") == ("KH",)
    assert meant(forty_five(*hands, turned="7S"), "k") == ("keep",)


def test_robs_calls_and_discards_are_typed_as_they_are_offered():
    robbing = forty_five("AS KH 9H 2C 3D", "4H 5H 6H 7H 8H", turned="7S")
    assert meant(robbing, "three of diamonds") == ("rob 3D",)
    assert meant(robbing, "Turn it down") == ("keep",)
    auction = Match(set_up("110", players=2, dealer=1, seed=1))
    assert [meant(auction, typed)[0] for typed in ("1", "20", "jink")] == [
        "pass",
        "bid 20",
        "bid 30",
    ]
    hand = play(auction, "bid 15, pass, trump H").view(0).hand
    assert meant(auction, "1 10") == (f"discard {hand[0]} {hand[9]}",)


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_in_words(tmp_path, game):
    app, script = plain_app(tmp_path, ["1", "2", "3", "4", "5", "none", "1 2 3 4 5"] * 2000)
    start = [GAMES[game].target - 10] * 2
    setup = set_up(game, players=2, seed=1, scores=[score - score % 10 for score in start])
    await app.player.deal(setup)
    await app.run()
    assert Game.load(store_of(app.player).paths()[0]).winner is not None
    assert re.search("You win!|wins", script.told)
    assert not re.search("[\x1b♠♥♣♦\u2500-\u259f]", script.told)


async def test_a_bagged_dealer_bids_and_discards_in_words(tmp_path):
    match = play(Match(set_up("120", dealer=0, seed=1)), "pass, pass, pass")
    told = await told_at(tmp_path, match, ["pass", "15", "hearts", "none", "6 7 8"])
    said = (
        "you are bagged",
        "You may say: bid 15.",
        "takes the kitty:",
        "from 3 to 7",
        "Your lead",
    )
    places = [told.index(text) for text in said]
    assert places == sorted(places)


async def test_a_night_moves_on_from_table_to_table(tmp_path):
    app, script = plain_app(tmp_path, "12345" * 2000, Hasty())
    await app.player.start_tournament(Progressive(2, 2, seed=1))
    await app.run()
    assert "Winners of game 2" in script.told and "the night" in script.told


async def test_the_menu_reaches_saves_replays_rules_and_settings(tmp_path):
    saved_game(tmp_path / "saves/a.json")
    lines = ["saved games", "1", "replay", "", "menu", "rulebook", "forty", "1", "99"]
    app, script = plain_app(tmp_path, [*lines, "settings", "plain mode on every visit", "quit"])
    await app.run()
    assert all(text in script.told for text in ("1/6> ", "Quick start", "a number from 1 to"))
    assert store_of(app.player).read_settings().plain


def test_moves_come_through_a_pipe_as_windows_writes_them_and_the_game_resumes(tmp_path):
    told = piped(tmp_path, b"\xef\xbb\xbfTwo of hearts\r\nscore\r\n", "play", "40", "--seed", "3")
    assert "You: two of hearts" in told and "Score: You 0" in told
    assert "Hand: 2 three of hearts" in piped(tmp_path, b"", "resume")
    assert "You: two of hearts" in piped(tmp_path, b"\n\n", "replay", "forty")


def test_a_dumb_terminal_gets_it_unasked_and_ctrl_c_quits(tmp_path):
    with Terminal(*FORTY, "play", "40", "--seed", "3", home=tmp_path, TERM="dumb") as terminal:
        terminal.wait_for("Your throw.")
        terminal.press("ctrl+c")
        terminal.exit_status()
        assert b"\x1b" not in terminal.received and b"Traceback" not in terminal.received


async def test_a_bot_that_fails_is_reported(tmp_path):
    async def crash(level, seed, view):
        raise RuntimeError("lost in thought")

    app, script = plain_app(tmp_path, [])
    workers_of(app.player).choose = crash
    setup = set_up("forty", dealer=0, seed=1)
    await app.player.deal(setup)
    await app.run()
    assert "A computer player failed, so a weaker move was made for it." in script.told


async def test_with_penalties_help_says_how_to_rob_and_an_empty_slot_is_named(tmp_path):
    match = forty_five("AS 2H 3H 4H 6H", "2C 3C 4C 6C 7C", turned="9S", options={"penalties": True})
    told = await told_at(tmp_path, match, ["help", "rob two of hearts", "1", "1"])
    assert match.moves[:2] == ["rob 2H", "AS"]
    assert "type rob and your discard" in told and "That slot is empty." in told


async def test_every_move_is_compared_in_lines(tmp_path):
    match = play(forty("2S KS QS 7S 5S", "KH QH 6H 3H AH", scores=(38, 38)), "2S, KH")
    told = await told_at(tmp_path, match, ["1", "compare"])
    assert "King of spades takes king of hearts: wins 100.0%; you win the game." in told
    assert told.count(": wins ") == 4


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*FORTY, "play", "45", "--plain"]
    with subprocess.Popen(command, env={"FORTY_HOME": str(tmp_path)}, **streams) as process:
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (0, b"")


def test_a_rank_that_is_held_twice_throws_one_in_forty():
    assert meant(forty("3H 3D 5C QS KH", "AC 2C 3C 4C 6C"), "three") == ("3H",)


async def test_where_suits_matter_it_asks_which(tmp_path):
    match = forty_five("3H 3D 5C QS KH", "2C 3C 4C 6C 7C", turned="9S")
    told = await told_at(tmp_path, match, ["three", "three of diamonds"])
    assert "Which card?\n1. three of hearts\n2. three of diamonds\n" in told
    assert match.moves[0] == "3D"


def test_a_digit_that_is_no_slot_is_a_rank():
    assert meant(forty("3H 4D 6C QS KH", "AC 2C 3C 4C 5C"), "6") == ("6C",)
