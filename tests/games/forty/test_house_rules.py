"""Each house rule beside the classic one, so that a rule that is ignored fails its case."""

import pytest

from forty_tui.games.forty.events import Counted, RoundCalled
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from tests.stacking import forty, forty_deck, forty_position, happened, play

ROUND, NO_ROUND = "5S 5H 5C KS QS", "5D 2H 3H 4H JH"
THIRTY, THIRTY_EIGHT = {"thirty_limit": True}, {"thirty_eight": True}
DEALING = {"two_for_dealing": True}


def test_the_presets():
    assert (
        set_up("forty").options
        == set_up("forty", preset="classic").options
        == FortyOptions(
            two_card_sums=False,
            fall_and_clearing=4,
            round_points=2,
            fall_on_round=0,
            thirty_limit=False,
            thirty_eight=False,
            two_for_dealing=False,
            falla=False,
            games_to_win=1,
        )
    )
    assert set_up("forty", preset="quito").options == FortyOptions(
        two_card_sums=True,
        fall_and_clearing=2,
        round_points=2,
        fall_on_round=2,
        thirty_limit=True,
        thirty_eight=True,
        two_for_dealing=True,
        falla=True,
        games_to_win=2,
    )


@pytest.mark.parametrize(
    ("two_cards", "moves"), [(False, {"7Hx3C+4C", "7HxAC+2C+4C"}), (True, {"7Hx3C+4C"})]
)
def test_two_card_sums(two_cards, moves):
    match = forty_position("AC 2C 3C 4C", "7H", options={"two_card_sums": two_cards})
    assert set(match.view(0).legal_moves) == moves


@pytest.mark.parametrize(
    ("options", "score", "table", "last", "points"),
    [
        ({}, 0, "6C", "6C", 4),
        ({"fall_and_clearing": 2}, 0, "6C", "6C", 2),
        (THIRTY, 30, "6C", "6C", 4),
        ({}, 38, "6C", None, 2),
        (THIRTY_EIGHT, 38, "6C", None, 0),
        (THIRTY_EIGHT, 38, "2C 6C", "6C", 2),
        (THIRTY_EIGHT, 38, "6C", "6C", 2),
        (THIRTY_EIGHT, 36, "6C", "6C", 4),
    ],
)
def test_falls_and_clearings(options, score, table, last, points):
    match = forty_position(table, "6H", last=last, options=options, scores=(score, 0))
    assert match.view(0).choices[0].points == points
    assert play(match, "6H").state.scores == (score + points, 0)
    assert (match.state.winner == 0) == (score + points >= 40)


@pytest.mark.parametrize(
    ("options", "score", "points"),
    [
        ({}, 30, 2),
        ({"round_points": 4}, 0, 4),
        (THIRTY, 28, 2),
        (THIRTY, 30, 0),
        (THIRTY_EIGHT, 36, 2),
        (THIRTY_EIGHT, 38, 0),
    ],
)
def test_a_round_is_called_whatever_it_scores(options, score, points):
    match = forty(ROUND, NO_ROUND, options=options, scores=(score, 0))
    assert happened(match, RoundCalled) == [RoundCalled(0, None, points)]
    assert match.state.scores == (score + points, 0)


def test_one_partners_round_can_bar_the_others():
    hands = ROUND, NO_ROUND, "6S 6H 6C KH QH", "AS 2S 3S 4S JS"
    match = forty(*hands, players=4, options=THIRTY, scores=(28, 0))
    assert [call.points for call in happened(match, RoundCalled)] == [2, 0]


def test_four_of_a_kind_wins_even_on_38():
    match = forty("5S 5H 5C 5D KS", "AS 2S 3S 4S JS", options=THIRTY_EIGHT, scores=(38, 0))
    assert match.state.winner == 0


