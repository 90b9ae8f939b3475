"""What the search measures, and the replies that the coach expects, held against the rules."""

from collections import defaultdict
from statistics import mean, stdev

import pytest

from forty_tui import make_bot
from forty_tui.bots.levels import rate
from forty_tui.coach import auction, forty_claims, trick_claims
from forty_tui.coach.hints import COACHES
from forty_tui.games.auction.events import BidSettled
from forty_tui.games.forty.events import Counted, Thrown
from forty_tui.games.forty.throws import LADDER
from forty_tui.games.rules import Family
from forty_tui.games.tricks.events import Played, TrickWon
from tests.coach.games import turns
from tests.coach.open_hands import run, searched
from tests.coach.reasons import EVERY_ANSWER


def throws(r):
    return [event.throw for event in r.of_kind(Thrown)]


def taker(r):
    return r.of_kind(TrickWon)[0].trick.winner.seat


def settled(r):
    return next(iter(r.of_kind(BidSettled)), BidSettled((0,) * r.view.sides, (), -1, 0, False, ()))


def of_forty(r):
    reply, later = throws(r)[1:2], throws(r)[2:]
    own = [throw for throw in later if throw.seat == r.view.seat]
    counts = [pile.points for event in r.of_kind(Counted) for pile in event.piles] or [0, 0]

    def by_rank(figure):
        return tuple(sum(figure(t) for t in own if t.card.rank == rank) for rank in LADDER)

    return {
        "fallen_on": any(throw.fall for throw in reply),
        "cleared": any(throw.clearing for throw in reply),
        "captured": any(throw.taken for throw in reply),
        "cards_captured": sum(len(throw.captured) for throw in reply),
        "scores_later": any(throw.points for throw in own),
        "rivals_score_later": any(t.points for t in later if r.view.side_of(t.seat) != r.side),
        "pile": len(r.end.piles[r.side]),
        "rival_pile": len(r.end.piles[1 - r.side]),
        "counted": counts[r.side],
        "rival_counted": counts[1 - r.side],
        "falls_with": by_rank(lambda throw: throw.fall),
        "clears_with": by_rank(lambda throw: throw.clearing),
        "takes_with": by_rank(lambda throw: len(throw.captured)),
    }


def of_tricks(r):
    view, seats, sides = r.view, range(r.view.players), range(r.view.sides)
    winners = [event.trick.winner for event in r.of_kind(TrickWon)]
    plays = r.of_kind(Played)[: view.players - len(view.trick)]
    trumpers = [play.seat for play in plays if view.is_trump(play.card)]
    figures = {
        "won": r.winner == r.side,
        "lost": r.winner not in (None, r.side),
        "takers": tuple(seat == taker(r) for seat in seats),
        "trumpers": tuple(seat in trumpers for seat in seats),
    }
    if view.family is Family.AUCTION:
        figures["made"] = settled(r).made
    if r.end.played_out:
        figures["tricks"] = tuple(sum(view.side_of(w.seat) == s for w in winners) for s in sides)
        figures["winners"] = tuple(card in [w.card for w in winners] for card in view.hand)
    if r.end.played_out and (best := r.end.best_trump):
        figures["best_trump"] = tuple(view.side_of(best.seat) == side for side in sides)
    return figures


F, T, A = forty_claims.Answer, trick_claims.Answer, auction.Answer
HAPPENS = {
    F.GAME_OVER: lambda reply, r: r.winner == r.side and len(throws(r)) == 1,
    F.NEW_DEAL: lambda reply, r: len(throws(r)) == 1,
    F.EMPTY_TABLE: lambda reply, r: throws(r)[0].clearing,
    F.FALL: lambda reply, r: throws(r)[1].fall,
    F.CLEARING: lambda reply, r: throws(r)[1].clearing,
    F.CAPTURE: lambda reply, r: bool(throws(r)[1].taken),
    F.NO_CAPTURE: lambda reply, r: not throws(r)[1].taken,
    T.OURS: lambda reply, r: taker(r) == r.view.seat,
    T.TAKER: lambda reply, r: taker(r) == reply.seat,
    A.MADE: lambda reply, r: settled(r).made,
    A.LOST: lambda reply, r: not settled(r).made,
    A.BID_STANDS: lambda reply, r: settled(r).bidder == r.view.seat,
    A.OUTBID: lambda reply, r: settled(r).bidder != r.view.seat,
}


def is_card_play(match, view):
    if view.family is Family.FORTY:
        return True
    # The kernel settles a rob that is yet to come in its own way.
    to_rob = view.family is Family.FORTY_FIVE and view.face_up and not view.tricks
    return view.playing and not (to_rob and (view.robbing or view.ace_holder is None))


def test_every_reply_is_checked():
    assert {*HAPPENS} == {*EVERY_ANSWER}


@pytest.mark.parametrize(
    ("game", "players", "preset", "seeds"),
    [
        ("forty", 2, None, 6),
        ("forty", 2, "quito", 3),
        ("forty", 4, "quito", 3),
        ("forty-five", 6, None, 3),
        ("forty-five", 3, None, 6),
        ("twenty-five", 4, None, 3),
        ("110", 3, None, 3),
        ("120", 4, None, 3),
    ],
)
def test_with_open_hands_each_measure_is_what_the_rules_make_happen(
    game, players, preset, seeds, monkeypatch
):
    for match, view in (e for seed in range(seeds) for e in turns(game, players, seed, preset)):
        if not is_card_play(match, view):
            continue
        values, runs = searched(match, monkeypatch)
        for move, r in runs.items():
            case = match.setup.seed, match.moves, move
            real = of_forty(r) if view.family is Family.FORTY else of_tricks(r)
            assert {name: getattr(values.facts[move], name) for name in real} == real, case
            reply = COACHES[view.family].answer(view, values, move)
            assert HAPPENS[reply.answer](reply, r), case
            if values.exact:
                later = iter(values.lines[move][1:])
                replayed = run(match, move, lambda _, later=later: next(later))
                assert of_forty(replayed) == real and not [*later], case


def test_with_hidden_hands_each_figure_of_an_auction_game_is_right_on_average():
    errors, bot = defaultdict(list), make_bot("regular", 0)
    for seed in range(0, 48, 3):
        for match, view in turns("120" if seed % 2 else "110", 4, seed):
            if view.tricks or view.trick[1:]:
                continue
            values = rate(view, seed, 0.1)
            moves = [*dict.fromkeys([values.choice, *values.facts])][:2]
            runs, side = [run(match, move, bot.choose) for move in moves], view.side_of(view.seat)
            gains = [settled(r).gains[side] - values.facts[r.move].gains[side] for r in runs]
            errors["gain over the other move"].append(gains[0] - gains[-1])
            # The two runs share a deal, so only one counts as a sample.
            r = runs[-1]
            if view.contract is None:
                fails = settled(r).bidder == view.seat and not settled(r).made
                errors["fails"].append(fails - values.facts[r.move].own_bid_fails)
            if reply := auction.answer(view, values, r.move):
                happened = HAPPENS[reply.answer](reply, r)
                assert happened or reply.rate is not None
                errors[reply.answer].append(happened - (reply.rate or 1))
    assert {*errors} >= {*A}
    for kind, found in errors.items():
        if len(found) >= 10:
            assert abs(mean(found)) <= 3.5 * stdev(found) / len(found) ** 0.5, kind
