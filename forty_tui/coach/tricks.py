"""How two moves of a trick game differ. Differences are weighed in tricks."""

from enum import Enum

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.facts import TrickFacts
from forty_tui.coach.advice import LEAST_RISK, Claim, Differences, Ending, difference
from forty_tui.errors import translatable
from forty_tui.games.cards import Card
from forty_tui.games.tricks.ranks import beats
from forty_tui.games.tricks.view import TrickView

GOING_OUT = 1.5
LEAST_TRICKS = 0.05
LIKELY = 0.5
REAL_TRY = 0.25
"""The least chance of the trick with which a card counts as played to win it."""


class Because(Enum):
    SURE_TRICK = translatable(
        "It makes sure of this trick; with {other} your side takes it {other_rate} of the time."
    )
    TAKES_TRICK = translatable("Your side takes this trick {rates}.")
    GIVES_TRICK = translatable(
        "Your side takes this trick {rate} of the time; {other} gives it up."
    )
    ONLY_WINNER = translatable("It makes sure of this trick, which {other} gives up.")
    LATER_TRICKS = translatable("Your side keeps cards worth {mean} later tricks, {against_mean}.")
    TRICKS = translatable("Your side has cards worth {mean} tricks, {against_mean}.")

    PARTNER_TAKES = translatable("Your partner takes this one {rate} of the time.")
    FOR_PARTNER = translatable("It is your partner who takes it.")
    TRICK_RISK = translatable("Risk: this trick is lost, {rate} of the time.")
    LETS_GO = translatable("It lets this trick go.")


# By whether the one card is sure of the trick, and whether the other is sure to lose it.
_ABOUT_THIS_TRICK = {
    (False, False): Because.TAKES_TRICK,
    (False, True): Because.GIVES_TRICK,
    (True, False): Because.SURE_TRICK,
    (True, True): Because.ONLY_WINNER,
}


class Answer(Enum):
    OURS = translatable("you take the trick")
    TAKER = translatable("{name} takes the trick")


def differences(
    view: TrickView, move: str, against: str, this: TrickFacts, that: TrickFacts
) -> Differences:
    side = view.side_of(view.seat or 0)
    now, other_now = our_trick(view, this), our_trick(view, that)
    if this.takers:
        because = _ABOUT_THIS_TRICK[is_sure(view, Card(move)), is_lost(view, Card(against))]
        yield difference(1, Claim(because, now, other_now))
    because = Because.LATER_TRICKS if this.takers else Because.TRICKS
    tricks = Claim(because, this.tricks[side] - now, that.tricks[side] - other_now)
    yield difference(1, tricks, LEAST_TRICKS)
    yield difference(GOING_OUT, Claim(Ending.WINS_IN_HAND, this.won, that.won))
    yield difference(-GOING_OUT, Claim(Ending.LOSES_IN_HAND, this.lost, that.lost))


def risk(view: TrickView, values: MoveValues, reason: Claim) -> Claim | None:
    """What becomes of this trick, unless the reason has told that."""
    this, covered = values.facts[values.choice], reason.because in _ABOUT_THIS_TRICK.values()
    if not this.takers:
        return None
    ours = our_trick(view, this)
    partners = ours - this.takers[view.seat or 0]
    if partners >= LIKELY * (ours if covered else 1) and partners >= LEAST_RISK:
        only_partner = covered and partners == ours
        return Claim(Because.FOR_PARTNER if only_partner else Because.PARTNER_TAKES, partners)
    if covered:
        return None
    given_up = max(our_trick(view, facts) for facts in values.facts.values()) - ours
    trying = this.takers[view.seat or 0] >= REAL_TRY
    if (1 - ours if trying else given_up) < LEAST_RISK:
        return None
    return Claim(Because.LETS_GO if ours < LEAST_RISK / 2 else Because.TRICK_RISK, 1 - ours)


def answer(view: TrickView, values: MoveValues, move: str) -> Claim | None:
    facts = values.facts.get(move)
    if not (facts and facts.takers):
        return None
    taker = max(range(view.players), key=facts.takers.__getitem__)
    return Claim(
        Answer.OURS if taker == view.seat else Answer.TAKER, facts.takers[taker], seat=taker
    )


def our_trick(view: TrickView, facts: TrickFacts) -> float:
    return sum(facts.takers[view.side_of(view.seat or 0) :: view.sides])


def is_sure(view: TrickView, card: Card) -> bool:
    """Whether this side takes the trick, wherever the other cards lie."""
    best = card
    if view.winning and not view.would_win(card):
        if not view.is_ours(view.winning.seat):
            return False
        best = view.winning.card
    beaten = any(beats(other, best, view.trumps) for other in view.out) if view.trumps else True
    return not beaten or all(map(view.is_ours, view.still_to_play))


def is_lost(view: TrickView, card: Card) -> bool:
    """Whether a rival takes the trick, wherever the other cards lie."""
    theirs = view.winning and not view.is_ours(view.winning.seat) and not view.would_win(card)
    return bool(theirs) and not any(map(view.is_ours, view.still_to_play))
