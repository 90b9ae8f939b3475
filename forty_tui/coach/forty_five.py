"""Why one move of Forty Five is better than another, where the race to the target counts too."""

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.advice import LEAST_GAP, LIKELY, Claim, Claims, Grounds
from forty_tui.coach.ideas import Idea
from forty_tui.coach.tricks import CLEAR_GAP, TwoCards, answer, beaters, lower_in_black
from forty_tui.errors import translatable
from forty_tui.games.cards import Card
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.tricks.ranks import beats, plain_order, power
from forty_tui.games.tricks.state import TRICK

__all__ = ["answer", "obvious", "reason", "stake"]

HIGH_MAN_TRICKS = 3
"""The most tricks that a leading rival may still need, for a choice to be about stopping them."""
JINK_IN_SIGHT = 3
"""Tricks in a row."""


class Because(Grounds):
    GOES_OUT = (
        Idea.GO_OUT,
        translatable("You are on {score}, and no rival can beat {move}: this trick wins the game."),
    )
    BEST_TRUMP = (
        Idea.BEST_TRUMP,
        translatable(
            "You are on {score}, so this trick and the bonus for the best trump win the game. "
            "{beaten}."
        ),
    )
    SWEEP = (
        Idea.SWEEP,
        translatable("With {score} on board, lead your best to sweep the trumps: {beaten}."),
    )
    STOPS_HOLDER = (
        Idea.HIGH_MAN,
        translatable(
            "{name} is on {score}, and has the trick with {card}. Stop the high man:"
            " {move} beats it."
        ),
    )
    STOPS_LATER_SEAT = (
        Idea.HIGH_MAN,
        translatable("{name} is on {score}, and plays after you. Stop the high man: {beaten}."),
    )
    SAVES_FOR_HIGH_MAN = (
        Idea.HIGH_MAN,
        translatable(
            "{name} has the trick, and is not the high man."
            " Keep {other} to stop the one on {score}."
        ),
    )
    STICKS = (
        Idea.STICK,
        translatable("{name} dealt, and plays last. Stick the dealer with a good card: {beaten}."),
    )
    STICKS_IN_SUIT = (
        Idea.STICK,
        translatable(
            "{name} dealt, and plays last. Stick the dealer: only a trump can beat {move}."
        ),
    )

    ROBS_THE_FIVE = (
        Idea.BEST_TRUMP,
        translatable(
            "{card} is the best trump: a sure trick, and 5 points more. Never turn it down."
        ),
    )
    ROBS = (
        Idea.ROB,
        translatable("Swap {other_card} for {card}, which is a trump and so the better card."),
    )
    TURNS_DOWN = (
        Idea.ROB,
        translatable(
            "All your cards are better trumps than {card}, so a rob would only weaken your hand."
        ),
    )
    WORST_OF_SUIT = (
        Idea.WORST_CARD,
        translatable("{card} is the worst of all the {suit}, so it is the card to spare."),
    )
    PLAIN_DISCARD = (
        Idea.WORST_CARD,
        translatable("{card} is not a trump, and {number} {suit} beat it, so throw it away."),
    )
    KEEPS_TRUMP = (
        Idea.KEEP_TRUMP,
        translatable("{other_card} is a trump that beats {card}, so it is the one to keep."),
    )
    MAY_BE_TRUMP = (
        Idea.KEEP_TRUMP,
        translatable(
            "Trumps are not turned yet. Keep {other_card}: in its own suit it is a top trump."
        ),
    )
    LOW_IN_BLACK = (
        Idea.LOW_IN_BLACK,
        translatable(
            "Low in black: {card} is a worse card than {other_card}, so it is the one to spare."
        ),
    )


class Stake(Grounds):
    NEEDS_ONE = None, translatable("You need just one trick.")
    RIVAL_NEEDS_ONE = None, translatable("Risk: a rival needs just this trick.")
    THEIR_JINK = None, translatable("They are on for a jink.")
    OUR_JINK = None, translatable("You are on for a jink.")


def obvious(view: FortyFiveView) -> str | None:
    return None


def reason(view: FortyFiveView, values: MoveValues, against: str) -> Claim | None:
    if view.robbing:
        return next(_robbing(view, values, against), None)
    if not view.playing:
        return None
    two = TwoCards(view, values, against)
    ideas = _going_out, _sweeping, _against_the_high_man, _sticking
    return next((claim for idea in ideas for claim in idea(view, two)), None) or two.reason()


def stake(view: FortyFiveView, values: MoveValues, reason: Claim) -> Claim | None:
    side, takers = view.side_of(view.seat or 0), {*view.trick_sides}
    if isinstance(reason.because, Because):
        return None
    if len(view.tricks) >= JINK_IN_SIGHT and len(takers) == 1:
        return Claim(Stake.OUR_JINK if side in takers else Stake.THEIR_JINK)
    if _bonus_could_end_it(view):
        return None
    short = [s for s in range(view.players) if view.scores[view.side_of(s)] + TRICK == view.target]
    shares = values.facts[values.choice].takers
    if sum(shares[seat] for seat in short if not view.is_ours(seat)) >= LEAST_GAP:
        return Claim(Stake.RIVAL_NEEDS_ONE)
    return Claim(Stake.NEEDS_ONE) if view.seat in short else None


def _going_out(view: FortyFiveView, two: TwoCards) -> Claims:
    card, score, best = two.card, view.scores[two.side], view.best_trump
    if not (_helps_us_out(two) and view.would_win(card)) or _bonus_could_end_it(view):
        return
    if score + TRICK == view.target and two.is_safe(card):
        yield Claim(Because.GOES_OUT, score=score)
    new_best = view.is_trump(card) and (best is None or beats(card, best.card, two.trumps))
    likely = new_best and two.this.best_trump[two.side] >= LIKELY
    if likely and view.bonus and score + TRICK + view.bonus == view.target:
        yield two.claim(Because.BEST_TRUMP)._replace(score=score)


