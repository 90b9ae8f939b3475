import pytest

from forty_tui.games.cards import Card
from forty_tui.games.events import Won
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.format import Occupant
from forty_tui.words.narrators import narrator_for
from forty_tui.words.reasons import explain
from forty_tui.words.spoken_count import spoken_count
from forty_tui.words.translator import Words
from tests.stacking import forty, forty_five, forty_position, play, play_at_random


def narrator(match, seat=0):
    seats = [Occupant(name=f"P{n}", person="someone") for n in range(match.setup.players)]
    return narrator_for(Words(), match.rules, seats, seat)


def log(match, seat):
    return [line.text for event in match.events(seat) for line in narrator(match, seat).log(event)]


@pytest.mark.parametrize(
    ("scores", "spoken"),
    [
        ((10, 10, 10), "three tens"),
        ((15, 30, 15), "thirty, two halves"),
        ((10, 30, 20), "thirty, twenty, ten"),
        ((40, 40, 40), "three forties"),
    ],
)
def test_the_count_is_spoken_highest_first(scores, spoken):
    assert spoken_count(Words(), scores) == spoken


def test_what_was_led():
    match = play(forty_five("2H", "", turned="9S"), "2H")
    assert narrator(match).headline(match.view(0)) == "Heart led, spades up"


def test_only_the_robber_reads_the_discard():
    match = play(forty_five("AS 2H", "", turned="9S"), "rob 2H")
    assert (log(match, 0)[-1], log(match, 1)[-1]) == ("robbed 9♠ for 2♥", "robbed 9♠")


def test_the_log_of_a_fall_and_clearing():
    match = play(forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H"), "AS, AH")
    assert log(match, 0)[1:] == ["A♠", "A♥ takes A♠", "Fall and clearing! +4"]


@pytest.mark.parametrize(
    ("table", "preview"),
    [
        ("KC", "4♥ takes nothing and stays on the table"),
        ("AC 3C 5C", "4♥ takes A♣+3♣, then the run 5♣: 4 cards. Clearing! +2"),
        ("AC 3C 4C", "4♥ takes 4♣, or A♣+3♣: you choose"),
    ],
)
def test_the_preview_of_a_throw(table, preview):
    match = forty_position(table, "4H")
    assert narrator(match).preview(match.view(0), Card("4H")) == preview


@pytest.mark.parametrize(
    ("turned", "moves", "message"),
    [
        ("9S", "2D, 2H", "Diamonds were led: play a diamond or a trump."),
        ("9S", "JS, 2H", "Trumps were led, and the joker cannot be held back."),
        ("9H", "KH, 8D", "Trumps were led: play a trump."),
        ("9S", "keep", "There is nothing to rob now."),
        ("9C", "2D", "You hold the ace: first rob 9♣ or turn it down."),
        ("AS", "2H", "The dealer must take A♠: discard for it."),
    ],
)
def test_why_a_card_is_refused(turned, moves, message):
    with pytest.raises(Refused) as refused:
        play(forty_five("JS 2D KH AC 3D", "JK 8D 2H 3H 4H", turned=turned), moves)
    assert explain(Words(), refused.value.reason) == message


PUB = {"offer_cut": True, "penalties": True, "games_to_win": 2}


@pytest.mark.parametrize(
    ("name", "players", "agreed"),
    [
        *((name, count, {}) for name in GAMES for count in GAMES[name].sides),
        ("forty", 2, {"preset": "quito"}),
        ("forty", 4, {"preset": "quito"}),
        ("forty-five", 6, {"options": PUB}),
        ("twenty-five", 2, {"options": PUB}),
        ("120", 4, {"options": {"thirty_for_sixty": True}}),
    ],
)
def test_there_are_words_for_every_moment_of_a_game(name, players, agreed):
    near_the_end = {"scores": [80] * GAMES[name].sides[players]} if name in ("110", "120") else {}
    setup = set_up(name, players=players, seed=players, **agreed, **near_the_end)
    match = play_at_random(Match(setup), offending=0.2)
    for seat in (0, None):
        voice, said = narrator(match, seat), []
        for event, view in match.frames(seat):
            said += [line.text for line in voice.log(event)]
            said += [voice.headline(view), *filter(None, [voice.moment(event)])]
            if view.legal_moves:
                said += [voice.request(view), *(voice.preview(view, card) for card in view.hand)]
            for call in view.calls:
                said += [voice.choice(view, call), voice.move(view, call)]
            if isinstance(event, Won):
                said += voice.outcome(view, event.side)
        assert [text for text in said if not text or "{" in text or "None" in text] == []
