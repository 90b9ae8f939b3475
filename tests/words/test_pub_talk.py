"""The talk at a Forty Five table: when it comes, that it is true, and that it cannot signal."""

import re
from dataclasses import replace
from random import Random

import pytest

from forty_tui.games.events import Turn
from forty_tui.games.forty_five.view import view_of
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.events import HandEnded
from forty_tui.storage.format import Occupant
from forty_tui.table.seating import seat_bots
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words
from tests.stacking import forty_five, happened, play, play_at_random

TABLES = [
    ("forty-five", 6, {}),
    ("forty-five", 6, {"penalties": True, "offer_cut": True}),
    ("forty-five", 3, {}),
    ("forty-five", 2, {}),
    ("twenty-five", 5, {}),
]
each_table = pytest.mark.parametrize(("game", "players", "options"), TABLES)


def narrator(match, seat=0, people=(0,), language="en"):
    sitting = {each: Occupant(person=f"person-{each}") for each in people}
    seats = seat_bots(match.setup, sitting, "beginner")
    return narrator_for(Words(language), match.rules, seats, seat)


def said_now(match, people=(0,)):
    return [(line.seat, line.text.strip("“”")) for line in remarks(match, people)[-1]]


def remarks(match, people=(0,)):
    return [narrator(match, people=people).remarks(*frame) for frame in match.frames(0)]


def games(game, players, options, count=6):
    for seed in range(count):
        setup = set_up(game, players=players, options=options, seed=seed)
        yield play_at_random(Match(setup), seed, offending=0.05)


def six(*hands, **setup):
    return forty_five(*hands, "AS", turned="9S", **setup)


def test_a_buried_lead_is_asked_for_and_a_rival_answers():
    hands = "2H 3H 4H 6H 7H", "2D 8D 9D 10D JD", "3D QD KD AD 5D", "4D 2S 3S 4S 5S"
    match = forty_five(*hands, "6D 6S 7S 8S 9S", "7D 10S JS QS KS", turned="9C")
    play(match, "2H, 2D, 3D, 4D, 6D")
    assert said_now(match) == [(5, "What was led?"), (1, "Heart led, clubs up")]
    assert said_now(match, people=(0, 5)) == []


@pytest.mark.parametrize(
    ("third", "scores", "said"),
    [("4D", None, [(4, "Stick him!")]), ("4S", None, []), ("4D", (10, 0, 0), [])],
)
def test_the_third_side_calls_to_stick_a_dealer_whose_trick_would_come_cheap(third, scores, said):
    match = six("2D", "3D", "4D 4S", "", "", scores=scores)
    assert said_now(play(match, f"2D, 3D, {third}")) == said


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ((10, 40, 20), [(2, "Forty on board!")]),
        ((10, 35, 20), [(2, "Watch the high man!")]),
        ((35, 35, 20), []),
        ((10, 30, 20), []),
    ],
)
def test_a_rival_warns_of_the_side_that_is_nearly_home(scores, said):
    assert said_now(six("", "", "", "", "", scores=scores)) == said


def test_a_jink_is_seen_coming_and_then_no_count_is_called():
    match = forty_five("5S JS KS QS 2S", "2D 3D 4D 6D 7D", turned="9S")
    play(match, "5S, 2D, JS, 3D, KS, 4D")
    assert said_now(match) == []
    assert said_now(play(match, "QS, 6D")) == [(1, "There's a jink on!")]
    [ended], voice = happened(play(match, "2S, 7D"), HandEnded), narrator(match)
    assert (voice.log(ended), voice.last_word(ended)) == ([], "")


def test_no_count_is_called_once_twenty_five_is_won():
    for match in games("twenty-five", 5, {}):
        *earlier, last = map(narrator(match).last_word, happened(match, HandEnded))
        assert all(earlier) and not last


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("What was led?", "Diamond led, spades up"),
        ("What's the count?", "Thirty, two halves"),
        ("Watch the high man!", "That's yourself"),
        ("Forty on board!", "Count them again"),
        ("There's a jink on!", "No sign of one"),
    ],
)
def test_a_rival_answers_a_call_by_the_facts(call, answer):
    match = play(six("2D", "", "", "", "", scores=(30, 15, 15)), "2D")
    assert narrator(match).answer(call, match.view(0), 1) == (1, answer)


def test_a_card_that_had_to_be_played_is_called_a_renege():
    match = forty_five("2D", "3D 4C", turned="9S", options={"penalties": True})
    events = play(match, "2D, 4C").events(0)
    assert "reneges with 4♣" in [line.text for e in events for line in narrator(match).log(e)]


@each_table
def test_the_talk_is_sparing(game, players, options):
    hands = spoken = 0
    for match in games(game, players, options):
        hands += len(happened(match, HandEnded))
        spoken += sum(map(bool, remarks(match)))
    assert 0 < spoken <= 1.5 * hands


@each_table
def test_the_talk_is_the_same_whoever_holds_which_cards(game, players, options):
    """So it cannot signal: not by its words, by who speaks, or by keeping quiet."""

    def talk(state, seat):
        view, voice = view_of(state, seat), voices[seat]
        calls = voice.sayings() if seat == 0 else []
        return voice.remarks(event, view), [voice.answer(call, view, 1) for call in calls]

    random = Random(0)
    for match in games(game, players, options, count=2):
        voices = {seat: narrator(match, seat) for seat in (None, *range(players))}
        for event, state in match.steps:
            if not isinstance(event, Turn):
                continue
            held = [card for hand in state.hands for card in hand]
            unplayed = random.sample([*held, *state.stock], len(held))
            hands = tuple(tuple(unplayed.pop() for _ in hand) for hand in state.hands)
            redealt = replace(state, hands=hands)
            assert talk(redealt, 0) == talk(state, 0)
            assert talk(redealt, state.turn)[0] == talk(state, None)[0] == talk(state, 0)[0]


@pytest.mark.parametrize(("game", "players"), [("forty", 4), ("forty-five", 6), ("110", 4)])
def test_tu_has_a_capital_only_at_the_start_of_a_sentence(game, players):
    match = play_at_random(Match(set_up(game, players=players, seed=1)), moves=150)
    said = []
    for seat in (0, players - 1):
        voice = narrator(match, seat, (seat,), "es")
        said += [voice.words.against(map(voice.side_name, range(voice.sides)))]
        for event, view in match.frames(seat):
            said += [*map(voice.spell, voice.log(event)), voice.moment(event) or ""]
            said += [voice.headline(view), *voice.score_in_words(view)]
    assert any("tú" in text for text in said)
    assert not [text for text in said if re.search(r"[^.!?·] Tú\b|\b(a|de|con|para) tú\b", text)]
