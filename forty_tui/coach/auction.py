"""How two moves of an auction game differ, where the bid counts too."""

from enum import Enum

from forty_tui.bots.auction.worth import biddable
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.facts import TrickFacts
from forty_tui.coach import tricks
from forty_tui.coach.advice import LEAST_RISK, Claim, Differences, Ending, difference, largest
from forty_tui.errors import translatable
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.state import TRICK

LEAST_POINTS = 0.3
GOING_OUT = 30
"""What the end of the game counts for at the auction, in points."""


class Because(Enum):
    MAKES = translatable("Your side's bid of {number} is made {rates}.")
    BREAKS = translatable("Their bid of {number} is made {rates}.")
    NOTHING_TO_BID_ON = translatable("The coach bids only on a five, a jack or a long suit.")
    GAINS = translatable("Your side averages {mean} points, {against_mean}.")
    RIVALS_GAIN = translatable("A rival side averages {mean} points, {against_mean}.")
    KEEPS_TRUMPS = translatable("Trumps kept: {count}, {against_count}.")
    DRAWS_MORE = translatable("Cards drawn: {count}, {against_count}.")

    PARTNERS_BID = translatable("The top bid is your partner's.")
    BID_FAILS = translatable("Risk: a failed bid, {rate}.")
    STILL_FAILS = translatable("Risk: the bid fails, {rate} of the time.")


class Answer(Enum):
    BID_STANDS = translatable("you get the bid")
    OUTBID = translatable("someone else gets the bid")
    MADE = translatable("the bid is made")
    LOST = translatable("the bid fails")


def obvious(view: AuctionView) -> str | None:
    return "pass" if "pass" in view.legal_moves else None


def reason(view: AuctionView, values: MoveValues, against: str) -> Claim | None:
    move = values.choice
    if against not in values.facts:
        return _plain_discards(view, move, against)
    this, that = values.facts[move], values.facts[against]
    if view.contract is None:
        lowest = values.chances[view.legal_moves[1]]
        if move == "pass" and not biddable(view.hand) and lowest >= values.chances[move]:
            return Claim(Because.NOTHING_TO_BID_ON)
        return largest(*_calls(view, this, that))
    # A bid that fails is taken off the score, instead of being added.
    bid, ours = view.contract.points or 0, view.is_ours(view.contract.seat)
    worth = 2 * bid / TRICK * (1 if ours else -1 / (view.sides - 1))
    made = Claim(Because.MAKES if ours else Because.BREAKS, this.made, that.made, number=bid)
    return largest(difference(worth, made), *tricks.differences(view, move, against, this, that))


def risk(view: AuctionView, values: MoveValues, reason: Claim) -> Claim | None:
    this, top = values.facts[values.choice], view.top_call
    if view.playing:
        return tricks.risk(view, values, reason)
    ours = top is not None and view.is_ours(top.seat)
    if ours and values.choice == "pass":
        return Claim(Because.PARTNERS_BID)
    if view.contract is None:
        fails = Claim(Because.BID_FAILS, this.own_bid_fails)
    else:
        worth_saying = ours and reason.because is not Because.MAKES
        fails = Claim(Because.STILL_FAILS, 1 - this.made if worth_saying else 0)
    return fails if fails.this >= LEAST_RISK else None


def answer(view: AuctionView, values: MoveValues, move: str) -> Claim | None:
    if view.playing or move == "pass" or move not in values.facts:
        return tricks.answer(view, values, move)
    facts = values.facts[move]
    yes, no, rate = Answer.MADE, Answer.LOST, facts.made
    if view.contract is None:
        yes, no, rate = Answer.BID_STANDS, Answer.OUTBID, facts.bidding
    return Claim(yes, rate) if rate >= 0.5 else Claim(no, 1 - rate)


def _calls(view: AuctionView, this: TrickFacts, that: TrickFacts) -> Differences:
    side = view.side_of(view.seat or 0)

    def rivals(facts: TrickFacts) -> float:
        return (sum(facts.gains) - facts.gains[side]) / (view.sides - 1)

    yield difference(1, Claim(Because.GAINS, this.gains[side], that.gains[side]), LEAST_POINTS)
    yield difference(-1, Claim(Because.RIVALS_GAIN, rivals(this), rivals(that)), LEAST_POINTS)
    yield difference(GOING_OUT, Claim(Ending.WINS_IN_HAND, this.won, that.won))
    yield difference(-GOING_OUT, Claim(Ending.LOSES_IN_HAND, this.lost, that.lost))


def _plain_discards(view: AuctionView, *moves: str) -> Claim | None:
    """An odd discard is played out too few times to tell more of it than this."""
    kept = [[card for card in view.hand if card not in move.split()] for move in moves]
    trumps, other_trumps = (sum(map(view.is_trump, cards)) for cards in kept)
    drawn, other_drawn = (HAND_SIZE - len(cards) for cards in kept)
    return largest(
        difference(HAND_SIZE, Claim(Because.KEEPS_TRUMPS, trumps, other_trumps)),
        difference(1, Claim(Because.DRAWS_MORE, drawn, other_drawn)),
    )
