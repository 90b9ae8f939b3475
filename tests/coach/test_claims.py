"""Every kind of claim, held against what the rules make of the moves that it speaks of."""

from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean, stdev

import pytest

from forty_tui import make_bot
from forty_tui.bots.auction.worth import biddable
from forty_tui.bots.levels import rate
from forty_tui.coach import auction, forty, forty_five, hints, tricks
from forty_tui.coach.advice import Claim, Ending
from forty_tui.games.auction.events import BidSettled
from forty_tui.games.forty.events import Counted, Gathered, Thrown
from forty_tui.games.forty_five.events import Jinked
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Family
from forty_tui.games.setup import set_up
from forty_tui.games.tricks.events import TrickWon
from tests.coach.open_hands import run, searched
from tests.coach.reasons import EVERY_ANSWER, EVERY_REASON

UNKNOWN = None
"""For a figure of a hand that the game's end cut short."""


def throws(r):
    return [event.throw for event in r.of_kind(Thrown)]


def reply(r, what):
    return len(throws(r)) > 1 and bool(getattr(throws(r)[1], what))


def scored_later(r, *seats_on):
    seats = [(r.view.seat + n) % r.view.players for n in seats_on]
    return any(throw.points for throw in throws(r)[2:] if throw.seat in seats)


def pile(r, rival=0):
    return len(r.end.piles[r.side ^ rival])


def lost(r):
    return r.winner not in (None, r.side)


def taker(r):
    return r.of_kind(TrickWon)[0].trick.winner.seat


def ours(r):
    return r.view.is_ours(taker(r))


def tricks_for(r, side, first=0):
    won = r.of_kind(TrickWon)[first:]
    count = sum(r.view.side_of(each.trick.winner.seat) == side for each in won)
    return count if r.end.played_out else UNKNOWN


def to_high_man(r):
    return not ours(r) and r.view.scores[r.view.side_of(taker(r))] == r.view.target - 5


def settled(r):
    return next(iter(r.of_kind(BidSettled)), BidSettled((0,) * r.view.sides, (), -1, 0, False, ()))


def kept(r):
    return [card for card in r.view.hand if card not in r.move.split()]


F, T, FF, A = forty.Because, tricks.Because, forty_five.Because, auction.Because
# For each kind of claim, its figure in one run.
FIGURES = {
    (F.FALLS, F.CLEARS): lambda r: r.view.throw_for(r.move).points,
    (F.TAKES,): lambda r: sum(
        len(each.throw.captured) for each in r.events[:2] if type(each) is Gathered
    ),
    (
        F.NO_FALL,
        F.FEWER_FALLS,
        F.KNOWN_FALL,
        F.FALL_RISK,
        F.FATAL_FALL_RISK,
        forty.Answer.FALL,
    ): lambda r: reply(r, "fall"),
    (
        F.FEWER_CLEARINGS,
        F.KNOWN_CLEARING,
        F.CLEARING_RISK,
        F.FATAL_CLEARING_RISK,
        forty.Answer.CLEARING,
    ): lambda r: reply(r, "clearing"),
    (forty.Answer.CAPTURE,): lambda r: reply(r, "taken"),
    (forty.Answer.NO_CAPTURE,): lambda r: not reply(r, "taken"),
    (F.SCORES_LATER, F.FALLS_LATER): lambda r: scored_later(r, 0),
    (F.PARTNER_SCORES,): lambda r: scored_later(r, 2),
    (F.RIVALS_SCORE,): lambda r: scored_later(r, 1, 3),
    (F.PILE, F.KNOWN_COUNT): pile,
    (F.RIVAL_PILE, F.KNOWN_RIVAL_COUNT): lambda r: pile(r, 1),
    (F.REACHES_COUNT,): lambda r: pile(r) >= 20,
    (F.KNOWN_SCORE,): lambda r: r.end.scores[r.side],
    (F.KNOWN_RIVAL_SCORE,): lambda r: r.end.scores[1 - r.side],
    (Ending.WINS_IN_DEAL, Ending.WINS_IN_HAND): lambda r: r.winner == r.side,
    (Ending.LOSES_IN_DEAL, Ending.LOSES_IN_HAND): lost,
    (T.TAKES_TRICK, T.GIVES_TRICK, T.SURE_TRICK, T.ONLY_WINNER): ours,
    (T.TRICK_RISK, T.LETS_GO): lambda r: not ours(r),
    (T.PARTNER_TAKES, T.FOR_PARTNER): lambda r: ours(r) and taker(r) != r.view.seat,
    (T.LATER_TRICKS,): lambda r: tricks_for(r, r.side, 1),
    (T.TRICKS,): lambda r: tricks_for(r, r.side),
    (FF.STOPS, FF.SURELY_STOPS, FF.HIGH_MAN_RISK): to_high_man,
    (FF.HOLDS_BACK,): lambda r: tricks_for(r, r.view.scores.index(max(r.view.scores))),
    (FF.JINKS,): lambda r: Jinked(r.side) in r.events,
    (FF.STOPS_JINK,): lambda r: bool(r.of_kind(Jinked)) and lost(r),
    (A.MAKES, A.BREAKS, auction.Answer.MADE): lambda r: settled(r).made,
    (A.STILL_FAILS, auction.Answer.LOST): lambda r: not settled(r).made,
    (A.BID_FAILS,): lambda r: settled(r).bidder == r.view.seat and not settled(r).made,
    (auction.Answer.BID_STANDS,): lambda r: settled(r).bidder == r.view.seat,
    (auction.Answer.OUTBID,): lambda r: settled(r).bidder != r.view.seat,
    (A.GAINS,): lambda r: settled(r).gains[r.side],
    (A.RIVALS_GAIN,): lambda r: mean(
        g for side, g in enumerate(settled(r).gains) if side != r.side
    ),
    (A.KEEPS_TRUMPS,): lambda r: sum(map(r.view.is_trump, kept(r))),
    (A.DRAWS_MORE,): lambda r: 5 - len(kept(r)),
}
FIGURE = {kind: figure for kinds, figure in FIGURES.items() for kind in kinds}

