"""Why one move of an auction game is better than another, where the bid counts too."""

from enum import Enum

from forty_tui.bots.auction.heuristics import points_of
from forty_tui.bots.auction.worth import biddable, worth
from forty_tui.bots.move_values import MoveValues
from forty_tui.coach import tricks
from forty_tui.coach.advice import LEAST_GAP, LIKELY, Claim, Claims, Grounds, Reply
from forty_tui.coach.ideas import Idea
from forty_tui.errors import translatable
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.tricks.ranks import arranged, is_trump, power


class Because(Grounds):
    NOTHING_TO_BID_ON = (
        Idea.OVERBID,
        translatable("You hold no five, no jack and no long suit, so you have nothing to bid on."),
    )
    PARTNERS_BID = (
        Idea.OVERBID,
        translatable(
            "The top bid is your partner's, and your tricks count towards it. Do not raise it."
        ),
    )
    TOO_HIGH = (
        Idea.OVERBID,
        translatable(
            "Your best trumps would be {cards}. With those, {number} fails {odds},"
            " and costs {number}."
        ),
    )
    MAKES = (
        Idea.BID,
        translatable("With {cards} as trumps, and the kitty to come, you make {number} {odds}."),
    )
    TAKES_THE_BID = (
        Idea.BID,
        translatable(
            "If you pass, {name} may take the kitty and name trumps. Outbid them, and yours can"
            " be {cards}."
        ),
    )
    SHUTS_OUT = (
        Idea.BID,
        translatable("With {cards} you want to name trumps, and {other} is outbid {odds}."),
    )
    BETTER_SUIT = (
        Idea.NAME_TRUMPS,
        translatable("Your trumps would be {cards}, which take more points than {other_cards}."),
    )
    NO_TRUMPS = (
        Idea.NAME_TRUMPS,
        translatable("Your trumps would be {cards}. With {other}, you would have none."),
    )
    KEEPS_TRUMP = (
        Idea.KEEP_TRUMP,
        translatable(
            "Keep {card}: a trump beats every plain card, and most cards that you draw are plain."
        ),
    )
    KEEPS_BETTER = (
        Idea.KEEP_TRUMP,
        translatable("{card} is a better trump than {other_card}, so it is the one to keep."),
    )
    DRAWS = (
        Idea.DRAW,
        translatable(
            "{card} is no trump, and seldom takes a trick."
            " A card drawn in its place may be a trump."
        ),
    )


class Stake(Grounds):
    WE_NEED = None, translatable("Your bid needs {number} more.")
    THEY_NEED = None, translatable("Their bid needs {number} more.")


class Answer(Enum):
    BID_STANDS = translatable("you get the bid")
    OUTBID = translatable("someone else gets the bid")
    MADE = translatable("the bid is made")
    LOST = translatable("the bid fails")


def obvious(view: AuctionView) -> str | None:
    return "pass" if "pass" in view.legal_moves else None


def reason(view: AuctionView, values: MoveValues, against: str) -> Claim | None:
    if view.playing:
        return tricks.TwoCards(view, values, against).reason()
    if view.takes_several:
        return next(_discarding(view, values.choice, against), None)
    return next((_naming if view.contract else _calling)(view, values, against), None)


def stake(view: AuctionView, values: MoveValues, reason: Claim) -> Claim | None:
    """What the bid still needs, if the card makes a difference to it."""
    if not (view.playing and view.contract):
        return None
    made = [facts.made for facts in values.facts.values()]
    needed = (view.contract.points or 0) - view.taken[view.side_of(view.contract.seat)]
    because = Stake.WE_NEED if view.is_ours(view.contract.seat) else Stake.THEY_NEED
    in_doubt = needed > 0 and max(made) - min(made) >= LEAST_GAP
    return Claim(because, number=needed) if in_doubt else None


def answer(view: AuctionView, values: MoveValues, move: str) -> Reply | None:
    if view.playing or move == "pass" or move not in values.facts:
        return tricks.answer(view, values, move)
    facts = values.facts[move]
    yes, no, rate = Answer.MADE, Answer.LOST, facts.made
    if view.contract is None:
        yes, no, rate = Answer.BID_STANDS, Answer.OUTBID, facts.bidding
    return Reply(yes, rate) if rate >= LIKELY else Reply(no, 1 - rate)


def _calling(view: AuctionView, values: MoveValues, against: str) -> Claims:
    this, that, top = values.facts[values.choice], values.facts[against], view.top_call
    bid, other_bid = points_of(view, values.choice), points_of(view, against)
    cards = _trumps_in(view, max(Suit, key=lambda suit: worth(view.hand, suit)))
    if not bid and top and view.is_ours(top.seat):
        yield Claim(Because.PARTNERS_BID)
    if not bid and not biddable(view.hand):
        yield Claim(Because.NOTHING_TO_BID_ON)
    if bid < other_bid and that.own_bid_fails - this.own_bid_fails >= LEAST_GAP:
        fails = that.own_bid_fails / that.bidding
        yield Claim(Because.TOO_HIGH, number=other_bid, cards=cards, rate=fails)
    if bid <= other_bid or this.bidding - that.bidding < LEAST_GAP:
        return
    if other_bid:
        yield Claim(Because.SHUTS_OUT, cards=cards, rate=1 - that.bidding)
    if (made := 1 - this.own_bid_fails / this.bidding) >= LIKELY:
        yield Claim(Because.MAKES, number=bid, cards=cards, rate=made)
    if top and not view.is_ours(top.seat):
        side = view.side_of(top.seat)
        if this.gains[side] < that.gains[side]:
            yield Claim(Because.TAKES_THE_BID, top.seat, cards=cards)


def _naming(view: AuctionView, values: MoveValues, against: str) -> Claims:
    side = view.side_of(view.seat or 0)
    cards, others = (_trumps_in(view, Suit(move[-1])) for move in (values.choice, against))
    if cards and not others:
        yield Claim(Because.NO_TRUMPS, cards=cards)
    if cards and values.facts[values.choice].gains[side] > values.facts[against].gains[side]:
        yield Claim(Because.BETTER_SUIT, cards=cards, other_cards=others)


def _discarding(view: AuctionView, move: str, against: str) -> Claims:
    """An odd discard is played out too few times to tell more of it than the cards that differ."""
    trumps, hand = view.trumps, arranged(view.hand, view.trumps)
    assert trumps
    saved = [card for card in hand if card in against.split() and card not in move.split()]
    spared = [card for card in hand if card in move.split() and card not in against.split()]
    best: Card | None = next(filter(view.is_trump, saved), None)
    if best and spared and view.is_trump(spared[0]):
        if power(best, trumps) > power(spared[0], trumps):
            yield Claim(Because.KEEPS_BETTER, card=best, other_card=spared[0])
    elif best:
        yield Claim(Because.KEEPS_TRUMP, card=best)
    elif len(spared) > len(saved) and not view.is_trump(spared[-1]):
        yield Claim(Because.DRAWS, card=spared[-1])


def _trumps_in(view: AuctionView, suit: Suit) -> Cards:
    """Those that the hand would hold, best first."""
    return tuple(card for card in arranged(view.hand, suit) if is_trump(card, suit))