@pytest.mark.parametrize(
    ("options", "scores", "points"),
    [
        ({"fall_on_round": 0}, (0, 0), 4),
        ({"fall_on_round": 2}, (0, 0), 6),
        ({}, (0, 0), 14),
        (THIRTY, (30, 0), 14),
        (THIRTY, (0, 28), 14),
        (THIRTY, (0, 30), 4),
        (THIRTY_EIGHT, (0, 38), 2),
    ],
)
def test_a_fall_and_clearing_on_a_round(options, scores, points):
    match = forty(ROUND, NO_ROUND, options={"fall_on_round": 10, **options}, scores=scores)
    assert play(match, "5S, 5D").state.scores[1] == scores[1] + points


@pytest.mark.parametrize(
    ("hands", "moves", "scores"),
    [
        ((ROUND, "KD 2H 3H 4H JH"), "KS, KD", (2, 4)),
        ((ROUND, NO_ROUND), "5S, JH, KS, 5D", (2, 0)),
        ((ROUND, NO_ROUND), "KS, 5D, 5S", (4, 0)),
    ],
    ids=["another rank", "no fall", "with your own round"],
)
def test_what_is_no_fall_on_a_round(hands, moves, scores):
    assert play(forty(*hands, options={"fall_on_round": 10}), moves).state.scores == scores


def test_a_round_of_the_deal_before_is_forgotten():
    deck = forty_deck("KS KH KC AS 2S", "3S 4S 6S 7S JS", "KD QS QH AH 2H", "3H 4H 6H 7H JH")
    match = Match(set_up("forty", options={"fall_on_round": 10}), [deck])
    while match.state.deal == 1:
        assert match.state.rounds == ((0, "K"),)
        match.play(match.view(match.turn).legal_moves[0])
    assert match.state.rounds == ()


def test_a_preview_does_not_give_away_the_rank_of_a_round():
    on_it, off_it = (
        play(forty(hand, NO_ROUND, options={"fall_on_round": 10}), "5S")
        for hand in (ROUND, "5S KS KH KC QS")
    )
    assert on_it.frames(1) == off_it.frames(1)
    assert (play(on_it, "5D").state.scores[1], play(off_it, "5D").state.scores[1]) == (14, 4)


@pytest.mark.parametrize(
    ("options", "scores", "piles", "points"),
    [
        ({}, (0, 0), (19, 19), (0, 0)),
        (DEALING, (0, 0), (19, 19), (2, 0)),
        ({}, (0, 0), (17, 19), (0, 0)),
        (DEALING, (0, 0), (17, 19), (0, 2)),
        (DEALING, (0, 0), (18, 20), (0, 6)),
        ({}, (0, 0), (22, 0), (8, 0)),
        ({"falla": True}, (0, 0), (22, 0), (10, 0)),
        ({"falla": True}, (0, 0), (22, 2), (8, 0)),
        ({"falla": True, **DEALING}, (0, 0), (18, 0), (4, 0)),
        (THIRTY, (28, 0), (22, 2), (8, 0)),
        ({"falla": True, **THIRTY}, (30, 0), (22, 0), (0, 0)),
        ({**DEALING, **THIRTY}, (30, 0), (19, 19), (0, 0)),
        (THIRTY_EIGHT, (36, 0), (22, 2), (8, 0)),
        (THIRTY_EIGHT, (38, 0), (22, 2), (0, 0)),
    ],
)
def test_the_count_when_side_0_deals_next(options, scores, piles, points):
    match = forty_position(
        "", "QH", rival="", piles=piles, stock=False, options=options, scores=scores
    )
    (count,) = happened(play(match, "QH"), Counted)
    assert tuple(pile.points for pile in count.piles) == points


@pytest.mark.parametrize(("options", "scores"), [({}, (8, 6)), (DEALING, (4, 0))])
def test_twenty_all_after_a_last_clearing(options, scores):
    match = forty_position("QC", "QH", rival="", piles=(18, 20), stock=False, options=options)
    (count,) = happened(play(match, "QH"), Counted)
    assert tuple(pile.score for pile in count.piles) == scores
