"""Every kind of reason: its fact against the rules, and its idea against the search's measures.

test_measures.py holds those measures against the rules.
"""

import re
from dataclasses import replace
from functools import cached_property
from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from forty_tui.bots.levels import rate
from forty_tui.coach import auction, forty_claims, forty_ending, forty_five, hints, trick_claims
from forty_tui.coach.advice import Advice
from forty_tui.coach.ideas import Idea
from forty_tui.games.cards import Card, Suit, held
from forty_tui.games.forty.events import Thrown
from forty_tui.games.forty.throws import HEIGHT, captures, run_above
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Family
from forty_tui.games.tricks.events import TrickWon
from forty_tui.games.tricks.ranks import beats, is_trump, plain_order, power, suit_of, top_trumps
from forty_tui.games.tricks.trick import playable
from forty_tui.storage.format import Occupant
from forty_tui.words.claims import reason
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import words_in
from tests import stacking
from tests.coach.games import turns
from tests.coach.open_hands import run
from tests.coach.reasons import EVERY_REASON


class Case:
    """A claim for one move against another. Its fields are the case's too."""

    def __init__(self, match, view, values, against, claim):
        self.match, self.view, self.values = match, view, values
        self.move, self.against = values.choice, against
        self.me, self.side = view.seat, view.side_of(view.seat)
        self.next = view.after(view.seat)
        vars(self).update(claim._asdict())

    def more(self, fact, places=None):
        """How much higher the search found it after the move than after the other."""
        this, that = (getattr(self.values.facts[m], fact) for m in (self.move, self.against))
        return this - that if places is None else sum(this[n] - that[n] for n in places)

    def then(self, move):
        """The rest of the deal, with the real hands, played at random."""
        random = Random(len(self.match.moves))
        return run(self.match, move, lambda view: random.choice(view.legal_moves))


class FortyCase(Case):
    @cached_property
    def ours(self):
        return self.view.throw_for(self.move)

    @cached_property
    def theirs(self):
        return self.view.throw_for(self.against)

    def hidden(self, card):
        """How many of its rank really lie in the stock and the other hands."""
        state = self.match.state
        hands = (c for seat, hand in enumerate(state.hands) if seat != self.me for c in held(hand))
        return sum(each.rank == card.rank for each in (*state.stock, *hands))

    def counts_both(self):
        counts = self.hidden(self.ours.card), self.hidden(self.theirs.card)
        ranks = self.card.rank, self.other_card.rank
        named = ranks == (self.ours.card.rank, self.theirs.card.rank)
        return named and counts == (self.number, self.other_number)

    def counts_other(self):
        return self.other_card == self.theirs.card and self.other_number == self.hidden(
            self.other_card
        )

    def takes(self, card, throw):
        """Each set of cards that this one could take from the table that the throw leaves."""
        table = throw.leaves(self.view.table)
        ways = captures(card, table, self.view.options.two_card_sums)
        return [{*way, *run_above(card, table)} for way in ways]

    def clears(self, throw):
        table = {*throw.leaves(self.view.table)}
        return table == {*self.cards} and table in self.takes(self.card, throw)

    def clearers(self, throw):
        table = {*throw.leaves(self.view.table)}
        return sum(table in self.takes(card, throw) for card in self.view.unseen)

    def keeps(self, card):
        return card in self.view.hand and card != self.ours.card

    def with_rank(self, fact, card):
        return self.more(fact, [HEIGHT[card] - 1])

    def rivals_turns(self):
        """In this deal, the state before each of the next player's throws, and the throw."""
        return [
            (before, event.throw)
            for (_, before), (event, _) in pairwise(self.match.steps)
            if isinstance(event, Thrown) and event.throw.seat == self.seat == self.next
        ][::-1][: 5 - self.view.hand_sizes[self.next]]

    def sums(self, throw):
        sizes = (2,) if self.view.options.two_card_sums else (2, 3)
        groups = (group for size in sizes for group in combinations(range(1, 7), size))
        return sum(sum(group) == HEIGHT[throw.card] <= 7 for group in groups)

    def adds(self):
        own = len(self.view.piles[self.side])
        right = (self.score, self.number) == (own, len(self.ours.captured))
        return right and self.more("pile") > 0 and not self.view.limit(self.side)

    def knows_hand(self):
        return {*self.other_cards} == {*held(self.match.state.hands[self.seat])}

    def line(self, move):
        """The search's line for the move, as the rules play it with the real hands."""
        later = iter(self.values.lines[move][1:])
        return [e.throw for e in run(self.match, move, lambda _: next(later)).of_kind(Thrown)]

    def in_line(self, move, seat):
        """The throws of the best line before the named card, and that seat's throw of it."""
        line = self.line(move)
        at = [throw.card for throw in line].index(self.card)
        assert line[at].seat == seat and self.knows_hand()
        return tuple(throw.card for throw in line[:at]), line[at]

    def line_scores(self, move, seat, feat, skipped=0):
        before, throw = self.in_line(move, seat)
        sign, first = (1, 2) if seat == self.me else (-1, 1)
        points = [sum(t.points for t in self.line(m)[first::2]) for m in (self.move, self.against)]
        told = before[skipped:] == self.cards if skipped is not None else len(before) == 1
        return told and getattr(throw, feat) and sign * (points[0] - points[1]) > 0

    def line_takes(self, move, seat, pile):
        piles = tuple(getattr(self.values.facts[m], pile) for m in (self.move, self.against))
        taken = self.in_line(move, seat)[1].picked_up
        return taken == self.cards != () and piles == (self.number, self.other_number)


