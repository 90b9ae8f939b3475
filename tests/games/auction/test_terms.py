"""A made-up game that differs from 110 in every term. The last seat deals."""

import json
from dataclasses import replace

import pytest

from forty_tui import make_bot
from forty_tui.bots.auction import fit
from forty_tui.bots.levels import rate
from forty_tui.games.auction.events import BidSettled, Discard, TookKitty
from forty_tui.games.auction.rules import AuctionRules
from forty_tui.games.auction.terms import Terms
from forty_tui.games.cards import cards, pack
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.rulebook.book import _text
from forty_tui.storage.format import Occupant
from forty_tui.words.advice import hint
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words
from scripts.fit_auction import fit_swing, fit_thresholds
from tests.stacking import forty_five, happened, play


class MadeUp(AuctionRules):
    name = title = about = "made-up"
    aliases = ()
    deck = pack()
    target = 90

    def terms(self, players, options):
        return Terms(
            kitty=2,
            dealer_may_hold=False,
            dealer_is_bagged=True,
            trumps_before_kitty=True,
            least_kept=2,
            bidder_leads=True,
            top_bid_is_jink=False,
            top_bid_scores=30,
        )


@pytest.fixture(autouse=True)
def registered(monkeypatch, tmp_path):
    numbers = {players: {"thresholds": [7, 11, 17, 21], "swing": 4} for players in MadeUp.sides}
    (tmp_path / "made-up.json").write_text(json.dumps(numbers))
    monkeypatch.setattr(fit, "FITTED", tmp_path)
    monkeypatch.setitem(GAMES, "made-up", MadeUp())


def after(moves, hands=("2D 3D 4D 6D 7D", "KD QD JD 10D 9D")):
    return play(forty_five(*hands, turned="6H 7H", game="made-up"), moves)


def narrator(match):
    return narrator_for(Words(), match.rules, [Occupant(bot="beginner")] * match.setup.players, 1)


@pytest.mark.parametrize(
    ("calls", "open_to_it"), [("bid 20", ("pass", "bid 25", "bid 30")), ("pass", ("bid 15",))]
)
def test_the_dealer_may_not_hold_and_is_bagged(calls, open_to_it):
    match = after(calls)
    assert match.view(1).legal_moves == open_to_it
    assert ("bagged" in narrator(match).request(match.view(1))) == (calls == "pass")


def test_trumps_are_named_before_the_kitty_and_the_bidder_leads():
    match = after("pass, bid 15")
    assert len(match.view(1).hand) == 5
    assert narrator(match).request(match.view(1)) == "Name trumps, and then take the kitty"
    play(match, "trump S, discard")
    assert happened(match, TookKitty, 1) == [TookKitty(1, 15, cards("6H 7H"))]
    assert happened(match, TookKitty, 0) == [TookKitty(1, 15, None)]
    assert match.view(1).asked == Discard(2, 5)
    assert play(match, "discard 6H 7H").turn == 1


@pytest.mark.parametrize(("trumps", "gain"), [("D", 30), ("S", -30)])
def test_a_bid_of_30_needs_all_30_and_scores_30(trumps, gain):
    match = after(f"bid 15, bid 30, trump {trumps}, discard, discard 6H 7H")
    play(match, "KD, 2D, QD, 3D, JD, 4D, 10D, 6D, 9D, 7D")
    assert happened(match, BidSettled)[0].gains == (0, gain)


def test_nothing_is_called_a_jink():
    match = after("bid 15")
    view, voice = match.view(1), narrator(match)
    assert voice.move(view, "bid 30") == "bid 30"
    assert voice.preview_move(view, "bid 30") == "Take 30 or more, or lose 30"
    with pytest.raises(Refused):
        match.play("bid jink")


@pytest.mark.parametrize(("jink", "needed"), [(True, "five tricks"), (False, "30 points")])
def test_a_top_bid_that_scores_more_says_what_makes_it(jink, needed):
    match = after("bid 15")
    view = match.view(1)
    view = replace(view, terms=replace(view.terms, top_bid_is_jink=jink, top_bid_scores=60))
    assert narrator(match).preview_move(view, "bid 30") == f"Take all {needed} for 60, or lose 30"


def test_the_shared_pages_follow_the_terms():
    glossary, leading = (_text(MadeUp(), topic, Words()) for topic in ("glossary", "play"))
    assert "**Kitty**: two cards" in glossary
    assert "**Hold**" not in glossary and "highest bid" not in glossary
    assert "The winning bidder leads first" in " ".join(leading.split())


@pytest.mark.parametrize("players", MadeUp.sides)
def test_every_level_plays_it_and_the_coach_explains_it(players):
    match = Match(set_up("made-up", players=players, seed=players))
    while match.turn is not None and match.state.hand_number < 3:
        view = match.view(match.turn)
        moves = [make_bot(level, 0).choose(view) for level in ("beginner", "regular")]
        moves.append((values := rate(view, 0, 0.05)).choice)
        assert set(moves) <= set(view.legal_moves)
        assert hint(narrator(match), view, values).text.endswith(".")
        match.play(moves[len(match.moves) % 3])


def test_its_numbers_can_be_fitted():
    thresholds = fit_thresholds("made-up", 2, deals=1500)
    assert thresholds == sorted(thresholds) and thresholds[0] < 12 < thresholds[-1]
    assert 2 <= fit_swing("made-up", 2, games=5) < 10
