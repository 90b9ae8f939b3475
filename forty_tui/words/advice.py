"""The coach's words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.advice import Advice
from forty_tui.coach.hints import COACHES, advise
from forty_tui.coach.review import Review, Verdict
from forty_tui.errors import translatable
from forty_tui.games.rules import View
from forty_tui.words.claims import reason
from forty_tui.words.ideas import MAXIMS
from forty_tui.words.narrator import Narrator
from forty_tui.words.translator import Words, sentence

MOST_COMPARED = 32

_GRADES = {
    "good": translatable("good"),
    "inaccuracy": translatable("inaccuracy"),
    "mistake": translatable("mistake"),
    "blunder": translatable("blunder"),
}


class Compared(NamedTuple):
    move: str
    name: str
    chance: float
    answer: str
    """What is likely to follow, and how likely."""


class Hint(NamedTuple):
    move: str
    text: str
    moves: Sequence[Compared] = ()
    """Every legal move: the expert's choice, and then the others from the best down."""


def _rate(words: Words, share: float) -> str:
    """What happened in no playout may still happen, so this never says 0% or 100%."""
    if share < 0.005:
        return words.say("under 1%")
    return words.say("over 99%") if share >= 0.995 else f"{share:.0%}"


def hint(narrator: Narrator[Any], view: View, values: MoveValues) -> Hint:
    return _hint(narrator, translatable("Hint: {move}."), view, values, advise(view, values))


def correction(narrator: Narrator[Any], verdict: Verdict) -> Hint:
    opening = (
        translatable("Best: {move}.")
        if verdict.grade == "good"
        else translatable("Better: {move}.")
    )
    return _hint(narrator, opening, verdict.question.view, verdict.values, verdict.better)


def solution(narrator: Narrator[Any], view: View, values: MoveValues, tried: str | None) -> Hint:
    return _hint(narrator, translatable("Best: {move}."), view, values, advise(view, values, tried))


def _hint(
    narrator: Narrator[Any], opening: str, view: View, values: MoveValues, advice: Advice
) -> Hint:
    chances, why = values.chances, reason(narrator, view, advice)
    moves = sorted(chances, key=lambda move: (move != advice.move, -chances[move]))
    compared = [
        Compared(
            move,
            narrator.move_in_full(view, move),
            chances[move],
            _answer(narrator, view, values, move),
        )
        for move in moves
    ]
    opening = narrator.say(opening, move=narrator.move(view, advice.move))
    return Hint(advice.move, f"{opening} {why}", compared)


def _answer(narrator: Narrator[Any], view: View, values: MoveValues, move: str) -> str:
    reply = COACHES[view.family].answer(view, values, move)
    if reply is None:
        return ""
    name = "" if reply.seat is None else narrator.names[reply.seat]
    text = narrator.say(reply.answer.value, name=name)
    return text if reply.rate is None else f"{text} ({_rate(narrator.words, reply.rate)})"


def sequel(narrator: Narrator[Any], verdict: Verdict, move: str) -> str:
    """What follows this move, if anything can be said. It names no better one."""
    text = _answer(narrator, verdict.question.view, verdict.values, move)
    return text and narrator.say("Then {answer}.", answer=text)


def comparison(words: Words, hint: Hint) -> list[str]:
    """In lines of text."""
    lines = [
        words.say("{move}: wins {chance:.1%}", move=each.name, chance=each.chance)
        + (f"; {each.answer}." if each.answer else ".")
        for each in hint.moves[:MOST_COMPARED]
    ]
    return [*map(sentence, lines), *left_out(words, hint)]


def left_out(words: Words, hint: Hint) -> list[str]:
    """A draw of many cards has hundreds of moves, so the worst are only counted."""
    more = len(hint.moves[MOST_COMPARED:])
    return [words.say("Moves that are no better: {count}.", count=more)] if more else []


def judgement(narrator: Narrator[Any], verdict: Verdict, move: str) -> str:
    """What the move was worth, without naming a better one."""
    grade, best, chance = verdict.grade_of(move), verdict.best_chance, verdict.chance_of(move)
    message = translatable("{move}: {grade}, from {best:.0%} to {chance:.0%} to win.")
    if grade == "good":
        message = translatable("{move}: good, {chance:.0%} to win.")
    name, grade_name = narrator.move(verdict.question.view, move), narrator.say(_GRADES[grade])
    return sentence(narrator.say(message, move=name, grade=grade_name, best=best, chance=chance))


def tally(words: Words, review: Review) -> str:
    plural, count = words.plural, review.count
    counts = (
        plural("{count} good", "{count} good", count("good")),
        plural("{count} inaccuracy", "{count} inaccuracies", count("inaccuracy")),
        plural("{count} mistake", "{count} mistakes", count("mistake")),
        plural("{count} blunder", "{count} blunders", count("blunder")),
    )
    text = words.say("Accuracy {accuracy:.0%}", accuracy=review.accuracy)
    return f"{text} · {', '.join(counts)}"


def split(words: Words, review: Review) -> str:
    """How the chance went from its start to the result. The figures add up as they are shown."""
    start, end, slips, resigning = (
        round(100 * share)
        for share in (review.par, review.result, review.cost_of_slips, review.conceding)
    )
    rest = end - start + slips - resigning
    say = words.say

    def points(change: int) -> str:
        return words.plural("{count} point", "{count} points", abs(change))

    gains, losses = [], []
    if rest >= 0:
        gains.append(say("luck and the rest of the play added {points}", points=points(rest)))
    else:
        losses.append(say("luck and the rest of the play took {points}", points=points(rest)))
    if slips:
        losses.append(say("your slips cost {points}", points=points(slips)))
    if resigning > 0:
        gains.append(say("the resignation added {points}", points=points(resigning)))
    elif resigning:
        losses.append(say("the resignation took {points}", points=points(resigning)))
    message = translatable("Your chance began at {start}%, {changes}, and it ended at {end}%.")
    if review.games > 1:
        message = translatable(
            "In the average game your chance began at {start}%, {changes}, and it ended at {end}%."
        )
    # Gains come first, so that the running total never drops below nothing.
    return say(message, start=start, changes=", ".join(gains + losses), end=end)


def written_slip(narrator: Narrator[Any], slip: Verdict) -> str:
    number = narrator.say("Move {number}", number=slip.question.number)
    verdict = judgement(narrator, slip, slip.question.move)
    return f"{number}. {verdict}\n  {correction(narrator, slip).text}"


def takeaway(words: Words, review: Review) -> str:
    if not (found := review.costliest):
        return ""
    idea, slips = found
    return words.plural(
        "The idea that cost you most, in {count} slip: {maxim}.",
        "The idea that cost you most, in {count} slips: {maxim}.",
        len(slips),
        maxim=words.say(MAXIMS[idea].text),
    )


def written_report(narrator: Narrator[Any], review: Review) -> str:
    words = narrator.words
    slips = (written_slip(narrator, slip) for slip in review.slips)
    parts = f"{tally(words, review)}\n{split(words, review)}", *slips, takeaway(words, review)
    return "\n\n".join(filter(None, parts))
