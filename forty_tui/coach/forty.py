"""Why one throw is better than another. Differences are weighed in points."""

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach import forty_ending
from forty_tui.coach.advice import LEAST_GAP, Claim, Claims, Reply, explained
from forty_tui.coach.forty_claims import Answer, Because, Stake
from forty_tui.games.cards import Card, Cards
from forty_tui.games.forty.scoring import CLEARING, COUNTING_PILE, FALL, TARGET
from forty_tui.games.forty.state import throws_of
from forty_tui.games.forty.throws import HEIGHT, LADDER, Throw, captures
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE

CARD = 0.35
"""What a card in a pile is worth, before the last deal."""
GAME = 10
"""What a throw that wins the game counts for."""
LEAST_CARDS = 0.2
LEAST_RISK = 0.1
NO_MORE = 0.01
"""A rate that is higher by less than this is the same."""


AGAINST_A_FALL = (
    Because.CAPTURE_IS_SAFE,
    Because.ALL_SEEN,
    Because.NOT_FALLEN_ON,
    Because.PAIR,
    Because.FEWER_UNSEEN,
    Because.NOT_TAKEN,
    Because.RIVALS_PAIR,
)


def obvious(view: FortyView) -> str | None:
    """The throw that scores most at once."""
    throw = max(view.choices, key=lambda throw: throw.points)
    return throw.move if throw.points else None


def reason(view: FortyView, values: MoveValues, against: str) -> Claim | None:
    two = TwoThrows(view, values, against)
    if _wins(view, two.ours):
        return Claim(Because.WINS_GAME, score=view.scores[two.side])
    now = two.ours.points - two.theirs.points, two.scoring_now()
    if values.exact:
        return explained([now, *forty_ending.differences(view, values, against)])
    this, that, (fall, clearing) = two.this, two.that, _costs(view)
    later = GAME if view.scores[two.side] + FALL >= TARGET else FALL
    falls, clearings = (
        fall * (that.fallen_on - this.fallen_on),
        clearing * (that.cleared - this.cleared),
    )
    return explained(
        [
            now,
            # A throw that swaps one danger for the other is no safer.
            (falls + min(clearings, 0), two.fewer_falls()),
            (clearings + min(falls, 0), two.fewer_clearings()),
            (later * (this.scores_later - that.scores_later), two.scoring_later()),
            (fall * two.fewer_scores_later(), two.safer_later()),
            (two.worth_of_cards(), two.more_cards()),
        ]
    )


def stake(view: FortyView, values: MoveValues, reason: Claim) -> Claim | None:
    side, (fall, clearing) = view.side_of(view.seat or 0), _costs(view)
    if reason.because in AGAINST_A_FALL and fall == GAME:
        return Claim(Stake.FATAL_FALL, score=view.scores[1 - side])
    if reason.because in (Because.OPEN_TABLE, Because.LESS_OPEN) and clearing == GAME:
        return Claim(Stake.FATAL_CLEARING, score=view.scores[1 - side])
    if reason.because is Because.WAITS_TO_FALL and view.limit(side) == 38:
        return Claim(Stake.ONLY_FALLS)
    if reason.because is Because.DENIES and view.limit(side) == 30:
        return Claim(Stake.NO_COUNT)
    missed = max(throw.points for throw in view.choices) - view.throw_for(values.choice).points
    return Claim(Stake.PASSES_UP, number=missed) if missed else None


def answer(view: FortyView, values: MoveValues, move: str) -> Reply:
    """The next player's likeliest reply, but a fall or a clearing if that is a real risk."""
    facts, throw, rival = values.facts[move], view.throw_for(move), view.after(view.seat or 0)
    if _wins(view, throw):
        return Reply(Answer.GAME_OVER)
    if not view.hand_sizes[rival]:
        return Reply(Answer.NEW_DEAL)
    if throw.clearing:
        return Reply(Answer.EMPTY_TABLE, seat=rival)
    if not any(reply.taken for reply in _open_to(view, view.unseen, throw.leaves(view.table))):
        return Reply(Answer.NO_CAPTURE, seat=rival)
    scoring = {Answer.FALL: facts.fallen_on, Answer.CLEARING: facts.cleared}
    plain = {Answer.CAPTURE: facts.captured, Answer.NO_CAPTURE: 1 - facts.captured}
    among = scoring if max(scoring.values()) >= LEAST_RISK else plain
    likeliest = max(among, key=among.__getitem__)
    return Reply(likeliest, None if values.exact else among[likeliest], rival)


