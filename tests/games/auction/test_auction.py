"""The auction, the kitty and the draw. The last seat deals."""

import pytest

from forty_tui import Game, IllegalMove
from forty_tui.games.auction.events import AllPassed, Discard, NameTrumps, TookKitty
from forty_tui.games.cards import cards
from forty_tui.games.forty_five.events import TurnedUp
from forty_tui.games.reasons import NotHeld, Refused
from forty_tui.games.tricks.events import NotNow
from tests.stacking import happened, one_ten, play

HANDS = ("AS 2S 3S 4S 6S", "2H 3H 4H 6H 7H", "2C 3C 4C 6C 7C")
KITTY = "2D 3D 4D 6D 7D"


def auction(calls):
    return play(one_ten(*HANDS, stock=f"{KITTY} KS KH KC KD"), calls)


def refusal(match, move):
    with pytest.raises(Refused) as refused:
        match.play(move)
    return refused.value.reason


@pytest.mark.parametrize(
    ("calls", "seat", "open_to_it"),
    [
        ("pass", 1, "pass, bid 15, bid 20, bid 25, bid 30"),
        ("bid 20", 1, "pass, bid 25, bid 30"),
        ("bid jink", 1, "pass"),
        ("pass, pass", 2, "pass, bid 15, bid 20, bid 25, bid 30"),
        ("bid 20, pass", 2, "pass, hold, bid 25, bid 30"),
        ("bid 30, pass", 2, "pass, hold"),
        ("bid 15, pass, hold", 0, "pass, bid 20, bid 25, bid 30"),
        ("bid 15, bid 20, hold", 1, "pass, bid 25, bid 30"),
        ("bid 15, pass, hold, bid 20", 2, "pass, hold"),
        ("bid 15, pass, hold, bid 20, hold", 0, "pass, bid 25, bid 30"),
    ],
)
def test_who_speaks_next_and_what_they_may_say(calls, seat, open_to_it):
    match = auction(calls)
    assert (match.turn, ", ".join(match.view(seat).legal_moves)) == (seat, open_to_it)


@pytest.mark.parametrize(
    ("calls", "bidder", "bid"),
    [
        ("bid 15, pass, pass", 0, 15),
        ("bid 15, bid 25, pass", 1, 25),
        ("pass, pass, bid 15", 2, 15),
        ("bid 15, pass, bid 20", 2, 20),
        ("bid 15, pass, hold, pass", 2, 15),
        ("bid 15, pass, hold, bid 20, pass", 0, 20),
        ("bid 15, pass, hold, bid 20, hold, pass", 2, 20),
        ("bid 30, pass, hold", 2, 30),
        ("bid 15, pass, hold, bid 30, hold", 2, 30),
    ],
)
def test_the_winner_takes_the_kitty_unseen_and_names_trumps(calls, bidder, bid):
    match = auction(calls)
    assert happened(match, TookKitty, (bidder + 1) % 3) == [TookKitty(bidder, bid, None)]
    assert set(match.view(bidder).hand) == set(cards(f"{HANDS[bidder]} {KITTY}"))
    assert (match.turn, match.view(bidder).asked) == (bidder, NameTrumps())


def test_if_all_pass_the_next_player_deals():
    match = auction("pass, pass, pass")
    assert happened(match, AllPassed) and match.decks_dealt == 2
    assert (match.state.dealer, match.turn, match.state.scores) == (0, 1, (0, 0, 0))


@pytest.mark.parametrize("call", ["bid 10", "bid 17", "bid 35", "hold", "trump S", "discard"])
def test_a_wrong_call_is_told_the_right_ones(call):
    with pytest.raises(IllegalMove, match="pass, bid 15, bid 20, bid 25, bid 30"):
        Game("110", seed=1).play(call)


def test_the_draw_goes_from_the_dealers_left_and_the_lead_from_the_bidders():
    match = auction("pass, bid 15, pass, trump ♠")
    play(match, "discard 3s 2s")
    assert set(match.view(0).hand) == set(cards("AS 4S 6S KS KH"))
    assert refusal(match, "discard 2H 3H 4H 6H") == Discard(5, 10)
    assert refusal(match, "discard AS") == NotHeld("AS")
    play(match, f"discard 2H {KITTY}, discard")
    assert set(match.view(1).hand) == set(cards("3H 4H 6H 7H KC"))
    assert match.turn == 2
    assert [(draw.count, draw.cards) for draw in match.view(2).draws] == [
        (2, None),
        (1, None),
        (0, ()),
    ]


def test_a_card_is_not_discarded_twice():
    assert refusal(auction("pass, bid 15, pass, trump S"), "discard 2S 2S") == Discard(0, 5)


def test_nothing_is_turned_up_and_the_ace_does_not_rob():
    match = auction(f"pass, pass, bid 15, trump S, discard, discard, discard {KITTY}")
    assert set(match.view(0).legal_moves) == set(cards(HANDS[0]))
    assert not happened(match, TurnedUp)
    assert refusal(match, "pass") == NotNow("pass")


@pytest.mark.parametrize(("players", "kept"), [(2, 0), (3, 0), (4, 0), (5, 1), (6, 2)])
def test_the_stock_lasts_though_everyone_draws_all_that_they_may(players, kept):
    match = play(one_ten(*[""] * players), "bid 15, " + "pass, " * (players - 1) + "trump S")
    for seat in range(players):
        match.play(max(match.view(seat).legal_moves, key=lambda move: len(move.split())))
    assert [draw.count for draw in match.state.draws] == [5 - kept] * players
    assert match.state.hand_sizes == (5,) * players
