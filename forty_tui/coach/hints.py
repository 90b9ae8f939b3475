"""The reason for the expert's choice in any game, from what its search measured."""

from typing import Any, Protocol

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach import auction, forty, forty_five
from forty_tui.coach.advice import Advice, Claim, Grounds, Reply
from forty_tui.coach.ideas import Idea
from forty_tui.errors import translatable
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import Family, View

DECIDED = 0.02
"""A game is as good as over when every move's chance is this near to 0 or to 1."""
CLEAR_LEAD = 0.02
"""A smaller lead than this is close."""
LEAST_GAP, LEAST_ERRORS = 0.005, 2
"""A move is worse than the best if it is behind by this much, and by so many standard errors."""


class Because(Grounds):
    ONLY_MOVE = None, translatable("It is your only move.")
    OFFENCE = (
        Idea.OFFENCE,
        translatable("A player who throws in takes no more tricks, and {other} is an offence."),
    )
    LEFT_BEHIND = (
        Idea.PICK_UP,
        translatable("Your rivals got {number} of the cards that your pile could have had."),
    )
    FORGOTTEN_ROB = Idea.ROB, translatable("A forgotten rob turns the card down.")
    WON = None, translatable("The game is as good as won, whatever you do.")
    LOST = None, translatable("The game is as good as lost, whatever you do.")
    LEVEL = (None, translatable("It is close: there is little to choose between your best moves."))
    CLOSE = None, translatable("It is close: {other} is nearly as good.")
    WINS_MORE = (
        None,
        translatable("It wins more often than {other}, for no single plain reason."),
    )
    WINS_BY_FORCE = None, translatable("{move} wins by force.")
    LOSES_BY_FORCE = None, translatable("{other} loses by force.")
    CUSTOM = (
        None,
        translatable(
            "The coach bids only on a five, a jack or a long suit, though {other} wins more."
        ),
    )


class Coach(Protocol):
    """What each family's module provides."""

    def obvious(self, view: Any) -> str | None: ...
    def reason(self, view: Any, values: MoveValues, against: str) -> Claim | None: ...
    def stake(self, view: Any, values: MoveValues, reason: Claim) -> Claim | None: ...
    def answer(self, view: Any, values: MoveValues, move: str) -> Reply | None: ...


COACHES: dict[Family, Coach] = {
    Family.FORTY: forty,
    Family.FORTY_FIVE: forty_five,
    Family.AUCTION: auction,
}


def advise(view: View, values: MoveValues, played: str | None = None) -> Advice:
    """Set against the first that is worse: the move played, the obvious one, or the next best."""
    chances, move, coach = values.chances, values.choice, COACHES[view.family]
    best, ranked = chances[move], sorted(chances, key=lambda each: -chances[each])

    def behind(other: str) -> bool:
        least = 0 if values.exact else max(LEAST_GAP, LEAST_ERRORS * values.noise[other])
        return best - chances[other] > least

    if isinstance(view, FortyView) and played in view.offences:
        missed = len(view.throw_for(played).missed)
        return Advice(move, played, (Claim(Because.LEFT_BEHIND, number=missed),))
    if played in view.offences:
        return Advice(move, played, (Claim(Because.OFFENCE),))
    if len(chances) == 1:
        return Advice(move, None, (Claim(Because.ONLY_MOVE),))
    top, bottom = chances[ranked[0]], chances[ranked[-1]]
    forced = values.exact and top != bottom and (top == 1 or bottom == 0)
    if not forced and (top < DECIDED or bottom > 1 - DECIDED):
        return Advice(move, None, (Claim(Because.LOST if top < DECIDED else Because.WON),))
    if top - best > max(DECIDED, 3 * values.noise[ranked[0]]):
        return Advice(move, ranked[0], (Claim(Because.CUSTOM),))
    well_measured_first = sorted(ranked, key=lambda each: each not in values.facts)
    expected = played or move, coach.obvious(view) or move
    against = next(filter(behind, [*expected, *well_measured_first]), None)
    if against is None:
        return Advice(move, None, (Claim(Because.LEVEL),))

    other = chances[against]
    unexplained = Claim(Because.CLOSE if best - other < CLEAR_LEAD else Because.WINS_MORE)
    reason = coach.reason(view, values, against)
    stake = reason and coach.stake(view, values, reason)
    if values.exact and (best == 1 or other == 0):
        stake = Claim(Because.WINS_BY_FORCE if best == 1 else Because.LOSES_BY_FORCE)
    return Advice(move, against, tuple(filter(None, (reason, stake))) or (unexplained,))
