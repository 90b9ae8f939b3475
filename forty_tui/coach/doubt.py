"""How much search a verdict needs: a quick look, and longer ones only while it is in doubt."""

from math import hypot

from forty_tui.coach.review import GRADES, Question, Verdict, grade_for

LOOKS = 0.25, 1
"""The efforts that are tried before the question's own."""
LEAST_FOR_SLIP = 1
"""A slip is explained and tried again, which takes better figures than finding it does."""


def efforts(question: Question) -> list[float]:
    return [*(effort for effort in LOOKS if effort < question.effort), question.effort]


def settled(verdict: Verdict, effort: float) -> bool:
    """Whether the grade would be the same if the search were out by a standard error."""
    values, move = verdict.values, verdict.question.move
    if values.exact or verdict.question.forced:
        return True
    if move not in values.chances:
        # The cost of an offence comes with no standard error.
        return False
    if any(_passes_as_noise(verdict, other) for other in values.chances):
        return False
    error = values.noise[move]
    if verdict.grade == "good":
        most = max(
            chance + hypot(error, values.noise[other]) for other, chance in values.chances.items()
        )
        return most - verdict.chance < GRADES["inaccuracy"]
    low, high = verdict.loss - error, verdict.loss + error
    return effort >= LEAST_FOR_SLIP and grade_for(low) == grade_for(high)


def _passes_as_noise(verdict: Verdict, move: str) -> bool:
    """Whether a move that looks like a mistake would be called good, if the player tried it."""
    behind = verdict.best_chance - verdict.chance_of(move)
    return behind >= GRADES["mistake"] and not verdict.loss_by(move)
