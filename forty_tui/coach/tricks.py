"""Why one card of a trick game is better than another. Differences are weighed in tricks."""

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.facts import TrickFacts
from forty_tui.coach.advice import LEAST_GAP, LIKELY, Claim, Claims, Grounds, Reply, explained
from forty_tui.coach.trick_claims import Answer, Because
from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.tricks.ranks import beats, power, suit_of, top_trumps
from forty_tui.games.tricks.view import TrickView

CLEAR_GAP = 0.1
"""Between two rates, for an idea to be named after the difference."""
FAIR_CHANCE = 0.25
SAFE = 0.75
FEW = 4
"""The most cards that can beat a trump, for it to be a high one."""


def answer(view: TrickView, values: MoveValues, move: str) -> Reply | None:
    facts = values.facts.get(move)
    if not (facts and facts.takers):
        return None
    taker = max(range(view.players), key=facts.takers.__getitem__)
    best = view.winning.card if view.winning and not view.would_win(Card(move)) else Card(move)
    certain = not (view.still_to_play and beaters(view, best))
    rate = None if certain else facts.takers[taker]
    return Reply(Answer.OURS if taker == view.seat else Answer.TAKER, rate, taker)


def beaters(view: TrickView, card: Card) -> Cards:
    """The cards that another seat could yet play to beat this one."""
    assert view.trumps
    return tuple(other for other in view.out if beats(other, card, view.trumps))


def lower_in_black(view: TrickView, worse: Card, better: Card) -> bool:
    """Whether the better card is the lower number of one black suit."""
    numbers = worse.rank.isdigit() and better.rank.isdigit() and int(better.rank) < int(worse.rank)
    black = worse.suit == better.suit and worse.suit in (Suit.SPADES, Suit.CLUBS)
    return numbers and black and better != top_trumps(view.trumps or Suit.HEARTS)[0]


