import json

import pytest
from click.testing import CliRunner

from forty_tui.bots.levels import rate
from forty_tui.bots.move_values import MoveValues
from forty_tui.cli import main
from forty_tui.coach.review import Question, Review, Verdict, questions
from forty_tui.errors import SaveError
from forty_tui.storage.format import LOCAL, Occupant
from forty_tui.storage.record import Record
from tests.stacking import forty, forty_five, play, play_at_random


def missed_win():
    """On 38 all, seat 0 passes up the fall that wins, and is fallen on."""
    match = forty("2S KS QS 7S 5S", "KH QH 6H 3H AH", scores=(38, 38))
    return play(match, "2S, KH, QS, QH")


def verdict(chances, noise, move):
    view = forty("2S KS QS 7S 5S", "KH QH 6H 3H AH").view(0)
    ratings = MoveValues(chances, dict.fromkeys(chances, noise), max(chances, key=chances.get))
    return Verdict(Question(1, view, move, 1), ratings)


@pytest.mark.parametrize(
    ("chance", "noise", "grade"),
    [
        (0.59, 0.001, "good"),
        (0.581, 0.001, "good"),
        (0.579, 0.001, "inaccuracy"),
        (0.57, 0.001, "inaccuracy"),
        (0.541, 0.001, "inaccuracy"),
        (0.539, 0.001, "mistake"),
        (0.50, 0.001, "mistake"),
        (0.451, 0.001, "mistake"),
        (0.449, 0.001, "blunder"),
        (0.30, 0.001, "blunder"),
        (0.50, 0.04, "good"),
        (0.50, 0.03, "mistake"),
    ],
)
def test_a_choice_is_graded_by_the_chance_given_up_beyond_the_noise(chance, noise, grade):
    assert verdict({"2S": 0.6, "KS": chance}, noise, "KS").grade == grade


def test_forced_and_indifferent_moves_are_not_graded():
    assert not verdict({"2S": 0.6}, 0, "2S").graded
    assert not verdict({"2S": 0.6, "KS": 0.6}, 0, "KS").graded


def test_a_missed_win_is_found_and_the_split_adds_up():
    match = missed_win()
    asked = questions(match, 0)
    review = Review(match, 0, [Verdict(q, rate(q.view, q.number, q.effort)) for q in asked])
    slip = review.slips[-1]
    assert (slip.question.number, slip.grade, slip.better.move) == (3, "blunder", "KSxKH")
    assert review.own_play < -0.15 < review.accuracy < 1
    assert review.chances()[0] == 0.5 and review.chances()[-1] == 0


def test_accuracy_is_the_share_kept_of_what_was_at_stake():
    slip = verdict({"2S": 0.6, "KS": 0.5, "QS": 0.3}, 0, "KS")
    close_call = verdict({"2S": 0.6, "KS": 0.599}, 0, "2S")
    review = Review(missed_win(), 0, [slip, close_call])
    assert review.accuracy == pytest.approx(1 - 0.1 / (0.3 + 0.02))
    assert review.own_play == pytest.approx(-0.1)


def test_each_choice_is_judged_from_its_own_seats_view():
    match = missed_win()
    assert [question.view.seat for question in questions(match, 0)] == [0, 1, 0, 1]
    assert questions(match, 0)[0].view == forty(
        "2S KS QS 7S 5S", "AC 2C 3C 4C 5C", scores=(38, 38)
    ).view(0)


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(SaveError, match="finished"):
        questions(forty("2S KS QS 7S 5S", "KH QH 6H 3H AH"), 0)


def test_the_command_prints_text_or_json(tmp_path):
    seats = Occupant(person=LOCAL), Occupant(bot="beginner")
    (tmp_path / "game.json").write_text(Record(missed_win(), seats, "").as_json())

    def forty_review(*more):
        words = ["review", str(tmp_path / "game.json"), *more]
        return CliRunner().invoke(main, words, env={"FORTY_HOME": str(tmp_path)}).stdout

    report = json.loads(forty_review("--json"))
    assert f"Accuracy {report['accuracy']:.0%}" in forty_review()
    *parts, result = report["split"].values()
    assert sum(parts) == pytest.approx(result)
    moves = report["choices"][-1]["moves"]
    assert moves[0] == {"move": "KSxKH", "chance": 1, "answer": "you win the game"}
    assert {each["move"] for each in moves} == {"KSxKH", "QS", "7S", "5S"}


def offence_by_seat_0(moves):
    hands = "AS JS 5S KH 2D", "2H 3H 4C 6C 7D"
    match = forty_five(*hands, turned="KS", options={"penalties": True}, scores=(20, 20))
    play_at_random(play(match, moves))
    asked = questions(match, 0)[0]
    return Verdict(asked, rate(asked.view, asked.number))


def test_a_short_pick_up_is_graded_by_what_was_left_behind():
    match = forty("2C 6S 5H JS KS", "3D 7H KD AH AD", options={"pick_up_by_hand": True})
    view = play(match, "6S, 7H, 2C, 3D").view(0)
    values = rate(view, 1)
    chances = [values.chance_of(move) for move in ("5Hx2C+3D", "5H:2C+3D+6S", "5H:2C+3D", "5H")]
    assert chances == sorted(set(chances), reverse=True)
    missed = Verdict(Question(5, view, "5H", 1), values)
    (claim,) = missed.better.claims
    assert (missed.grade, claim.because.name, claim.number) == ("blunder", "LEFT_BEHIND", 5)


def test_a_mesa_won_by_zapateria_is_reviewed_as_one_game():
    options = {"games_to_win": 2, "zapateria": True}
    match = forty("2S KS QS 7S 5S", "KH QH 6H 3H AH", scores=(38, 0), options=options)
    review = Review(play(match, "2S, KH, KS"), 0, [])
    assert (review.games, review.result) == (1, 1)


def test_a_forgotten_rob_is_graded_by_what_it_cost():
    thrown_in, allowed = offence_by_seat_0("5S, object"), offence_by_seat_0("5S, allow")
    assert thrown_in.graded and (thrown_in.grade, thrown_in.chance) == ("blunder", 0)
    assert allowed.chance == allowed.values.chances["keep"] > 0.5
    assert thrown_in.better.claims[0].because.name == "OFFENCE"
    assert allowed.better.claims[0].because.name == "FORGOTTEN_ROB"


def test_a_wrong_card_is_graded_though_only_one_card_was_legal():
    hands = "3H", "2H KC QC KS QS", "", ""
    match = play(forty_five(*hands, turned="9H", options={"penalties": True}), "3H, KC")
    (asked,) = [each for each in questions(play_at_random(match), 0) if each.number == 2]
    verdict = Verdict(asked, rate(asked.view, 2))
    assert asked.view.legal_moves == ("2H",) and verdict.graded and verdict.loss > 0.01