F, S, E = forty_claims.Because, forty_claims.Stake, forty_ending.Because
OF_FORTY = {
    F.WINS_GAME: lambda x: x.score == x.view.scores[x.side] >= 40 - x.ours.points,
    (F.FALLS, F.FALLS_AND_CLEARS): lambda x: (
        x.ours.fall
        and x.ours.clearing == (x.because is F.FALLS_AND_CLEARS)
        and (x.seat, x.card) == (x.view.throws[-1].seat, x.view.throws[-1].card)
        and x.number == x.ours.points > x.theirs.points
    ),
    F.CLEARS: lambda x: x.ours.clearing and x.number == x.ours.points > x.theirs.points,
    F.CAPTURE_IS_SAFE: lambda x: (
        x.ours.taken and not x.theirs.taken and x.counts_other() and x.other_number
    ),
    F.ALL_SEEN: lambda x: x.counts_both() and x.number == 0 < x.other_number,
    F.FEWER_UNSEEN: lambda x: x.counts_both() and 0 < x.number < x.other_number,
    F.PAIR: lambda x: (
        x.counts_both()
        and 0 < x.number < x.other_number
        and len(x.cards) > 1
        and {*x.cards} == {card for card in x.view.hand if card.rank == x.card.rank}
    ),
    F.NOT_FALLEN_ON: lambda x: (
        x.card.rank == x.ours.card.rank
        and any(state.last == x.card and not throw.fall for state, throw in x.rivals_turns())
    ),
    F.NOT_TAKEN: lambda x: any(
        x.cards in captures(x.ours.card, state.table) and not throw.taken
        for state, throw in x.rivals_turns()
    ),
    F.RIVALS_PAIR: lambda x: (
        x.card.rank == x.theirs.card.rank and x.card in [t.card for _, t in x.rivals_turns()]
    ),
    F.OPEN_TABLE: lambda x: (
        x.clears(x.theirs)
        and x.number == x.hidden(x.card) > 0 == x.clearers(x.ours)
        and x.more("cleared") < 0
    ),
    F.LESS_OPEN: lambda x: (
        0 < x.clearers(x.ours) == x.number < x.other_number == x.clearers(x.theirs)
        and x.more("cleared") < 0
    ),
    F.DEAD_CARD: lambda x: not (x.hidden(x.ours.card) or x.ours.taken or x.sums(x.ours)),
    F.TWENTIETH: lambda x: x.adds() and x.score < 20 <= x.score + x.number,
    F.PAST_TWENTY: lambda x: x.adds() and x.score >= 20,
    F.TAKES: lambda x: x.adds() and x.score < 20 and x.other_number == len(x.theirs.captured),
    F.DENIES: lambda x: (
        (x.score, x.cards) == (len(x.view.piles[1 - x.side]), x.ours.picked_up)
        and x.more("rival_pile") < 0
        and not x.view.limit(1 - x.side)
    ),
    F.LEFT_LYING: lambda x: (
        {*x.cards} in x.takes(x.card, x.theirs)
        and x.number == x.hidden(x.card) > 0
        and x.more("cards_captured") < 0
        and x.more("cleared") < 0.01
    ),
    F.SETS_UP_CLEARING: lambda x: (
        x.keeps(x.card) and x.clears(x.ours) and x.with_rank("clears_with", x.card) > 0
    ),
    F.SETS_UP: lambda x: (
        x.keeps(x.card)
        and {*x.cards} in x.takes(x.card, x.ours)
        and x.with_rank("takes_with", x.card) > 0
    ),
    F.CAN_WAIT: lambda x: (
        x.card.rank == x.theirs.card.rank
        and x.card in x.ours.leaves(x.view.table)
        and not x.hidden(x.card)
        and x.with_rank("takes_with", x.card) > 0
    ),
    F.WAITS_TO_FALL: lambda x: (
        x.keeps(x.card)
        and x.number == x.hidden(x.card) > x.hidden(x.ours.card)
        and x.view.after(x.seat) == x.me
        and x.with_rank("falls_with", x.card) > 0
    ),
    F.PAIR_KEEPS_BOTH: lambda x: (
        x.keeps(x.card)
        and x.card.rank == x.ours.card.rank
        and x.hidden(x.card)
        and x.with_rank("falls_with", x.theirs.card) > 0
    ),
    F.WAITS_TO_TAKE: lambda x: not x.theirs.taken and x.counts_other() and x.other_number,
    F.ONLY_MATCHES: lambda x: x.sums(x.theirs) > x.sums(x.ours) == 0,
    F.MORE_SUMS: lambda x: x.sums(x.theirs) > x.sums(x.ours) > 0,
    F.SAFE_FOR_LATER: lambda x: x.card == x.theirs.card and not x.hidden(x.card),
    F.CAPTURE_FOR_LATER: lambda x: x.cards == x.theirs.taken != () and not x.ours.taken,
    F.LAST_CARD: lambda x: x.me == x.view.dealer and x.counts_other() and x.other_number,
    S.FATAL_FALL: lambda x: (
        x.score == x.view.scores[1 - x.side]
        and x.score + (2 if x.view.table else x.view.options.fall_and_clearing) >= 40
    ),
    S.FATAL_CLEARING: lambda x: (
        x.score == x.view.scores[1 - x.side] == 38 and not x.view.options.thirty_eight
    ),
    S.ONLY_FALLS: lambda x: x.view.scores[x.side] == 38 and x.view.options.thirty_eight,
    S.NO_COUNT: lambda x: x.view.scores[x.side] >= 30 and x.view.options.thirty_limit,
    S.PASSES_UP: lambda x: x.ours.points + x.number == max(t.points for t in x.view.choices),
    E.KNOWN_FALL: lambda x: x.line_scores(x.against, x.next, "fall", None),
    E.KNOWN_CLEARING: lambda x: x.line_scores(x.against, x.next, "clearing", None),
    E.FALLS: lambda x: x.line_scores(x.move, x.me, "fall"),
    E.CLEARS: lambda x: x.line_scores(x.move, x.me, "clearing"),
    E.FALLEN_ON: lambda x: x.line_scores(x.against, x.next, "fall", 1),
    E.CLEARED: lambda x: x.line_scores(x.against, x.next, "clearing", 1),
    E.TAKES: lambda x: x.line_takes(x.move, x.me, "pile") and x.more("counted") > 0,
    E.TAKEN: lambda x: (
        x.line_takes(x.against, x.next, "rival_pile") and x.more("rival_counted") < 0
    ),
}
FORTY_MEASURES = {
    (
        F.CAPTURE_IS_SAFE,
        F.ALL_SEEN,
        F.FEWER_UNSEEN,
        F.PAIR,
        F.NOT_FALLEN_ON,
        F.NOT_TAKEN,
        F.RIVALS_PAIR,
    ): lambda x: x.more("fallen_on") < 0,
    (F.WAITS_TO_TAKE, F.ONLY_MATCHES, F.MORE_SUMS, F.DEAD_CARD): lambda x: (
        x.keeps(x.theirs.card) and x.with_rank("takes_with", x.theirs.card) > 0
    ),
    (F.SAFE_FOR_LATER, F.CAPTURE_FOR_LATER, F.LAST_CARD): lambda x: (
        x.keeps(x.theirs.card) and x.more("rivals_score_later") < 0
    ),
}


