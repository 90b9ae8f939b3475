from collections import Counter
from random import Random

import pytest

from forty_tui.games.cards import Suit, cards
from forty_tui.lessons.drill import Drill, Question, Why
from forty_tui.words.translator import Words


@pytest.mark.parametrize(
    ("trumps", "played", "winner", "why"),
    [
        ("S", "JS 5S", "5S", Why.FIVE),
        ("S", "JK JS", "JS", Why.JACK),
        ("H", "AH JK", "JK", Why.JOKER),
        ("S", "AS AH", "AH", Why.HEART_ACE),
        ("C", "KH AH", "AH", Why.HEART_ACE),
        ("D", "KD AD", "AD", Why.TRUMP_ACE),
        ("C", "KH 10C", "10C", Why.TRUMP),
        ("C", "2D KH", "2D", Why.OFF_SUIT),
        ("C", "AD 2D", "2D", Why.DIAMOND_ACE),
        ("H", "AC JC", "JC", Why.BLACK_ACE),
        ("H", "2C AC", "AC", Why.BLACK_ACE),
        ("H", "9S 5S", "5S", Why.LOW_IN_BLACK),
        ("S", "10S 2S", "2S", Why.LOW_IN_BLACK),
        ("S", "5H 9H", "9H", Why.HIGH_IN_RED),
        ("S", "JH QH", "QH", Why.COURT),
    ],
)
def test_the_answer_and_its_reason(trumps, played, winner, why):
    question = Question(Suit(trumps), cards(played))
    assert (question.winner, *question.reasons().values()) == (winner, why)


def test_each_loser_is_explained():
    assert Question(Suit.HEARTS, cards("9S KD 3S")).explained(Words()) == [
        "Low in black: 3♠ beats 9♠.",
        "K♦ is neither a trump nor of the suit led, so it cannot win.",
    ]


def test_the_questions_favour_what_surprises():
    drill, reasons = Drill(Random(1)), Counter()
    for _ in range(200):
        drill.ask()
        reasons.update(drill.question.reasons().values())
    assert set(reasons) == set(Why)
    assert reasons[Why.LOW_IN_BLACK] > 3 * reasons[Why.HIGH_IN_RED]
    assert min(reasons[Why.FIVE], reasons[Why.HEART_ACE]) > reasons[Why.COURT]


def test_a_miss_ends_the_streak_and_cannot_be_taken_back():
    drill = Drill(Random(1))
    for _ in range(3):
        drill.pick(drill.question.winner)
        drill.ask()
    drill.pick(next(iter(drill.question.reasons())))
    drill.pick(drill.question.winner)
    assert (drill.streak, drill.best_streak) == (0, 3)
