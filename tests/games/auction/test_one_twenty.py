"""120, by each way in which it differs from 110. The last seat deals."""

import pytest

from forty_tui import Game, IllegalMove
from forty_tui.games.auction.events import (
    BidOrPass,
    BidSettled,
    Discard,
    NameTrumps,
    TookKitty,
    TrumpsNamed,
)
from forty_tui.games.cards import cards
from forty_tui.games.reasons import Refused
from tests.stacking import forty_five_deck, happened, one_twenty, play

HANDS = ("AS 2S 3S 4S 6S", "2H 3H 4H 6H 7H", "2C 3C 4C 6C 7C", "8D 9D 10D QD KD")
KITTY = "2D 3D 4D"
SIXTY = {"thirty_for_sixty": True}


def after(moves):
    return play(one_twenty(*HANDS, stock=f"{KITTY} KS KH KC QS"), moves)


def refusal(match, move):
    with pytest.raises(Refused) as refused:
        match.play(move)
    return refused.value.reason


def test_four_play_in_pairs_with_52_cards():
    view = Game("120", seed=1).view(0)
    assert (view.players, view.scores, len(view.deck)) == (4, (0, 0), 52)
    assert "JK" not in view.deck
    assert [len(Game("120", players=n).scores) for n in range(2, 7)] == [2, 3, 2, 5, 3]


@pytest.mark.parametrize(
    ("calls", "seat", "open_to_it"),
    [
        ("pass", 1, "pass, bid 15, bid 20, bid 25, bid 30"),
        ("pass, pass", 2, "pass, bid 15, bid 20, bid 25, bid 30"),
        ("bid 15, bid 20", 2, "pass, bid 25, bid 30"),
        ("bid 15, pass, pass", 3, "pass, bid 20, bid 25, bid 30"),
        ("pass, pass, bid 25", 3, "pass, bid 30"),
        ("bid 30, pass, pass", 3, "pass"),
        ("pass, pass, pass", 3, "bid 15"),
    ],
)
def test_who_speaks_next_and_what_they_may_say(calls, seat, open_to_it):
    match = after(calls)
    assert (match.turn, ", ".join(match.view(seat).legal_moves)) == (seat, open_to_it)


@pytest.mark.parametrize("call", ["hold", "bid 20", "bid jink"])
def test_there_is_no_hold_and_no_jink(call):
    assert refusal(after("bid 20, pass, pass"), call) == BidOrPass(("pass", "bid 25", "bid 30"))


@pytest.mark.parametrize(
    ("calls", "bidder", "bid"),
    [
        ("bid 15, pass, pass, pass", 0, 15),
        ("bid 15, bid 20, pass, pass", 1, 20),
        ("bid 15, pass, pass, bid 20", 3, 20),
        ("pass, pass, pass, bid 15", 3, 15),
    ],
)
def test_each_player_speaks_once(calls, bidder, bid):
    match = after(calls)
    view = match.view(match.turn)
    assert (view.seat, view.contract.points, view.asked) == (bidder, bid, NameTrumps())


@pytest.mark.parametrize("players", range(2, 7))
def test_a_bagged_dealer_must_bid_15(players):
    game = Game("120", players=players, dealer=0, seed=1)
    for _ in range(players - 1):
        game.play("pass")
    assert (game.turn, game.legal_moves(), game.view(1).bagged) == (0, ["bid 15"], True)
    for call in ("pass", "bid 20"):
        with pytest.raises(IllegalMove, match="You may say: bid 15"):
            game.play(call)


def test_the_bidder_names_trumps_and_then_takes_three_cards():
    match = after("pass, bid 15, pass, pass")
    assert set(match.view(1).hand) == set(cards(HANDS[1]))
    match.play("trump H")
    told = happened(match, TrumpsNamed | TookKitty, 1)
    assert told == [TrumpsNamed(1, "H"), TookKitty(1, 15, cards(KITTY))]
    assert set(match.view(1).hand) == set(cards(f"{HANDS[1]} {KITTY}"))


@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
def test_nobody_sees_the_kitty_before_trumps_and_only_the_bidder_after(seat):
    one, other = (
        play(one_twenty(*HANDS, stock=kitty), "pass, bid 15, pass, pass")
        for kitty in (KITTY, "5H JH AH")
    )
    assert one.frames(seat) == other.frames(seat)
    assert set(cards(KITTY)) <= set(one.view(seat).unseen)
    for match in (one, other):
        match.play("trump H")
    assert (one.frames(seat) == other.frames(seat)) == (seat != 1)


def test_everyone_keeps_a_card_and_the_bidder_five_at_most():
    match = after("pass, bid 15, pass, pass, trump H")
    assert refusal(match, f"discard {HANDS[0]}") == Discard(0, 4)
    match.play("discard 2S 3S 4S 6S")
    assert set(match.view(0).hand) == set(cards("AS KS KH KC QS"))
    assert refusal(match, "discard 2D 3D") == Discard(3, 7)
    assert refusal(match, f"discard {HANDS[1]} {KITTY}") == Discard(3, 7)


@pytest.mark.parametrize(("players", "kept"), [(2, 1), (3, 1), (4, 1), (5, 1), (6, 2)])
def test_the_stock_lasts_though_everyone_draws_all_that_they_may(players, kept):
    match = play(one_twenty(*[""] * players), "bid 15, " + "pass, " * (players - 1) + "trump S")
    for seat in range(players):
        match.play(max(match.view(seat).legal_moves, key=lambda move: len(move.split())))
    assert [draw.count for draw in match.state.draws] == [5 - kept] * players
    assert match.state.hand_sizes == (5,) * players