class TrickCase(Case):
    @cached_property
    def ours(self):
        """The card that the move parts with."""
        return self.view.face_up if self.move == "keep" else Card(self.move.split()[-1])

    @cached_property
    def theirs(self):
        return self.view.face_up if self.against == "keep" else Card(self.against.split()[-1])

    @cached_property
    def seats(self):
        return list(range(self.side, self.view.players, self.view.sides))

    @cached_property
    def after(self):
        view = self.view
        return [(self.me + n) % view.players for n in range(1, view.players - len(view.trick))]

    @cached_property
    def rivals(self):
        return [seat for seat in self.after if seat not in self.seats]

    @cached_property
    def partners(self):
        return [seat for seat in self.after if seat in self.seats]

    def beats(self, card, other):
        return beats(card, other, self.view.trumps)

    def outranks(self, card, other):
        return power(card, self.view.trumps) > power(other, self.view.trumps)

    def trump(self, card):
        return is_trump(card, self.view.trumps)

    def beaters(self, card):
        """Those that the seat cannot rule out, which must include all that are really held."""
        hands = (
            c for n, hand in enumerate(self.match.state.hands) if n != self.me for c in held(hand)
        )
        assert {*hands} <= {*self.view.out}
        return [each for each in self.view.out if self.beats(each, card)]

    def leads(self):
        """Whether the card is the best in the trick so far."""
        return self.view.would_win(self.ours)

    def counted(self):
        """Whether {beaten} is true of the move."""
        number = len(self.beaters(self.ours))
        return self.leads() and self.number == number and (number <= 4 or self.trump(self.ours))

    def is_best(self, seats=None):
        best = self.view.winning
        return self.card == best.card and (seats is None or best.seat in seats)

    def only_ours_beats(self):
        return self.is_best() and self.leads() and not self.beats(self.theirs, self.card)

    def neither_beats(self):
        return self.is_best() and not any(
            self.beats(c, self.card) for c in (self.ours, self.theirs)
        )

    def best_of_suit(self, card):
        return (
            self.card == card and not self.trump(card) and all(map(self.trump, self.beaters(card)))
        )

    def failed(self, suit):
        return self.rivals and all(
            any(
                suit_of(trick.plays[0].card, self.view.trumps) == suit
                and suit_of(dict(trick.plays)[seat], self.view.trumps)
                not in (suit, self.view.trumps)
                for trick in self.view.tricks
            )
            for seat in self.rivals
        )

    def may_be_kept(self):
        """Whether the other card is a top trump that the lead would not force, were it alone."""
        led, plain = self.view.trick[0].card, Card("2S" if self.view.trumps != "S" else "2C")
        return self.trump(led) and plain in playable((self.theirs, plain), led, self.view.trumps)

    def is_taken_by(self, seats):
        return self.then(self.move).of_kind(TrickWon)[0].trick.winner.seat in seats

    def is_safe(self, card):
        return not (self.rivals and self.beaters(card)) and self.is_taken_by(self.seats)

    def high_man(self):
        scores, side = self.view.scores, self.view.side_of(self.seat)
        return side != self.side and self.score == scores[side] == max(scores)

    def sticks(self):
        costly = self.more("takers", [self.seat]) < 0 or self.more("trumpers", [self.seat]) > 0
        return self.after[1:] == [self.seat] == [self.view.dealer] and costly

    def now(self):
        return self.more("takers", self.seats)

    def later(self):
        return self.more("tricks", [self.side]) - self.now()

    def kept_wins_more(self):
        hand, facts = self.view.hand, self.values.facts
        kept = facts[self.move].winners[hand.index(self.theirs)]
        return kept > facts[self.against].winners[hand.index(self.ours)]

    def would_be_trumps(self, cards, suits=Suit):
        return any({*cards} == {c for c in self.view.hand if is_trump(c, suit)} for suit in suits)

    def bid(self, move):
        return self.view.top_call.points if move == "hold" else int(move.split()[-1])

    def kept_only_by_move(self, card):
        return card in self.against.split() and card not in self.move.split()

    def needed(self, ours):
        bid = self.view.contract
        taken = self.view.taken[self.view.side_of(bid.seat)]
        return (bid.seat in self.seats) == ours and self.number == bid.points - taken > 0


