"""A shared game's result, in a line."""

from collections.abc import Sequence
from datetime import date

from forty_tui.errors import translatable
from forty_tui.storage.format import Ending
from forty_tui.words.translator import Words

_ENDINGS: dict[Ending, str] = {
    "played": "",
    "resigned": translatable("by resignation"),
    "forfeited": translatable("by forfeit"),
    "walkover": translatable("by a walkover"),
    "abandoned": translatable("abandoned"),
    "called off": translatable("called off"),
}


def day(timestamp: float) -> str:
    return date.fromtimestamp(timestamp).isoformat()


def score_line(scores: Sequence[int]) -> str:
    """A dash beside a minus sign could not be read."""
    return ("/" if min(scores) < 0 else "-").join(map(str, scores))


def result_in_words(
    words: Words,
    sides: Sequence[Sequence[str]],
    winner: int | None,
    scores: Sequence[int],
    ended: Ending,
) -> str:
    """`scores` is empty if they were not kept."""
    order = sorted(range(len(sides)), key=lambda n: (n != winner, -scores[n] if scores else 0))
    first, *rest = (words.together(sides[side]) for side in order)
    text = words.against((first, *rest))
    if winner is not None and first == words.say("You"):
        text = words.say("You beat {losers}", losers=", ".join(rest))
    elif winner is not None:
        names = {"winners": first, "losers": ", ".join(rest)}
        count = len(sides[winner])
        text = words.plural("{winners} beat {losers}", "{winners} beat {losers}", count, **names)
    score = score_line([scores[side] for side in order]) if scores else ""
    return ", ".join(filter(None, (text, words.say(_ENDINGS[ended]) or score)))