def _sweeping(view: FortyFiveView, two: TwoCards) -> Claims:
    top, best = max(view.scores), max(view.hand, key=lambda card: power(card, two.trumps))
    if view.trick or top + TRICK != view.target or two.card != best or not _is_good(view, best):
        return
    helps = _helps_us_out(two) or any(_stops(view, two, side) for side in _high_men(view))
    if helps and two.more("trumpers", two.rivals_after) >= CLEAR_GAP:
        yield two.claim(Because.SWEEP)._replace(score=top)


def _against_the_high_man(view: FortyFiveView, two: TwoCards) -> Claims:
    high, top = _high_men(view), max(view.scores)
    holder = view.winning.seat if view.winning else None
    for side in high:
        if not (two.goes_higher and _stops(view, two, side)):
            continue
        if holder is not None and view.side_of(holder) == side and not view.would_win(two.other):
            yield two.claim(Because.STOPS_HOLDER, seat=holder)._replace(score=top)
        for seat in two.rivals_after:
            stopped = view.side_of(seat) == side and two.more("takers", [seat]) <= -LEAST_GAP
            if stopped and view.is_trump(two.card):
                yield two.claim(Because.STOPS_LATER_SEAT, seat=seat)._replace(score=top)
    third_party = holder is not None and view.side_of(holder) not in (*high, two.side)
    lets_go = third_party and view.would_win(two.other) and not view.would_win(two.card)
    if lets_go and -two.more("tricks", high) >= max(LEAST_GAP, two.now + two.later):
        yield two.claim(Because.SAVES_FOR_HIGH_MAN, seat=holder)._replace(score=top)


def _sticking(view: FortyFiveView, two: TwoCards) -> Claims:
    """A good card, two before the dealer, that costs the dealer the trick or a trump."""
    dealer, card = view.dealer, two.card
    placed = view.trick and {*view.still_to_play} == {(dealer - 1) % view.players, dealer}
    if not (placed and dealer in two.rivals_after and two.goes_higher and beaters(view, card)):
        return
    cost = max(-two.more("takers", [dealer]), two.more("trumpers", [dealer]))
    if cost < CLEAR_GAP / 2 or two.now + two.later <= 0:
        return
    if _is_good(view, card):
        yield two.claim(Because.STICKS, seat=dealer)
    if two.best_of_suit(card):
        yield two.claim(Because.STICKS_IN_SUIT, card, dealer)


def _high_men(view: FortyFiveView) -> list[int]:
    """The rival sides that are near the target, with nobody ahead of them."""
    top = max(view.scores)
    least = view.target - TRICK * (HIGH_MAN_TRICKS if view.scores.count(top) == 1 else 1)
    leaders = [side for side, score in enumerate(view.scores) if score == top >= least]
    return [side for side in leaders if not view.is_ours(side)]


def _helps_us_out(two: TwoCards) -> bool:
    return min(two.this.won - two.that.won, two.now) >= LEAST_GAP


def _stops(view: FortyFiveView, two: TwoCards, side: int) -> bool:
    """Whether that side takes this trick less often, and does not just make it up later."""
    held = max(-two.more("tricks", [side]), two.that.lost - two.this.lost) >= LEAST_GAP
    return held and two.more("takers", [*range(side, view.players, view.sides)]) <= -CLEAR_GAP / 2


def _is_good(view: FortyFiveView, card: Card) -> bool:
    """Whether it is a trump that beats at least half of those that are left."""
    return view.is_trump(card) and 2 * len(beaters(view, card)) <= sum(map(view.is_trump, view.out))


def _bonus_could_end_it(view: FortyFiveView) -> bool:
    """Whether the best trump so far would make some side first home."""
    return max(view.scores) >= view.target or view.first_home(view.best_trump) is not None


def _robbing(view: FortyFiveView, values: MoveValues, against: str) -> Claims:
    turned, trumps, side = view.face_up, view.trumps, view.side_of(view.seat or 0)
    assert turned
    card, other = (turned if m == "keep" else Card(m[4:]) for m in (values.choice, against))
    if values.facts[values.choice].tricks[side] <= values.facts[against].tricks[side]:
        return
    claim = Claim(Because.KEEPS_TRUMP, card=card, other_card=other)
    if trumps is None:
        if view.is_trump(other) and not view.is_trump(card):
            yield claim
        if other.rank in ("5", "J") and card.rank not in ("5", "J"):
            yield claim._replace(because=Because.MAY_BE_TRUMP)
        return
    if power(card, trumps) > power(other, trumps):
        return
    if against == "keep":
        five = view.bonus and turned.rank == "5"
        yield Claim(Because.ROBS_THE_FIVE if five else Because.ROBS, card=turned, other_card=card)
    if values.choice == "keep" and all(beats(each, turned, trumps) for each in view.hand):
        yield Claim(Because.TURNS_DOWN, card=turned)
    if card.suit and not view.is_trump(card):
        place = plain_order(card.suit).index(card)
        if card == plain_order(card.suit)[-1]:
            yield Claim(Because.WORST_OF_SUIT, card=card)
        for each in (other, *view.hand):
            if lower_in_black(view, card, each):
                yield Claim(Because.LOW_IN_BLACK, card=card, other_card=each)
        if place > 1:
            yield Claim(Because.PLAIN_DISCARD, card=card, number=place)
    if view.is_trump(other):
        yield claim