def lower_black(x, worse, better):
    black = worse.suit == better.suit and not worse.suit.red
    return black and int(better.rank) < int(worse.rank) and x.beats(better, worse)


T, V, A = trick_claims.Because, forty_five.Because, auction.Because
TAKING = {
    T.LAST_TO_PLAY: lambda x: not x.rivals and x.only_ours_beats() and x.is_taken_by(x.seats),
    T.UNBEATABLE: lambda x: x.leads() and not x.beaters(x.ours) and x.is_taken_by([x.me]),
    T.FAILED_IN_TRUMPS: lambda x: x.leads() and x.failed(x.view.trumps),
    T.FAILED_IN_SUIT: lambda x: x.leads() and x.card == x.ours and x.failed(x.ours.suit),
    T.PARTNER_UNSAFE: lambda x: x.is_best(x.seats) and x.only_ours_beats() and x.rivals,
    T.BEATS: lambda x: x.only_ours_beats() and x.rivals,
    T.BEATS_HIGH: lambda x: x.only_ours_beats() and x.counted(),
    T.TRUMPS: lambda x: x.counted() and x.trump(x.ours) and not x.trump(x.theirs),
    T.HIGHER: lambda x: (
        x.leads()
        and len(x.beaters(x.ours)) == x.number < x.other_number == len(x.beaters(x.theirs))
    ),
    V.GOES_OUT: lambda x: (
        x.score == x.view.scores[x.side]
        and x.is_safe(x.ours)
        and (r := x.then(x.move)).winner == x.side
        and len(r.of_kind(TrickWon)) == 1
    ),
    V.BEST_TRUMP: lambda x: (
        x.score == x.view.scores[x.side] == 35
        and x.counted()
        and x.values.facts[x.move].best_trump[x.side] >= 0.5
        and x.more("won") > 0
    ),
}
KEEPING = {
    T.PARTNER_SURE: lambda x: x.is_best(x.seats) and x.is_safe(x.card),
    T.PARTNER_HAS: lambda x: x.is_best(x.seats) and not x.leads(),
    T.HOLD_BACK: lambda x: x.may_be_kept() and x.card == x.view.trick[0].card,
    T.COVER: lambda x: (
        x.may_be_kept() and x.trump(x.ours) and x.ours not in top_trumps(x.view.trumps)
    ),
    T.KEEP_COVER: lambda x: (
        {*filter(x.trump, x.view.hand)} == {x.card, x.theirs}
        and x.card in top_trumps(x.view.trumps)
        and x.beaters(x.card)
        and x.more("winners", [x.view.hand.index(x.card)]) > 0
    ),
    T.ENOUGH: lambda x: x.leads() and x.is_safe(x.ours),
    T.NO_WASTE: lambda x: x.neither_beats() and x.trump(x.theirs) and not x.trump(x.ours),
    T.CANNOT_WIN: lambda x: x.neither_beats() and x.kept_wins_more(),
    T.LETS_GO: lambda x: (
        x.card in x.view.hand
        and x.view.would_win(x.card)
        and not (x.view.would_win(x.ours) or x.view.would_win(x.theirs))
        and x.kept_wins_more()
    ),
    T.LOW_IN_BLACK: lambda x: (
        (x.card, x.other_card) == (x.ours, x.theirs) and lower_black(x, x.ours, x.theirs)
    ),
    T.KEEP_THE_BEST: lambda x: x.trump(x.theirs) and not x.beaters(x.theirs),
    T.KEEP_HIGH: lambda x: x.other_number == len(x.beaters(x.theirs)) <= 4 and x.kept_wins_more(),
    T.PARTNER_TO_PLAY: lambda x: (
        x.after[-1] in x.seats and x.values.facts[x.move].takers[x.after[-1]] > 0
    ),
    T.LOWER_MAY_DO: lambda x: x.is_best() and x.leads() and x.kept_wins_more(),
    T.COMES_INTO: lambda x: x.rivals and x.trump(x.theirs) and x.beaters(x.theirs),
    T.LEAD_LOW: lambda x: not x.view.trick and x.trump(x.theirs) and x.beaters(x.theirs),
    T.GIVES_LEAD: lambda x: not x.rivals and not x.leads() and x.view.would_win(x.theirs),
    T.KEEP_BEST_OF_SUIT: lambda x: x.best_of_suit(x.theirs) and x.kept_wins_more(),
}
ROBBING = {
    V.ROBS_THE_FIVE: lambda x: x.card == x.theirs == x.view.trump_order[0] and x.view.bonus == 5,
    V.ROBS: lambda x: (x.card, x.other_card) == (x.theirs, x.ours) and x.beats(x.card, x.ours),
    V.TURNS_DOWN: lambda x: x.move == "keep" and all(x.beats(c, x.card) for c in x.view.hand),
    V.WORST_OF_SUIT: lambda x: (
        x.card == x.ours in ("AD", "2H", "10S", "10C") and not x.trump(x.card)
    ),
    V.PLAIN_DISCARD: lambda x: (
        x.card == x.ours
        and not x.trump(x.card)
        and x.number == sum(x.beats(each, x.card) for each in plain_order(x.card.suit))
    ),
    V.KEEPS_TRUMP: lambda x: (
        (x.card, x.other_card) == (x.ours, x.theirs)
        and x.trump(x.theirs)
        and (not x.view.trumps or x.beats(x.theirs, x.ours))
    ),
    V.MAY_BE_TRUMP: lambda x: (
        not x.view.trumps and x.other_card == x.theirs in top_trumps(x.theirs.suit)
    ),
    V.LOW_IN_BLACK: lambda x: x.card == x.ours and lower_black(x, x.card, x.other_card),
}
OF_TRICKS = {
    **TAKING,
    **KEEPING,
    **ROBBING,
    T.BEST_OF_SUIT: lambda x: (
        x.leads() and x.best_of_suit(x.ours) and (x.now() > 0 or x.more("trumpers", x.rivals) > 0)
    ),
    T.DRAWS_TRUMPS: lambda x: (
        not x.view.trick
        and x.trump(x.ours)
        and x.more("trumpers", x.rivals) > 0
        and x.more("winners", [x.view.hand.index(x.card)]) > 0
    ),
    T.SPARES_PARTNER: lambda x: x.is_best() and x.leads() and x.more("trumpers", x.partners) < 0,
    V.SWEEP: lambda x: (
        not x.view.trick
        and x.score == max(x.view.scores) == x.view.target - 5
        and not any(x.outranks(card, x.ours) for card in x.view.hand)
        and x.trump(x.ours)
        and x.counted()
        and x.more("trumpers", x.rivals) > 0
    ),
    V.STOPS_HOLDER: lambda x: (
        x.high_man()
        and x.is_best([x.seat])
        and x.only_ours_beats()
        and x.more("takers", range(x.seat % x.view.sides, x.view.players, x.view.sides)) < 0
    ),
    V.STOPS_LATER_SEAT: lambda x: (
        x.high_man() and x.seat in x.rivals and x.counted() and x.more("takers", [x.seat]) < 0
    ),
    V.SAVES_FOR_HIGH_MAN: lambda x: (
        x.seat == x.view.winning.seat
        and x.view.scores[x.view.side_of(x.seat)] < x.score == max(x.view.scores)
        and not x.leads()
        and x.more(
            "tricks", [n for n, s in enumerate(x.view.scores) if s == x.score and n != x.side]
        )
        < 0
    ),
    V.STICKS: lambda x: (
        x.sticks() and x.counted() and 2 * x.number <= sum(map(x.trump, x.view.out))
    ),
    V.STICKS_IN_SUIT: lambda x: x.sticks() and x.leads() and x.best_of_suit(x.ours),
    forty_five.Stake.NEEDS_ONE: lambda x: x.view.scores[x.side] == x.view.target - 5,
    forty_five.Stake.RIVAL_NEEDS_ONE: lambda x: any(
        share and seat not in x.seats and x.view.scores[x.view.side_of(seat)] == x.view.target - 5
        for seat, share in enumerate(x.values.facts[x.move].takers)
    ),
    forty_five.Stake.OUR_JINK: lambda x: {*x.view.trick_sides} == {x.side},
    forty_five.Stake.THEIR_JINK: lambda x: (
        len({*x.view.trick_sides} | {x.side}) == 2 and x.side not in x.view.trick_sides
    ),
    A.NOTHING_TO_BID_ON: lambda x: (
        x.move == "pass"
        and not {"5", "J"} & {card.rank for card in x.view.hand}
        and all(sum(is_trump(card, suit) for card in x.view.hand) < 4 for suit in Suit)
    ),
    A.PARTNERS_BID: lambda x: x.move == "pass" and x.view.top_call.seat in {*x.seats} - {x.me},
    A.TOO_HIGH: lambda x: (
        x.would_be_trumps(x.cards)
        and x.number == x.bid(x.against)
        and x.more("own_bid_fails") < 0
        and (facts := x.values.facts[x.against]).own_bid_fails
        == pytest.approx(x.rate * facts.bidding)
    ),
    A.MAKES: lambda x: (
        x.would_be_trumps(x.cards)
        and x.number == x.bid(x.move)
        and (facts := x.values.facts[x.move]).own_bid_fails
        == pytest.approx((1 - x.rate) * facts.bidding)
    ),
    A.TAKES_THE_BID: lambda x: (
        x.against == "pass"
        and x.would_be_trumps(x.cards)
        and x.seat == x.view.top_call.seat not in x.seats
        and x.more("gains", [x.view.side_of(x.seat)]) < 0
    ),
    A.SHUTS_OUT: lambda x: (
        x.would_be_trumps(x.cards)
        and x.more("bidding") > 0
        and x.rate == 1 - x.values.facts[x.against].bidding
    ),
    (A.BETTER_SUIT, A.NO_TRUMPS): lambda x: (
        x.would_be_trumps(x.cards, [Suit(x.move[-1])])
        and x.would_be_trumps(x.other_cards, [Suit(x.against[-1])])
        and x.more("gains", [x.side]) > 0
    ),
    A.KEEPS_TRUMP: lambda x: x.trump(x.card) and x.kept_only_by_move(x.card),
    A.KEEPS_BETTER: lambda x: (
        x.kept_only_by_move(x.card) and x.trump(x.other_card) and x.beats(x.card, x.other_card)
    ),
    A.DRAWS: lambda x: (
        not x.trump(x.card)
        and x.card in x.move.split()
        and len(x.move.split()) > len(x.against.split())
    ),
    auction.Stake.WE_NEED: lambda x: x.needed(ours=True),
    auction.Stake.THEY_NEED: lambda x: x.needed(ours=False),
}
TRICK_MEASURES = {
    tuple(TAKING): lambda x: x.now() > 0,
    tuple(KEEPING): lambda x: x.outranks(x.theirs, x.ours) and x.later() > 0,
    tuple(ROBBING): lambda x: x.more("tricks", [x.side]) > 0,
}


