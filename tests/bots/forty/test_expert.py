from dataclasses import replace

import numpy as np
import pytest

from forty_tui.bots.forty import kernel, styles, value
from forty_tui.bots.forty.expert import rate
from forty_tui.bots.forty.guesses import guess
from forty_tui.bots.forty.heuristics import beginner
from forty_tui.bots.forty.network import fitted_for
from forty_tui.games.cards import Card, cards
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.throws import DECK, Throw
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty, forty_position, play


def choices(match):
    view = match.view(match.turn)
    return {rate(view, seed, effort).choice for seed in range(3) for effort in (0.1, 1)}


def guesses(match):
    return guess(match.view(match.turn), 300, np.random.default_rng(0))


def copies_of(card, hands):
    return kernel.size(hands & kernel.OF_RANK[kernel.rank_of(Card(card))])


def with_only_unseen(match, unseen):
    """The last deal, with every other card long gone."""
    state = match.state
    live = (*state.hands[0], *cards(unseen))
    throws = tuple(Throw(0, card) for card in DECK if card not in live)
    match.state = replace(state, throws=throws, deal=4)
    return match


def test_the_winning_fall_is_taken_before_a_long_run():
    match = forty_position("AC 2C 3C 4C KC", "AH KH", last="KC", rival="7S", scores=(38, 0))
    assert choices(match) == {"KHxKC"}
    assert rate(match.view(0), 0).chances["KHxKC"] == 1


def test_a_rank_that_is_sure_to_be_fallen_on_is_kept_back():
    match = forty_position("2C", "JH QH", rival="QS 5S", piles=(17, 18), stock=False)
    assert choices(with_only_unseen(match, "QS 5S")) == {"JH"}


def test_but_not_if_the_other_card_would_then_go_in_the_run():
    match = forty_position("2C", "QH KH", rival="QS 5S", piles=(17, 18), stock=False)
    assert choices(with_only_unseen(match, "QS 5S")) == {"QH"}


def test_a_rivals_round_is_in_every_guess_and_no_other_seat_has_one():
    match = forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H", "AC 2C 3C 4C 5C", "KS KH KC 6S 7S", players=4)
    most = kernel.size(guesses(match).positions.hands[..., None] & kernel.OF_RANK).max(axis=2)
    assert (most[3] == 3).all() and (most[:3] < 3).all()


def test_the_last_card_of_a_rivals_round_is_not_fed():
    # The rival has shown two kings, so its round is either the kings or all three of its cards.
    match = play(forty("AS 3S KD 6S QS", "KS KH KC 2H 7H"), "AS, KS, 3S, KH")
    hands = guesses(match).positions.hands[1]
    with_king = copies_of("KC", hands) == 1
    three_alike = (kernel.size(hands[:, None] & kernel.OF_RANK) == 3).any(axis=1)
    assert (with_king | three_alike).all() and with_king.mean() > 0.7
    values = rate(match.view(0), 0)
    assert values.choice != "KD" and min(values.chances, key=values.chances.get) == "KD"


def test_a_fall_not_taken_was_probably_not_there():
    match = play(forty("QS 2S 3S 4S 5S", "AH 2H 3H 6H 7H"), "QS, 7H")
    hands = guesses(match).positions.hands[1]
    assert copies_of("QH", hands).mean() < copies_of("KH", hands).mean() / 10


def test_a_beginner_is_known_by_its_throws():
    shares = []
    for seed in range(8):
        match = Match(set_up("forty", seed=seed))
        for _ in range(34):
            match.play(beginner(match.view(match.turn))[0])
        kinds = styles.STYLES.T[guesses(match).styles[1]]
        shares.append((kinds == styles.BEGINNER).all(axis=1).mean())
    assert np.mean(shares) > 0.7


@pytest.mark.parametrize(("preset", "rank"), [("classic", "5"), ("quito", "6")])
def test_on_38_in_quito_only_the_fall_wins(preset, rank):
    match = forty_position(
        "AC 4C 6C", "5H 6H", last="6C", rival="7S", preset=preset, scores=(38, 30)
    )
    assert {move[0] for move in choices(match)} == {rank}


@pytest.mark.parametrize(("preset", "moves"), [("classic", {"KHxKC"}), ("quito", {"3H", "5H"})])
def test_on_38_in_quito_a_clearing_is_passed_up_to_play_for_the_fall(preset, moves):
    # One of the rival's kings must take the king on the table, and the other can be fallen on.
    match = forty_position("KC", "3H 5H KH", rival="KS KD", preset=preset, scores=(38, 20))
    values = rate(with_only_unseen(match, "KS KD").view(0), 0)
    assert values.choice in moves and values.chances[values.choice] == 1


def test_a_forced_move_is_rated_too():
    values = rate(forty_position("2C", "QH", scores=(30, 4)).view(0), 0)
    assert values.choice == "QH" and values.noise == {"QH": 0}
    assert 0.85 < values.chances["QH"] < 1


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("preset", ["classic", "quito"])
def test_values_repeat_and_cover_every_move(players, preset):
    options = {"games_to_win": 1}
    match = Match(set_up("forty", players=players, preset=preset, options=options, seed=1))
    while not match.finished:
        view = match.view(match.turn)
        values = rate(view, 5, 0.02)
        assert values == rate(view, 5, 0.02) and tuple(values.chances) == view.legal_moves
        assert all(0 <= chance <= 1 for chance in values.chances.values())
        assert values.noise[values.choice] == 0
        match.play(values.choice)


@pytest.mark.parametrize("players", [2, 4])
def test_every_tanto_adds_to_the_chance_and_the_dealer_has_the_edge(players):
    scores = np.array([range(0, 40, 2), [20] * 20])
    chances = value.chance(
        FortyOptions(), fitted_for(players).value, value.new_pack(scores, players), 1
    )
    assert (np.diff(chances) > 0).all() and chances[0] < 0.25 < chances[10] < 0.5 < chances[15]