class TwoCards:
    """The best card and a worse one, and the facts behind each way in which they differ."""

    def __init__(self, view: TrickView, values: MoveValues, against: str) -> None:
        assert view.trumps
        self.view, self.trumps = view, view.trumps
        self.card, self.other = Card(values.choice), Card(against)
        self.this: TrickFacts = values.facts[values.choice]
        self.that: TrickFacts = values.facts[against]
        self.seat = view.seat or 0
        self.side = view.side_of(self.seat)
        self.ours = [seat for seat in range(view.players) if view.is_ours(seat)]
        self.rivals_after = [seat for seat in view.still_to_play if seat not in self.ours]
        self.partner_after = [seat for seat in view.still_to_play if seat in self.ours]
        self.best = view.winning.card if view.winning else None
        self.partner_has_it = bool(view.winning and view.winning.seat in self.ours)
        self.now = self.more("takers", self.ours)
        self.later = self.more("tricks", [self.side]) - self.now

    def reason(self) -> Claim | None:
        """A trick now that costs more than one later is no reason, unless it wins the game."""
        ends = self.this.won - self.that.won + self.that.lost - self.this.lost
        ends += abs(self.this.made - self.that.made)
        if self.now + self.later <= 0 and ends < LEAST_GAP:
            return None
        return explained([(self.now, self.taking()), (self.later, self.keeping())])

    def more(self, fact: str, places: list[int]) -> float:
        """By how much a fact, summed over these seats or sides, is higher for the best card."""
        return float(sum(getattr(self.this, fact)[n] - getattr(self.that, fact)[n] for n in places))

    def wins_more(self, card: Card) -> float:
        return self.more("winners", [self.view.hand.index(card)])

    def claim(self, because: Grounds, card: Card | None = None, seat: int | None = None) -> Claim:
        """With the number of cards that can beat each of the two."""
        number, other_number = (len(beaters(self.view, each)) for each in (self.card, self.other))
        return Claim(because, seat, card or self.best, number, other_number=other_number)

    def is_safe(self, card: Card) -> bool:
        return not (self.rivals_after and beaters(self.view, card))

    @property
    def goes_higher(self) -> bool:
        """Whether the best card takes the lead in the trick, with a better hold than the other."""
        view, card, other = self.view, self.card, self.other
        fewer = len(beaters(view, card)) < len(beaters(view, other))
        return view.would_win(card) and (fewer or not view.would_win(other))

    def taking(self) -> Claims:
        view, card, other = self.view, self.card, self.other
        if not view.would_win(card):
            return
        if not self.rivals_after:
            if not (self.partner_has_it or view.would_win(other)):
                yield self.claim(Because.LAST_TO_PLAY)
            return
        if self.goes_higher and not beaters(view, card):
            yield self.claim(Because.UNBEATABLE)
        if self.this.takers[self.seat] >= SAFE and self._all_failed(self.trumps):
            yield self.claim(Because.FAILED_IN_TRUMPS)
        if not view.is_trump(card) and self._all_failed(suit_of(card, self.trumps)):
            yield self.claim(Because.FAILED_IN_SUIT, card)
        if not self.goes_higher:
            return
        if self.best_of_suit(card):
            yield self.claim(Because.BEST_OF_SUIT, card)
        if not view.would_win(other):
            high = len(beaters(view, card)) <= FEW
            plain = Because.BEATS_HIGH if high else Because.BEATS
            yield self.claim(Because.PARTNER_UNSAFE if self.partner_has_it else plain)
        trumps = view.is_trump(card) and not view.is_trump(other)
        yield self.claim(Because.TRUMPS if trumps else Because.HIGHER)

    def keeping(self) -> Claims:
        view, card, other = self.view, self.card, self.other
        if power(other, self.trumps) > power(card, self.trumps):
            yield from self._keeping_a_cover()
            yield from self._saving()
        elif view.would_win(card):
            yield from self._spending()

    def _spending(self) -> Claims:
        """The better card goes now, and yet the side takes more later."""
        view, card = self.view, self.card
        drawn = self.more("trumpers", self.rivals_after)
        helped = max((each for each in view.hand if each != card), key=self.wins_more)
        leads_trump = not view.trick and view.is_trump(card) and not view.is_trump(self.other)
        if leads_trump and drawn >= CLEAR_GAP and self.wins_more(helped) >= LEAST_GAP:
            yield self.claim(Because.DRAWS_TRUMPS, helped)
        if not self.goes_higher:
            return
        spared = -self.more("trumpers", self.partner_after)
        if self.best and not self.partner_has_it and spared >= max(drawn, CLEAR_GAP):
            yield self.claim(Because.SPARES_PARTNER)
        if drawn >= CLEAR_GAP and self.best_of_suit(card):
            yield self.claim(Because.BEST_OF_SUIT, card)

    def _saving(self) -> Claims:
        """The worse card goes now, and the better is kept."""
        view, card, other, best = self.view, self.card, self.other, self.best
        partner_takes = sum(self.this.takers[seat] for seat in self.ours if seat != self.seat)
        kept = self.this.winners[view.hand.index(other)]
        keeps_better = kept - self.that.winners[view.hand.index(card)] >= LEAST_GAP
        keeps_trump = view.is_trump(other) and not view.is_trump(card)
        if not (keeps_better or keeps_trump):
            return
        if best and self.partner_has_it and not view.would_win(card):
            if self.is_safe(best):
                yield self.claim(Because.PARTNER_SURE)
            if partner_takes >= FAIR_CHANCE:
                yield self.claim(Because.PARTNER_HAS)
        if view.would_win(card) and self.is_safe(card):
            yield self.claim(Because.ENOUGH)
        if keeps_better and self._may_hold_back(other):
            if keeps_trump:
                yield self.claim(Because.HOLD_BACK, view.trick[0].card)
            elif card not in top_trumps(self.trumps):
                yield self.claim(Because.COVER)
        if not (view.would_win(card) or view.would_win(other)):
            if lower_in_black(view, card, other):
                yield Claim(Because.LOW_IN_BLACK, card=card, other_card=other)
            winners = [] if self.partner_has_it else list(filter(view.would_win, view.hand))
            if winners and not keeps_trump:
                yield self.claim(Because.LETS_GO, min(winners, key=lambda c: power(c, self.trumps)))
            yield self.claim(Because.NO_WASTE if keeps_trump else Because.CANNOT_WIN)
        if not keeps_better:
            return
        if best and view.would_win(card) and self.this.takers[self.seat] >= FAIR_CHANCE:
            yield self.claim(Because.LOWER_MAY_DO)
        if self._partner_plays_last() and partner_takes >= FAIR_CHANCE:
            yield self.claim(Because.PARTNER_TO_PLAY)
        if view.is_trump(other) and not beaters(view, other):
            yield self.claim(Because.KEEP_THE_BEST)
        as_well = kept >= max(LIKELY, self.that.takers[self.seat] - CLEAR_GAP)
        if as_well and view.is_trump(other) and len(beaters(view, other)) <= FEW:
            yield self.claim(Because.KEEP_HIGH)
        if view.is_trump(other) and self.rivals_after and view.would_win(other):
            yield self.claim(Because.COMES_INTO if best else Because.LEAD_LOW)
        if not self.rivals_after and not view.would_win(card) and not self.partner_has_it:
            yield self.claim(Because.GIVES_LEAD)
        if self.best_of_suit(other) and not self.best_of_suit(card):
            yield self.claim(Because.KEEP_BEST_OF_SUIT, other)

    def _keeping_a_cover(self) -> Claims:
        trumps = [card for card in self.view.hand if self.view.is_trump(card)]
        top = [card for card in trumps if card in top_trumps(self.trumps)]
        if len(top) != 1 or {*trumps} - {*top} != {self.other} or self.card in top:
            return
        if beaters(self.view, top[0]) and self.wins_more(top[0]) >= max(CLEAR_GAP, self.later / 2):
            yield self.claim(Because.KEEP_COVER, top[0])

    def _may_hold_back(self, card: Card) -> bool:
        if self.view.suit_led != self.trumps or card not in top_trumps(self.trumps):
            return False
        return not beats(self.view.trick[0].card, card, self.trumps)

    def best_of_suit(self, card: Card) -> bool:
        is_trump = self.view.is_trump
        return not is_trump(card) and all(map(is_trump, beaters(self.view, card)))

    def _partner_plays_last(self) -> bool:
        after = [seat for seat in self.view.still_in(self.seat) if seat in self.view.still_to_play]
        return bool(after) and after[-1] in self.ours

    def _all_failed(self, suit: Suit) -> bool:
        """Whether each rival yet to play has thrown another plain suit to a lead of this one."""
        failed = {
            seat
            for trick in self.view.tricks
            if suit_of(trick.plays[0].card, self.trumps) == suit
            for seat, card in trick.plays
            if suit_of(card, self.trumps) not in (suit, self.trumps)
        }
        return failed >= {*self.rivals_after}