def checks_of(kind):
    tables = OF_FORTY, FORTY_MEASURES, OF_TRICKS, TRICK_MEASURES
    rows = (row for table in tables for row in table.items())
    return [holds for key, holds in rows if kind in (key if isinstance(key, tuple) else [key])]


CHECKS = {kind: checks for kind in EVERY_REASON if (checks := checks_of(kind))}
TABLES = {
    Family.FORTY: [("forty", 2, None, 6), ("forty", 2, "quito", 7), ("forty", 4, "quito", 6)],
    Family.FORTY_FIVE: [
        ("forty-five", 6, None, 15),
        ("forty-five", 2, None, 24),
        ("twenty-five", 3, None, 6),
    ],
    Family.AUCTION: [("110", 3, None, 3), ("120", 4, None, 3)],
}
RARE = {
    Family.FORTY_FIVE: [
        lambda: stacking.forty_five("AS KS QS JS 2S", "", turned="10S"),
        lambda: stacking.forty_five("AS KH QD JC 2D", "", turned="5S"),
        lambda: stacking.forty_five("", "5H JC 2D 9S 8S", turned="JK"),
        lambda: two_before_the_dealer("KH 6H 9C 8D 7D"),
        lambda: two_before_the_dealer("KS 6H 9C 8D 7D"),
    ]
}