@pytest.mark.parametrize("bidder", range(4))
def test_the_draw_goes_from_the_dealers_left_and_the_bidder_leads(bidder):
    calls = ["bid 15" if seat == bidder else "pass" for seat in range(4)]
    match = after(", ".join((*calls, "trump S")))
    for seat in range(4):
        assert match.turn == seat
        match.play(f"discard {KITTY}" if seat == bidder else "discard")
    assert (match.turn, match.view(bidder).playing) == (bidder, True)


@pytest.mark.parametrize(
    ("led", "hand", "may_play"),
    [
        ("KS", "AH 2H 3H 4H 6H", "AH 2H 3H 4H 6H"),
        ("JS", "AH 2H 3H 4H 6H", "AH"),
        ("AH", "JS 2H 3H 4H 6H", "JS 2H 3H 4H 6H"),
        ("5S", "JS 2H 3H 4H 6H", "JS"),
        ("KS", "AS 2H 3H 4H 6H", "AS"),
        ("KH", "AH 2C 3C 4C 6C", "AH 2C 3C 4C 6C"),
    ],
)
def test_the_five_the_jack_and_the_ace_of_hearts_may_be_held_back(led, hand, may_play):
    match = one_twenty(f"{led} 7C 8C 9C 10C", hand, stock=KITTY)
    play(match, f"bid 15, pass, trump S, discard {KITTY}, discard, {led}")
    assert set(match.view(1).legal_moves) == set(cards(may_play))


# Each hand is in the order of play, with spades up. The name tells what the last seat takes.
THIRTY = ("2C 3C 4C 6C 7C", "5S JS AH AS KS")
FIVE_TRICKS_WITHOUT_TRUMPS = ("2H 3H 4H 6H 7H", "KH QH JH 10H 9H")
TWENTY_FIVE = ("KH 3C 4C 6C 7C", "2H 5S JS AH AS")
TWENTY = ("KH QH 4C 6C 7C", "2H 3H 5S JS AH")
FIFTEEN = ("5S KH 4H 6H 7H", "2S 2H QH JH 10H")


def hand_of(hands, bid, **setup):
    """The last seat deals and bids, and nobody draws."""
    match, rivals = one_twenty(*hands, stock=KITTY, **setup), len(hands) - 1
    opening = "pass" if bid == 15 else "bid 15"
    play(match, f"{opening}, {'pass, ' * (rivals - 1)}bid {bid}, trump S")
    play(match, f"{'discard, ' * rivals}discard {KITTY}")
    to_play = [iter(hand.split()) for hand in hands]
    for _ in range(5 * len(hands)):
        match.play(next(to_play[match.turn]))
    return match


@pytest.mark.parametrize(
    ("hands", "bid", "classic", "for_sixty"),
    [
        (FIFTEEN, 15, (15, 15), (15, 15)),
        (FIFTEEN, 20, (15, -20), (15, -20)),
        (TWENTY, 20, (10, 20), (10, 20)),
        (TWENTY_FIVE, 15, (5, 25), (5, 25)),
        (TWENTY_FIVE, 30, (5, -30), (5, -30)),
        (THIRTY, 25, (0, 30), (0, 30)),
        (THIRTY, 30, (0, 30), (0, 60)),
        (FIVE_TRICKS_WITHOUT_TRUMPS, 25, (0, 25), (0, 25)),
        (FIVE_TRICKS_WITHOUT_TRUMPS, 30, (0, -30), (0, -30)),
    ],
)
def test_the_bidder_scores_what_it_took_or_loses_the_bid(hands, bid, classic, for_sixty):
    for options, scores in (({}, classic), (SIXTY, for_sixty)):
        match = hand_of(hands, bid, options=options)
        (settled,) = happened(match, BidSettled)
        assert (settled.made, match.state.scores, match.finished) == (scores[1] > 0, scores, False)


@pytest.mark.parametrize(
    ("bid", "scores", "winner"),
    [
        (20, (105, 95), None),
        (20, (0, 100), 1),
        (20, (115, 100), 1),
        (20, (110, 95), 0),
        (25, (110, 115), 0),
    ],
    ids=["both on 115", "bidder out", "both out", "bidder short", "bid lost"],
)
def test_120_wins_and_the_bidder_goes_out_first(bid, scores, winner):
    assert hand_of(TWENTY, bid, scores=scores).state.winner == winner


@pytest.mark.parametrize(("scores", "winner"), [((115, 115, 0), 0), ((110, 115, 0), 1)])
def test_between_other_sides_the_first_there_wins(scores, winner):
    hands = ("KH 2H KC 2C 3C", "3H QH 4C QC KD", "4H 6H 8C 10C 9C")
    match = hand_of(hands, 15, scores=scores)
    assert min(match.state.scores[:2]) >= 120
    assert match.state.winner == winner


def test_a_rubber_goes_on_from_nothing_with_the_next_dealer():
    state = hand_of(TWENTY, 20, scores=(0, 100), preset="rubber").state
    assert (state.games_won, state.scores, state.dealer, state.winner) == ((0, 1), (0, 0), 0, None)


def test_a_game_saved_at_every_move_keeps_its_kitty_and_its_house_rule(tmp_path):
    deck = forty_five_deck(*THIRTY, turned=KITTY, game="120")
    game = Game("forty-fives", players=2, dealer=1, decks=[deck], options=SIXTY)
    tricks = zip(*map(str.split, reversed(THIRTY)), strict=True)
    for move in ("bid 15", "bid 30", "trump S", "discard", f"discard {KITTY}", *sum(tricks, ())):
        game.play(move)
        game.save(tmp_path / "game.json")
        saved, game = game, Game.load(tmp_path / "game.json")
        assert [game.view(seat) for seat in (0, 1)] == [saved.view(seat) for seat in (0, 1)]
    assert game.scores == (0, 60)
