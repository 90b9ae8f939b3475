"""What is said about puzzles."""

from collections.abc import Sequence
from typing import Any

from forty_tui.coach.puzzles import EASY, HARD, MEDIUM, Puzzle
from forty_tui.coach.themes import Theme, possible_themes
from forty_tui.errors import translatable
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import View
from forty_tui.storage.progress import Daily
from forty_tui.words.house_rules import preset_name
from forty_tui.words.narrator import Narrator
from forty_tui.words.tables import rules_in_force
from forty_tui.words.translator import Words, sentence

MOST_NAMED = 12

_THEMES: dict[str, str] = {
    Theme.THIRTY_EIGHT: translatable("On 38"),
    Theme.TWENTY: translatable("Reaching twenty"),
    Theme.LAST_DEAL: translatable("The last deal"),
    Theme.THROW: translatable("The early deals"),
    Theme.PICK_UP: translatable("Picking up"),
    Theme.RENEGE: translatable("Holding back"),
    Theme.COVER: translatable("The cover"),
    Theme.HIGH_MAN: translatable("Stopping the high man"),
    Theme.LEAD: translatable("The lead"),
    Theme.FOLLOW: translatable("Playing to a trick"),
    Theme.ROB: translatable("The rob"),
    Theme.CALL: translatable("Bids and calls"),
    Theme.DRAW: translatable("The discard"),
}
_DIFFICULTIES = {
    EASY: translatable("easy"),
    MEDIUM: translatable("medium"),
    HARD: translatable("hard"),
}


def theme(words: Words, name: str) -> str:
    return words.say(_THEMES.get(name, ""))


def difficulty(words: Words, level: int) -> str:
    return words.say(_DIFFICULTIES[level])


def about(words: Words, puzzle: Puzzle) -> str:
    return f"{theme(words, puzzle.theme)}, {difficulty(words, puzzle.difficulty)}"


def task(narrator: Narrator[Any], view: View) -> list[str]:
    """What is asked, and then what someone who had sat through the game would know."""
    say = narrator.say
    lines = [say("Find the best move.")]
    named = rules_in_force(narrator.words, narrator.rules, view.options, one_game=True)
    if named != [preset_name(narrator.words, "classic")]:
        lines.append(say("Rules: {rules}.", rules=", ".join(named)))
    if possible_themes(view)[0] in (Theme.RENEGE, Theme.COVER):
        lines.append(say("You may hold back a top trump."))
    if isinstance(view, FortyView):
        if 38 in map(view.limit, range(view.sides)):
            lines.append(say("On 38, only a fall scores."))
        if view.deal == view.deals and view.unseen:
            lines.append(say("Not yet seen: {ranks}.", ranks=" ".join(c.rank for c in view.unseen)))
    return lines


def daily(words: Words, today: Daily, streak: int) -> str:
    if today.outcome == "solved":
        text = words.plural("solved at the first try", "solved in {count} tries", today.tries)
    else:
        text = words.say("answer seen") if today.outcome == "shown" else words.say("not solved yet")
    return sentence(f"{text} · {_days(words, streak)}" if streak else text)


def streak(words: Words, waiting: bool, days: int) -> str:
    text = words.say("Today's is waiting") if waiting else words.say("Today's is solved")
    return f"{text} · {_days(words, days)}"


def _days(words: Words, streak: int) -> str:
    return words.plural("streak: {count} day", "streak: {count} days", streak)


def solvers(words: Words, solved: Sequence[tuple[str, int]]) -> str:
    if not solved:
        return words.say("Nobody in the club has solved it yet.")
    names = [
        name if tries == 1 else words.say("{name} ({tries} tries)", name=name, tries=tries)
        for name, tries in solved[:MOST_NAMED]
    ]
    if more := len(solved) - len(names):
        names.append(words.say("and {count} more", count=more))
    return words.say("Solved by {names}.", names=", ".join(names))