def two_before_the_dealer(hand):
    match = stacking.forty_five("2H", "4H", "3H", hand, "", "AS", turned="7S")
    return stacking.play(match, "2H, 4H, 3H")


TO_MEET = {
    Family.FORTY: {*F, *S, *E},
    Family.FORTY_FIVE: {*T, *V, *forty_five.Stake},
    Family.AUCTION: {*A, *auction.Stake},
}


def positions(family):
    for game, players, preset, seeds in TABLES[family]:
        yield from (each for seed in range(seeds) for each in turns(game, players, seed, preset))
    for match in (dealt() for dealt in RARE.get(family, ())):
        yield match, match.view(match.turn)


def cases(match, view):
    """What the coach would say for each move against each other that is no better."""
    values, coach = rate(view, 0, 0.04), hints.COACHES[view.family]
    moves = dict.fromkeys([*values.facts, *view.legal_moves[::40]])
    for move, against in permutations(moves, 2):
        chosen = replace(values, choice=move)
        if values.chances[move] < values.chances[against]:
            continue
        if claim := coach.reason(view, chosen, against):
            for each in filter(None, (claim, coach.stake(view, chosen, claim))):
                kind = FortyCase if view.family is Family.FORTY else TrickCase
                yield each, kind(match, view, chosen, against, each)


def test_every_kind_of_reason_is_checked_in_every_game():
    """Those of hints.py quote only the chances or an offence, and have cases of their own."""
    assert {*CHECKS} == set().union(*TO_MEET.values()) == {*EVERY_REASON} - {*hints.Because}
    assert {table[0] for tables in TABLES.values() for table in tables} == set(GAMES)
    assert {kind.idea for kind in EVERY_REASON} == {None, *Idea}


@pytest.mark.parametrize("family", Family)
def test_each_fact_is_true_and_its_idea_is_what_the_search_measured(family):
    met = {}
    for match, view in positions(family):
        for claim, case in cases(match, view):
            where = match.setup, match.moves, case.move, case.against, claim
            assert all(holds(case) for holds in CHECKS[claim.because]), where
            met[claim.because] = match.rules, view, Advice(case.move, case.against, (claim,))
    assert TO_MEET[family] - {*met} == set()
    for language in ("en", "es"):
        for rules, view, advice in met.values():
            seats = [Occupant(person="a")] * view.players
            narrator = narrator_for(words_in(language), rules, seats, view.seat)
            assert not re.search(r"%|\d[.,]\d|None|  | \.", reason(narrator, view, advice))
