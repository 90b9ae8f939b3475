import pytest

from forty_tui.games.registry import GAMES
from forty_tui.player.replay import Replay
from forty_tui.storage.record import Record
from forty_tui.table.seating import seat_bots
from forty_tui.words.narrators import narrator_for
from forty_tui.words.transcript import transcript
from forty_tui.words.translator import Words
from tests.stacking import forty, forty_five, play, saved_game


def record_of(match):
    return Record(match, seat_bots(match.setup, {}, "beginner"), "Sunday")


def test_an_unfinished_game_tells_only_what_the_seat_saw():
    match = forty_five("2H 3H 4H 5H 6H", "AS KD QD JD 9C", turned="7S")
    text = transcript(Words(), record_of(play(match, "2H, rob 9C, KD")), 0)
    assert "Dealt to Bríd: 6♥ 5♥ 4♥ 3♥ 2♥" in text
    assert "Mick: robbed 7♠\n" in text
    assert text.endswith("Unfinished: Bríd 5, Mick 0\n")
    assert not [face for face in ("9♣", "Q♦", "J♦") if face in text]


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_tells_every_hand_and_the_winner(tmp_path, game):
    played = saved_game(tmp_path / "game.json", game, moves=10_000)
    record = Record.read(tmp_path / "game.json")
    text = transcript(Words(), record, 0)
    assert all(f"Dealt to {seat.name}" in text for seat in record.seats[1:])
    assert ("You win!" in text) == (played.winner == 0)
    assert all(str(score) in text.splitlines()[-1] for score in played.scores)


def account_of_last_move(match):
    replay = Replay(record_of(match), "local", Words(), None)
    narrator = narrator_for(Words(), match.rules, record_of(match).seats, None)
    return narrator.account(replay.events(-1), replay.view(-1))


def test_a_replay_says_why_a_move_scored():
    assert account_of_last_move(play(forty("6S AS 2S 3S 4S", "6H AH 2H 3H 4H"), "6S, 6H")) == (
        "Inés: 6♥ takes 6♠: 2 cards. Fall and clearing! +4. "
        "It scores for matching the card just thrown and emptying the table."
    )
    match = play(forty_five("9C 2H 3H 4H 6H", "2C KH QH JH 9H", turned="7S"), "9C, 2C")
    assert account_of_last_move(match) == (
        "Mick: 2♣. Trick to Mick, with 2♣: +5 (the highest club, with no trump)."
    )
