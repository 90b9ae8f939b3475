from dataclasses import replace

import pytest

from forty_tui.games.events import Dealt
from forty_tui.games.forty.events import Counted, DogsEarned, FourOfAKind, RoundCalled
from forty_tui.games.forty.scoring import count_before_rounding, count_points
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty, forty_position, happened, play, play_at_random

PLAIN = "AS 2S 3S 4S 5S"
KINGS, QUEENS = "KS KH KC 2H 3H", "QS QH QC 2C 3C"


@pytest.mark.parametrize("dealer", range(4))
def test_five_cards_go_to_each_in_one_batch_from_the_seat_after_the_dealer(dealer):
    match = Match(set_up("forty", players=4, dealer=dealer, seed=1))
    assert (match.turn, match.view(0).table) == ((dealer + 1) % 4, ())
    for n in range(4):
        assert set(match.view((dealer + 1 + n) % 4).hand) == set(match.decks[0][5 * n :][:5])


@pytest.mark.parametrize(("players", "deals"), [(2, 4), (4, 2)])
def test_the_last_seat_deals_a_whole_pack_and_then_the_deal_moves_on(players, deals):
    match = play_at_random(Match(set_up("forty", players=players, seed=1)), moves=40)
    first_pack = [Dealt(players - 1, number + 1) for number in range(deals)]
    assert happened(match, Dealt) == [*first_pack, Dealt(0, 1)]
    view = match.view(0)
    assert (view.turn, view.table, view.piles, match.decks_dealt) == (1, (), ((), ()), 2)


def test_a_round_scores_two_and_only_its_holder_learns_the_rank():
    match = forty(PLAIN, KINGS)
    assert match.state.scores == (0, 2)
    assert happened(match, RoundCalled, seat=1) == [RoundCalled(1, "K", 2)]
    assert happened(match, RoundCalled, seat=0) == [RoundCalled(1, None, 2)]
    assert happened(match, RoundCalled) == [RoundCalled(1, None, 2)]


def test_partners_each_score_a_round_and_keep_its_rank_from_each_other():
    match = forty(KINGS, PLAIN, QUEENS, "AD 2D 3D 4D 5D", players=4)
    assert match.state.scores == (4, 0)
    assert [called.rank for called in happened(match, RoundCalled, seat=0)] == ["K", None]


@pytest.mark.parametrize(("dealer", "scores"), [(1, (40, 38)), (0, (38, 40))])
def test_rounds_are_scored_in_playing_order(dealer, scores):
    match = forty(KINGS, QUEENS, scores=(38, 38), dealer=dealer)
    assert (match.state.scores, match.state.winner, match.turn) == (scores, 1 - dealer, None)


def test_four_of_a_kind_wins_before_any_round():
    match = forty(KINGS, "7S 7H 7C 7D AS", scores=(38, 0))
    assert (match.state.winner, match.state.scores, match.state.games_won) == (1, (38, 0), (0, 1))
    assert happened(match, FourOfAKind) == [FourOfAKind(1, "7")]


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_first_four_of_a_kind_in_playing_order_wins(dealer):
    assert forty("6S 6H 6C 6D AH", "7S 7H 7C 7D AS", dealer=dealer).state.winner == 1 - dealer


def test_the_game_ends_in_the_middle_of_a_deal():
    match = play(forty(PLAIN, "AH 2H 3H 4H 5H", scores=(38, 38)), "AS, AH")
    assert (match.state.winner, match.state.scores, match.turn) == (1, (38, 42), None)


def test_five_tantos_are_changed_for_a_dog():
    match = play(forty_position("6C", "6H", last="6C", scores=(18, 8)), "6H")
    assert (match.view(0).dogs, match.view(0).tantos) == ((2, 0), (1, 4))
    assert happened(match, DogsEarned) == [DogsEarned(0, 1)]


@pytest.mark.parametrize(
    ("cards", "before_rounding", "points"),
    [
        *[(0, 0, 0), (19, 0, 0), (20, 6, 6), (21, 7, 8), (22, 8, 8), (23, 9, 10)],
        *[(24, 10, 10), (25, 11, 12), (26, 12, 12), (39, 25, 26), (40, 26, 26)],
    ],
)
def test_the_count_table(cards, before_rounding, points):
    assert (count_before_rounding(cards), count_points(cards)) == (before_rounding, points)


def last_throw(table, piles, **setup):
    return play(forty_position(table, "KH", rival="", piles=piles, stock=False, **setup), "KH")


def test_cards_left_on_the_table_belong_to_nobody():
    (counted,) = happened(last_throw("2C 4C KC", (17, 19)), Counted)
    assert [(pile.cards, pile.points) for pile in counted.piles] == [(19, 0), (19, 0)]
    assert counted.left == ("2C", "4C")


def test_the_count_is_added_to_the_score():
    (counted,) = happened(last_throw("2C", (17, 21), scores=(4, 10)), Counted)
    assert [pile.score for pile in counted.piles] == [4, 18]


@pytest.mark.parametrize(
    ("before", "dealer", "after", "winner"),
    [
        ((0, 10), 1, (8, 16), None),
        ((32, 30), 0, (40, 36), 0),
        ((32, 36), 1, (40, 42), 1),
        ((34, 34), 0, (42, 40), 0),
        ((32, 34), 1, (40, 40), 0),
        ((32, 34), 0, (40, 40), 1),
    ],
)
def test_twenty_cards_each(before, dealer, after, winner):
    # The last throw clears the table, for 2, and then each side counts 6.
    match = forty_position("KC", "KH", rival="", piles=(18, 20), stock=False, scores=before)
    match.state = replace(match.state, dealer=dealer)
    (counted,) = happened(play(match, "KH"), Counted)
    assert (tuple(pile.score for pile in counted.piles), match.state.winner) == (after, winner)


def test_a_win_on_the_last_throw_comes_before_the_count():
    match = last_throw("KC", (0, 38), scores=(38, 38))
    assert (match.state.winner, happened(match, Counted)) == (0, [])


def test_no_frame_shows_five_tantos():
    match = play_at_random(forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H"))
    views = [frame.view for frame in match.frames(0)]
    assert max(max(view.tantos) for view in views) == 4
    assert sum(event.dogs for event in happened(match, DogsEarned)) == sum(views[-1].dogs)