class TwoThrows:
    """The best throw and a worse one, and the facts behind each way in which they differ."""

    def __init__(self, view: FortyView, values: MoveValues, against: str) -> None:
        self.view = view
        self.ours, self.theirs = view.throw_for(values.choice), view.throw_for(against)
        self.this, self.that = values.facts[values.choice], values.facts[against]
        self.side, self.rival = view.side_of(self.ours.seat), view.after(self.ours.seat)
        self.before = (self.ours.seat - 1) % view.players
        self.kept = tuple(card for card in view.hand if card != self.ours.card)
        self.table, self.other_table = self.ours.leaves(view.table), self.theirs.leaves(view.table)

    def scoring_now(self) -> Claims:
        if self.ours.fall:
            because = Because.FALLS_AND_CLEARS if self.ours.clearing else Because.FALLS
            yield Claim(because, self.before, self.view.last, self.ours.points)
        else:
            yield Claim(Because.CLEARS, number=self.ours.points)

    def fewer_falls(self) -> Claims:
        view, card, other = self.view, self.ours.card, self.theirs.card
        fewer = self._unseen(card) < self._unseen(other)
        if self.ours.taken:
            yield self._counting(Because.CAPTURE_IS_SAFE, card)
            return
        if not self._unseen(card):
            yield self._counting(Because.ALL_SEEN, card)
        turns = self._turns_of_rival()
        for _, last, throw in turns:
            if last and view.alike(last, card) and not view.alike(throw.card, card):
                yield Claim(Because.NOT_FALLEN_ON, self.rival, last)
        pair = tuple(each for each in view.hand if view.alike(each, card))
        if fewer:
            yield self._counting(Because.PAIR if pair[1:] else Because.FEWER_UNSEEN, card, pair)
        for table, _, throw in turns:
            if not throw.taken and (ways := captures(card, table, view.options.two_card_sums)):
                yield Claim(Because.NOT_TAKEN, self.rival, cards=ways[0])
        for _, _, throw in turns:
            if not throw.taken and view.alike(throw.card, other):
                yield Claim(Because.RIVALS_PAIR, self.rival, throw.card)

    def fewer_clearings(self) -> Claims:
        ours, theirs = (
            [throw.card for throw in _open_to(self.view, self.view.unseen, table) if throw.clearing]
            for table in (self.table, self.other_table)
        )
        if 0 < len({*ours}) < len({*theirs}):
            yield Claim(Because.LESS_OPEN, number=len({*ours}), other_number=len({*theirs}))
        elif theirs and not ours:
            yield self._counting(
                Because.OPEN_TABLE, max(theirs, key=self._unseen), self.other_table
            )

    def scoring_later(self) -> Claims:
        falls = {card: self._more("falls_with", card) for card in self.kept}
        clears = max((self._more("clears_with", card) for card in self.kept), default=0)
        for throw in _open_to(self.view, self.kept, self.table):
            more = self._more("clears_with", throw.card)
            if throw.clearing and more >= max(LEAST_GAP, *falls.values()):
                yield Claim(Because.SETS_UP_CLEARING, card=throw.card, cards=self.table)
        card, other = self.ours.card, self.theirs.card
        if falls.get(other, 0) < LEAST_GAP or self._twin(other):
            return
        if (twin := self._twin(card)) and self._unseen(card):
            yield self._counting(Because.PAIR_KEEPS_BOTH, twin)
        if self._unseen(other) > self._unseen(card) and falls[other] >= clears / 2:
            yield self._counting(Because.WAITS_TO_FALL, other)._replace(seat=self.before)

    def fewer_scores_later(self) -> float:
        """Nothing, if the rivals only score sooner instead."""
        this, that = self.this, self.that
        sooner = max(this.fallen_on, this.cleared) - max(that.fallen_on, that.cleared)
        later: float = that.rivals_score_later - this.rivals_score_later
        return later if later > sooner else 0

    def safer_later(self) -> Claims:
        card, other, taken = self.ours.card, self.theirs.card, self.theirs.taken
        if self.ours.taken or other not in self.kept:
            return
        # The dealer's last card needs no safety, so nothing is kept for that throw.
        dealing = self.ours.seat == self.view.dealer
        if len(self.kept) > dealing and self._unseen(card):
            if not self._unseen(other):
                yield self._counting(Because.SAFE_FOR_LATER, other)
            if taken:
                yield Claim(Because.CAPTURE_FOR_LATER, cards=taken)
        if dealing and not taken and self._unseen(other) > self._unseen(card):
            yield self._counting(Because.LAST_CARD, other)

    def worth_of_cards(self) -> float:
        view, this, that = self.view, self.this, self.that
        if view.deal == view.deals:
            return float(this.counted - that.counted + that.rival_counted - this.rival_counted)
        gain = 0 if view.limit(self.side) else this.pile - that.pile
        denied = 0 if view.limit(1 - self.side) else that.rival_pile - this.rival_pile
        return CARD * (gain + denied)

    def more_cards(self) -> Claims:
        now = len(self.ours.captured) - len(self.theirs.captured)
        later = max((self._more("takes_with", card) for card in self.kept), default=0)
        denied = self.that.cards_captured - self.this.cards_captured
        ways = (now, self._taking_now()), (later, self._taking_later()), (denied, self._left())
        for cards, claims in sorted(ways, key=lambda each: -each[0]):
            if cards >= LEAST_CARDS:
                yield from claims

    def _taking_now(self) -> Claims:
        view, count, taken = self.view, len(self.ours.captured), self.ours.picked_up
        pile, rivals = len(view.piles[self.side]), len(view.piles[1 - self.side])
        if self.this.pile - self.that.pile >= LEAST_CARDS and not view.limit(self.side):
            if pile + count >= COUNTING_PILE:
                because = Because.PAST_TWENTY if pile >= COUNTING_PILE else Because.TWENTIETH
                yield Claim(because, number=count, score=pile)
            if rivals <= COUNTING_PILE:
                fewer = len(self.theirs.captured)
                yield Claim(Because.TAKES, number=count, other_number=fewer, score=pile)
        denied = self.that.rival_pile - self.this.rival_pile
        if denied >= LEAST_CARDS and not view.limit(1 - self.side):
            yield Claim(Because.DENIES, cards=taken, score=rivals)

    def _taking_later(self) -> Claims:
        view, other = self.view, self.theirs.card
        if view.limit(self.side) and view.limit(1 - self.side):
            return
        gaining = [card for card in self.kept if self._more("takes_with", card) >= LEAST_CARDS]
        otherwise = _open_to(view, self._kept_otherwise(), self.other_table)
        for throw in sorted(_open_to(view, gaining, self.table), key=lambda t: -len(t.captured)):
            anyway = max((len(t.captured) for t in otherwise if t.card == throw.card), default=0)
            if self.ours.card in throw.picked_up and len(throw.captured) > anyway:
                yield Claim(Because.SETS_UP, card=throw.card, cards=throw.picked_up)
        if other not in gaining:
            return
        match = next((card for card in self.table if view.alike(card, other)), None)
        if match in view.table and not self._unseen(other):
            yield Claim(Because.CAN_WAIT, card=match)
        if self.theirs.taken:
            return
        sums = _sums(view, self.ours.card)
        if not (
            sums or self.ours.taken or self._unseen(self.ours.card) or self._twin(self.ours.card)
        ):
            yield self._counting(Because.DEAD_CARD, self.ours.card)
        # A sum needs cards to be laid for it, and a twin would take it as well.
        if _sums(view, other) > sums and view.hand_sizes[self.rival] > 2 and not self._twin(other):
            yield Claim(Because.MORE_SUMS if sums else Because.ONLY_MATCHES)
        if self._unseen(other) > self._unseen(self.ours.card) and not self._twin(other):
            yield self._counting(Because.WAITS_TO_TAKE, other)

    def _left(self) -> Claims:
        """The unseen card that gains most from the table that the worse throw leaves."""
        view, most = self.view, dict.fromkeys(self.view.unseen, 0)
        for throw in _open_to(view, view.unseen, self.table):
            most[throw.card] = max(most[throw.card], len(throw.captured))

        def gain(throw: Throw) -> int:
            return (len(throw.captured) - most[throw.card]) * self._unseen(throw.card)

        worst = max(_open_to(view, view.unseen, self.other_table), key=gain)
        if worst.picked_up == (self.theirs.card,):
            # That is no more than a fall, and is told as one.
            if self.that.fallen_on - self.this.fallen_on >= LEAST_GAP:
                yield from self.fewer_falls()
        elif gain(worst) > 0 and self.this.cleared - self.that.cleared < NO_MORE:
            yield self._counting(Because.LEFT_LYING, worst.card, worst.picked_up)

    def _counting(self, because: Because, card: Card, cards: Cards = ()) -> Claim:
        """With the number unseen of this card's rank, and of the worse throw's."""
        other = self.theirs.card
        return Claim(because, None, card, self._unseen(card), cards, other, self._unseen(other))

    def _unseen(self, card: Card) -> int:
        return sum(self.view.alike(card, each) for each in self.view.unseen)

    def _twin(self, card: Card) -> Card | None:
        """Another card of the hand with this one's rank."""
        return next((c for c in self.view.hand if c != card and self.view.alike(c, card)), None)

    def _kept_otherwise(self) -> Cards:
        return tuple(card for card in self.view.hand if card != self.theirs.card)

    def _more(self, fact: str, card: Card) -> float:
        """By how much a fact of this card's rank is higher after the best throw."""
        rank = HEIGHT[card] - 1
        return float(getattr(self.this, fact)[rank] - getattr(self.that, fact)[rank])

    def _turns_of_rival(self) -> list[tuple[Cards, Card | None, Throw]]:
        """The next player's throws of this deal, each with the table and the card to fall on."""
        view, table, last = self.view, Cards(), None
        turns: list[tuple[Cards, Card | None, Throw]] = []
        first = (view.deal - 1) * HAND_SIZE * view.players
        for number, throw in enumerate(view.throws):
            if number >= first and throw.seat == self.rival:
                turns.append((table, last if number > first else None, throw))
            table, last = throw.leaves(table), None if throw.taken else throw.card
        return turns[::-1]


def _open_to(view: FortyView, cards: Cards | list[Card], table: Cards) -> list[Throw]:
    """What each of these cards could take from a table."""
    return [throw for card in cards for throw in throws_of(table, None, 0, card, view.options, 0)]


def _sums(view: FortyView, card: Card) -> int:
    """How many different sums add up to this card."""
    lower = tuple(Card(f"{rank}S") for rank in LADDER[: HEIGHT[card] - 1])
    return len(captures(card, lower, view.options.two_card_sums))


def _wins(view: FortyView, throw: Throw) -> bool:
    return view.scores[view.side_of(throw.seat)] + throw.points >= TARGET


def _costs(view: FortyView) -> tuple[int, int]:
    """What a fall and a clearing by the next player would cost."""
    side = 1 - view.side_of(view.seat or 0)
    fall, clearing = FALL, 0 if view.limit(side) == 38 else CLEARING
    if clearing and not view.table:
        # A lone card can be taken only by a fall, which clears the table too.
        fall, clearing = view.options.fall_and_clearing, 0
    needed = TARGET - view.scores[side]
    return GAME if fall >= needed else fall, GAME if clearing >= needed else clearing