# What else each says, of the claim and the runs of the two moves.
STATEMENTS = {
    (F.WINS_GAME, forty.Answer.GAME_OVER): lambda c, r, o: (
        r.winner == r.side and len(throws(r)) == 1
    ),
    (forty.Answer.NEW_DEAL,): lambda c, r, o: len(throws(r)) == 1,
    (forty.Answer.EMPTY_TABLE,): lambda c, r, o: throws(r)[0].clearing,
    (F.PASSES_UP,): lambda c, r, o: (
        throws(r)[0].points + c.number == max(throw.points for throw in r.view.choices)
    ),
    (F.FALLS,): lambda c, r, o: throws(r)[0].fall,
    (F.CLEARS,): lambda c, r, o: throws(r)[0].clearing,
    (F.FALLS_LATER,): lambda c, r, o: r.view.scores[r.side] == 38 and r.view.options.thirty_eight,
    (F.KNOWN_COUNT,): lambda c, r, o: r.of_kind(Counted)[0].piles[r.side].points == c.number,
    (F.KNOWN_RIVAL_COUNT,): lambda c, r, o: (
        o.of_kind(Counted)[0].piles[1 - r.side].points == c.number
    ),
    (F.SURE_FALL,): lambda c, r, o: reply(r, "fall"),
    (F.SURE_CLEARING,): lambda c, r, o: reply(r, "clearing"),
    (F.FATAL_FALL, F.FATAL_CLEARING): lambda c, r, o: lost(o) and len(throws(o)) == 2,
    (F.FATAL_FALL_RISK, F.FATAL_CLEARING_RISK): lambda c, r, o: lost(r) and len(throws(r)) == 2,
    (hints.Because.WINS_BY_FORCE,): lambda c, r, o: r.winner == r.side != o.winner,
    (hints.Because.LOSES_BY_FORCE,): lambda c, r, o: lost(o) and not lost(r),
    (hints.Because.WON,): lambda c, r, o: not lost(r),
    (hints.Because.LOST,): lambda c, r, o: r.winner != r.side,
    (tricks.Answer.OURS, tricks.Answer.TAKER): lambda c, r, o: taker(r) == c.seat,
    (FF.ONE_TRICK_SHORT,): lambda c, r, o: max(o.end.scores) >= c.number == r.view.target,
    (FF.HOME,): lambda c, r, o: r.end.scores[r.side] >= c.number == r.view.target,
    (A.MAKES, A.BREAKS): lambda c, r, o: (
        (settled(r).bid, r.view.is_ours(settled(r).bidder)) == (c.number, c.because is A.MAKES)
    ),
    (A.PARTNERS_BID,): lambda c, r, o: r.view.top_call.seat == (r.view.seat + 2) % 4,
    (A.NOTHING_TO_BID_ON, hints.Because.CUSTOM): lambda c, r, o: (
        r.move == "pass" and not biddable(r.view.hand)
    ),
}
STATEMENT = {kind: holds for kinds, holds in STATEMENTS.items() for kind in kinds}
ABOUT_THE_CHANCES = {
    hints.Because[name]
    for name in ("ONLY_MOVE", "OFFENCE", "LEFT_BEHIND", "FORGOTTEN_ROB", "LEVEL", "WINS_MORE")
}
"""These quote only the chances. test_hints.py or test_review.py has a case of each."""


