"""The count as it is called after a hand of Forty Five: "thirty, two halves"."""

from collections import Counter

from forty_tui.errors import later
from forty_tui.words.translator import Words

_SPOKEN = {
    0: (later("nought"), later("noughts")),
    5: (later("five"), later("fives")),
    10: (later("ten"), later("tens")),
    15: (later("a half"), later("halves")),
    20: (later("twenty"), later("twenties")),
    25: (later("twenty-five"), later("twenty-fives")),
    30: (later("thirty"), later("thirties")),
    35: (later("thirty-five"), later("thirty-fives")),
    40: (later("forty"), later("forties")),
}


def spoken_count(words: Words, scores: tuple[int, ...]) -> str:
    """Highest first. It is not called once a side is past forty."""
    if max(scores) > max(_SPOKEN):
        return ""
    calls = []
    for score, sides in sorted(Counter(scores).items(), reverse=True):
        one, many = map(words.say, _SPOKEN[score])
        calls.append(one if sides == 1 else f"{words.number(sides)} {many}")
    return ", ".join(calls)
