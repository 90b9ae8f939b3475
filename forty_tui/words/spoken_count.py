"""The count as it is called after a hand of Forty Five: "thirty, two halves"."""

from collections import Counter

from forty_tui.errors import translatable
from forty_tui.words.translator import Words

_SPOKEN = {
    0: (translatable("nought"), translatable("noughts")),
    5: (translatable("five"), translatable("fives")),
    10: (translatable("ten"), translatable("tens")),
    15: (translatable("a half"), translatable("halves")),
    20: (translatable("twenty"), translatable("twenties")),
    25: (translatable("twenty-five"), translatable("twenty-fives")),
    30: (translatable("thirty"), translatable("thirties")),
    35: (translatable("thirty-five"), translatable("thirty-fives")),
    40: (translatable("forty"), translatable("forties")),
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