def claims_of(view, values):
    """Each claim of a hint, of a review of each move, and of each likely answer, with its moves."""
    coach = hints.COACHES[view.family]
    for played in view.legal_moves[:8]:
        move, against, claims = hints.advise(view, values, played)
        yield from (
            (claim, move, against if n == 0 or claim.that else None, against)
            for n, claim in enumerate(claims)
        )
        # With open hands the best move runs few risks, so each move is asked for its own.
        chosen, level = replace(values, choice=played), Claim(hints.Because.LEVEL)
        risk = coach.risk(view, chosen, level) if played in values.facts else None
        for claim in filter(None, (risk, coach.answer(view, values, played))):
            yield claim, played, None, None


def turns(game, players, seed, preset=None):
    """Games from the start and from near the end, in which the players often go wrong."""
    rules, random = GAMES[game], Random(seed)
    scores = [
        rules.target - rules.score_step * random.randint(1, 5) * (1 + seed % 2)
        for _ in range(rules.sides[players])
    ]
    setup = {
        "preset": preset,
        "options": {"games_to_win": 1},
        "scores": [max(s, 0) for s in scores] if seed % 3 else None,
    }
    match, bot = Match(set_up(game, players=players, seed=seed, **setup)), make_bot("regular", seed)
    while match.turn is not None and match.decks_dealt < 3:
        view = match.view(match.turn)
        if len(view.legal_moves) > 1:
            yield match, view
        careless = random.random() < 0.3 and "pass" not in view.legal_moves
        match.play(random.choice(view.legal_moves) if careless else bot.choose(view))


def is_card_play(match, view):
    if view.family is Family.FORTY:
        return True
    # The kernel settles a rob that is yet to come in its own way.
    to_rob = view.family is Family.FORTY_FIVE and view.face_up and not view.tricks
    return view.playing and not (to_rob and (view.robbing or view.ace_holder is None))


TABLES = {
    Family.FORTY: [("forty", 2, None, 24), ("forty", 2, "quito", 12), ("forty", 4, "quito", 9)],
    Family.FORTY_FIVE: [
        ("forty-five", 6, None, 6),
        ("forty-five", 3, None, 24),
        ("forty-five", 2, None, 45),
        ("twenty-five", 4, None, 6),
    ],
    Family.AUCTION: [("110", 3, None, 6), ("120", 4, None, 6)],
}
ON_AVERAGE = {
    *auction.Because,
    *auction.Answer,
    hints.Because.CUSTOM,
    T.TRICKS,
    T.TRICK_RISK,
} - {A.MAKES, A.BREAKS}
FORTY_CLAIMS = {*F, *forty.Answer, Ending.WINS_IN_DEAL, Ending.LOSES_IN_DEAL, *hints.Because}
TO_MEET = {
    Family.FORTY: FORTY_CLAIMS - ABOUT_THE_CHANCES - ON_AVERAGE,
    Family.FORTY_FIVE: {*T, *FF, *tricks.Answer, Ending.WINS_IN_HAND, Ending.LOSES_IN_HAND}
    - ON_AVERAGE,
    Family.AUCTION: {A.MAKES, A.BREAKS},
}


