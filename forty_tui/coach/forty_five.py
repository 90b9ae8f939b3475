"""How two moves of Forty Five differ, where the race to the target counts too."""

from enum import Enum

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.facts import TrickFacts
from forty_tui.coach import tricks
from forty_tui.coach.advice import LEAST_GAP, Claim, Differences, Ending, difference, largest
from forty_tui.coach.tricks import answer
from forty_tui.errors import translatable
from forty_tui.games.cards import Card
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.state import TRICK

__all__ = ["answer", "obvious", "reason", "risk"]

HIGH_MAN = 0.5
"""What a trick that the leading rival does not take is worth, whoever takes it."""


class Because(Enum):
    STOPS = translatable("A rival on {number} takes this trick {rates}.")
    SURELY_STOPS = translatable(
        "It keeps this trick from a rival on {number}, and {other} does not."
    )
    HOLDS_BACK = translatable(
        "It holds the high man, on {number}, to {mean} tricks, {against_mean}."
    )

    JINKS = translatable("Your side jinks {rates}.")
    STOPS_JINK = translatable("They jink {rates}.")

    ONE_TRICK_SHORT = translatable("One trick takes them to {number}.")
    HIGH_MAN_RISK = translatable("Risk: this trick takes a rival to {number}, {rate} of the time.")
    HOME = translatable("This trick would take you to {number}.")


def obvious(view: FortyFiveView) -> str | None:
    return None


def reason(view: FortyFiveView, values: MoveValues, against: str) -> Claim | None:
    claim = largest(*_differences(view, values.choice, against, values))
    side, scores = view.side_of(view.seat or 0), list(view.opening_scores)
    ours, theirs = scores.pop(side), max(scores)
    # From this far back, only a jink wins in one hand.
    far = view.target - HAND_SIZE * TRICK - view.bonus
    if claim and claim.because is Ending.WINS_IN_HAND and ours < far:
        return claim._replace(because=Because.JINKS)
    if claim and claim.because is Ending.LOSES_IN_HAND and theirs < far:
        return claim._replace(because=Because.STOPS_JINK)
    return claim


def risk(view: FortyFiveView, values: MoveValues, reason: Claim) -> Claim | None:
    this, ours = values.facts[values.choice], view.scores[view.side_of(view.seat or 0)]
    if reason.because in (Because.STOPS, Because.SURELY_STOPS):
        return Claim(Because.ONE_TRICK_SHORT, number=view.target)
    if (danger := _to_high_man(view, this)) >= LEAST_GAP:
        return Claim(Because.HIGH_MAN_RISK, danger, number=view.target)
    if ours + TRICK == view.target and tricks.our_trick(view, this) >= tricks.LIKELY:
        return Claim(Because.HOME, number=view.target)
    return tricks.risk(view, values, reason)


def _differences(view: FortyFiveView, move: str, against: str, values: MoveValues) -> Differences:
    this, that = values.facts[move], values.facts[against]
    yield from tricks.differences(view, move, against, this, that)
    short = view.target - TRICK
    sure = this.takers and tricks.is_sure(view, Card(move)) and tricks.is_lost(view, Card(against))
    because = Because.SURELY_STOPS if sure and _to_high_man(view, that) > 0.999 else Because.STOPS
    stops = Claim(because, _to_high_man(view, this), _to_high_man(view, that), number=short)
    yield difference(-2 * tricks.GOING_OUT, stops)
    *_, second, high = sorted(range(view.sides), key=view.scores.__getitem__)
    score = view.scores[high]
    if view.sides > 2 and not view.is_ours(high) and score > view.scores[second]:
        held = Claim(Because.HOLDS_BACK, this.tricks[high], that.tricks[high], number=score)
        yield difference(-HIGH_MAN, held, tricks.LEAST_TRICKS)


def _to_high_man(view: FortyFiveView, facts: TrickFacts) -> float:
    """How often this trick goes to a rival who needs just one."""
    return sum(
        share
        for seat, share in enumerate(facts.takers)
        if not view.is_ours(seat) and view.scores[view.side_of(seat)] + TRICK == view.target
    )
