"""The coach's words."""

from typing import Any

from forty_tui.coach.advice import Advice
from forty_tui.coach.hints import advise
from forty_tui.coach.review import GRADES, Grade, Review, Verdict
from forty_tui.games.rules import View
from forty_tui.words.narrator import Narrator
from forty_tui.words.translator import Words, sentence


def reason(words: Words, advice: Advice) -> str:
    card = advice.card
    text = words.say(
        advice.because.value,
        card=words.card(card) if card else "",
        ranks=words.ranks(card.rank) if card and card.suit else "",
        suit=words.suit(advice.suit) if advice.suit else "",
        count=advice.count,
    )
    return sentence(text)


def hint(narrator: Narrator[Any], view: View, move: str) -> str:
    why = reason(narrator.words, advise(view, move))
    return narrator.say("Hint: {move}. {reason}", move=narrator.move(view, move), reason=why)


def grade_name(words: Words, grade: Grade) -> str:
    say = words.say
    return {
        "good": say("good"),
        "inaccuracy": say("inaccuracy"),
        "mistake": say("mistake"),
        "blunder": say("blunder"),
    }[grade]


def judgement(narrator: Narrator[Any], verdict: Verdict, move: str) -> str:
    """What the move was worth, with no word of a better one."""
    say, name = narrator.say, narrator.move(verdict.question.view, move)
    grade, chance = verdict.grade_of(move), verdict.values.chances.get(move, verdict.best_chance)
    if grade == "good":
        return sentence(say("{move}: good, {chance:.0%} to win.", move=name, chance=chance))
    text = say(
        "{move}: {grade}, from {best:.0%} to {chance:.0%}.",
        move=name,
        grade=grade_name(narrator.words, grade),
        best=verdict.best_chance,
        chance=chance,
    )
    return sentence(text)


def correction(narrator: Narrator[Any], verdict: Verdict) -> str:
    better = verdict.better
    move = narrator.move(verdict.question.view, better.move)
    return narrator.say(
        "Better: {move}. {reason}", move=move, reason=reason(narrator.words, better)
    )


def tally(words: Words, review: Review) -> str:
    counts = (f"{grade_name(words, grade)} {review.count(grade)}" for grade in reversed(GRADES))
    text = words.say("Accuracy {accuracy:.0%}", accuracy=review.accuracy)
    return " · ".join((text, *counts))


def split(words: Words, review: Review) -> str:
    """How the chance went from its start to the result."""
    say = words.say
    parts = {
        say("the cards"): review.cards,
        say("your play"): review.own_play,
        say("your partner's"): review.partners_play,
        say("your rivals'"): review.rivals_play,
    }
    told = (
        f"{name} {round(100 * part):+}"
        for n, (name, part) in enumerate(parts.items())
        if part or n < 2
    )
    text = say(
        "From {par:.0%} to {result:.0%}, in points: {parts}",
        par=review.par,
        result=review.result,
        parts=", ".join(told),
    )
    return say("An average of the games. {split}", split=text) if review.games > 1 else text


def written_report(narrator: Narrator[Any], review: Review) -> str:
    words = narrator.words
    lines = [tally(words, review), split(words, review)]
    for verdict in review.slips:
        number = words.say("Move {number}", number=verdict.question.number)
        lines += ["", f"{number}. {judgement(narrator, verdict, verdict.question.move)}"]
        lines.append(f"  {correction(narrator, verdict)}")
    return "\n".join(lines)