def test_every_kind_of_claim_is_checked_in_every_game():
    checked = set().union(*TO_MEET.values(), ON_AVERAGE)
    assert checked == {*FIGURE, *STATEMENT} == {*EVERY_REASON, *EVERY_ANSWER} - ABOUT_THE_CHANCES
    assert {table[0] for tables in TABLES.values() for table in tables} == set(GAMES)


@pytest.mark.parametrize("family", Family)
def test_with_open_hands_each_claim_is_just_what_the_rules_make_happen(family, monkeypatch):
    met = set()
    for game, players, preset, seeds in TABLES[family]:
        positions = (each for seed in range(seeds) for each in turns(game, players, seed, preset))
        for match, view in positions:
            if not is_card_play(match, view):
                continue
            values, runs = searched(match, monkeypatch)
            for claim, move, compared, against in claims_of(view, values):
                kind, case = claim.because, (game, players, match.setup.seed, match.moves, claim)
                met.add(kind)
                if kind in STATEMENT:
                    assert STATEMENT[kind](claim, runs[move], runs.get(against)), case
                for each, stated in ((move, claim.this), (compared, claim.that)):
                    if (
                        each
                        and kind in FIGURE
                        and (real := FIGURE[kind](runs[each])) is not UNKNOWN
                    ):
                        assert real == pytest.approx(stated), case
    assert TO_MEET[family] - met == set()


def test_with_hidden_hands_each_figure_of_an_auction_game_is_right_on_average():
    errors, met, bot = defaultdict(list), set(), make_bot("regular", 0)
    for seed in range(0, 48, 3):
        for match, view in turns("120" if seed % 2 else "110", 4, seed):
            if view.tricks or view.trick[1:]:
                continue
            found = list(claims_of(view, rate(view, seed, 0.1)))
            claims = {each[0].because: each for each in reversed(found)}.values()
            moves = {each for _, move, _, against in claims for each in (move, against) if each}
            runs = {move: run(match, move, bot.choose) for move in sorted(moves)}
            for claim, move, compared, against in claims:
                met.add(kind := claim.because)
                if kind in set(tricks.Answer):
                    errors[kind, "this"].append((taker(runs[move]) == claim.seat) - claim.this)
                elif kind in STATEMENT:
                    assert STATEMENT[kind](claim, runs[move], runs.get(against)), claim
                if kind in FIGURE:
                    errors[kind, "this"].append(FIGURE[kind](runs[move]) - claim.this)
                if kind in FIGURE and compared:
                    errors[kind, "that"].append(FIGURE[kind](runs[compared]) - claim.that)
    assert ON_AVERAGE - met == set()
    for kind, found in errors.items():
        if len(found) >= 10:
            assert abs(mean(found)) <= 3.5 * stdev(found) / len(found) ** 0.5, kind


CERTAIN = {
    F.NO_FALL: lambda r, o: not reply(r, "fall"),
    T.SURE_TRICK: lambda r, o: ours(r),
    T.ONLY_WINNER: lambda r, o: ours(r) and not ours(o),
    T.GIVES_TRICK: lambda r, o: not ours(o),
    FF.SURELY_STOPS: lambda r, o: ours(r) and not ours(o),
}


def test_what_is_called_certain_holds_with_hidden_hands_whatever_is_played_next():
    met, random = set(), Random(0)

    def anything(view):
        return random.choice(view.legal_moves)

    tables = ("forty", 4, 2), ("forty-five", 4, 12), ("twenty-five", 2, 12), ("110", 3, 2)
    for game, players, seeds in tables:
        for match, view in (each for seed in range(seeds) for each in turns(game, players, seed)):
            for claim, move, _, against in set(claims_of(view, rate(view, 0, 0.02))):
                if claim.because in CERTAIN:
                    met.add(claim.because)
                    runs = run(match, move, anything), run(match, against or move, anything)
                    assert CERTAIN[claim.because](*runs), (game, match.setup.seed, match.moves)
    assert met == set(CERTAIN)
