"""The coach's words."""

from typing import Any

from forty_tui.coach.advice import Advice, Because
from forty_tui.coach.hints import advise
from forty_tui.coach.review import GRADES, Grade, Review, Verdict
from forty_tui.errors import later
from forty_tui.games.rules import View
from forty_tui.words.narrator import Narrator
from forty_tui.words.translator import Words, sentence

_REASONS = {
    Because.ONLY_MOVE: later("It is your only move."),
    Because.WINS_GAME: later("It takes you to forty."),
    Because.FALL: later("It falls on the card just thrown, for {count}."),
    Because.CLEARING: later("It clears the table, for {count}."),
    Because.REACHES_COUNT: later("It brings your pile to {count}, which scores at the count."),
    Because.TAKES_CARDS: later("It adds {count} to your pile, and leaves nothing to fall on."),
    Because.LAST_OF_DEAL: later("The deal's last throw cannot be fallen on."),
    Because.RANK_GONE: later("Three {ranks} are gone, so this one cannot be fallen on."),
    Because.RANK_IN_SIGHT: later("You have seen all the {ranks}, so it cannot be fallen on."),
    Because.NO_CLEARING: later("It leaves a table that no unseen card can clear."),
    Because.SAFEST_RANK: later("Unseen {ranks}: only {count}. It is your safest from a fall."),
    Because.PAIR: later("You hold more {ranks}, and have not seen {count}: a fall is less likely."),
    Because.FALL_RISK: later("It risks a fall ({ranks} unseen: {count}), but keeps better cards."),
    Because.ROB: later("{card} is the card that you will miss least."),
    Because.KEEP: later("Each card that you hold is worth more than {card}."),
    Because.UNBEATABLE: later("No card still out can beat it."),
    Because.SWEEP: later("With a side one trick from home, a trump lead sweeps the trumps."),
    Because.DRAW_TRUMPS: later("It draws the others' trumps. Higher ones still out: {count}."),
    Because.TOP_OF_SUIT: later("It is the best of its suit still out: only a trump beats it."),
    Because.SAVE_TRUMPS: later("A plain lead saves your trumps for when you play later."),
    Because.PLAIN_LEAD: later("You have no trump, and this lead wins most often."),
    Because.STOP_HIGH_MAN: later("The high man would go out on this trick: stop them."),
    Because.LAST_WINS: later("You play last, and it takes the trick."),
    Because.STICK_DEALER: later("It sticks the dealer, whose trick will not come cheap."),
    Because.TAKES_LEAD: later("It takes the lead. Higher cards still out: {count}."),
    Because.PARTNER_HOLDS: later("Your partner holds the trick with {card}: save your cards."),
    Because.KEEP_COVER: later("It keeps a small trump as a cover for {card}."),
    Because.CANNOT_WIN: later("You cannot beat {card}. The others may serve you later."),
    Because.HOLD_BACK: later("{card} would take the lead, but is worth more later."),
    Because.CUT_IS_LUCK: later("The pack is shuffled, so any cut is as good as a knock."),
    Because.OBJECT: later("A rival who throws in takes no more tricks in this hand."),
    Because.ALLOW: later("That rival's cards may be of more use to you in play."),
    Because.PASS: later("Your trumps would number {count} at best, in {suit}: too weak to bid."),
    Because.BID: later("With {suit} up your trumps number {count}, before the kitty."),
    Because.NAME_TRUMPS: later("With {suit} up, your trumps number {count}."),
    Because.DRAW: later("Trumps kept: {count}. The rest is what wins most often."),
}


def reason(words: Words, advice: Advice) -> str:
    card = advice.card
    text = words.say(
        _REASONS[advice.because],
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
    grade, chance = verdict.grade_of(move), verdict.ratings.chances.get(move, verdict.best_chance)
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
