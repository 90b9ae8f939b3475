"""A saved game in a few words."""

from forty_tui.storage.format import Heading
from forty_tui.words.translator import Words


def standing(words: Words, heading: Heading, person: str) -> str:
    """The score, the person's own side first."""
    scores = heading.summary.scores
    seat = next((n for n, seat in enumerate(heading.seats) if seat.person == person), 0)
    side = seat % max(len(scores), 1)
    return "-".join(map(str, scores[side:] + scores[:side]))
