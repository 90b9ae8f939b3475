"""What a review adds to a player's progress."""

from collections import defaultdict

from forty_tui.coach.review import Review
from forty_tui.coach.themes import Theme, theme_of
from forty_tui.storage.position import Position
from forty_tui.storage.progress import Mistake, Progress, Reviewed
from forty_tui.storage.record import Record

LEAST_CHOICES = 10
"""A game that was given up sooner says too little of the player to count as one."""


def note_review(record: Record, review: Review, progress: Progress) -> None:
    """A second review of a game adds nothing, so a mistake that was put right stays so."""
    least = LEAST_CHOICES if record.match.conceded else 1
    if record.id in progress.reviews or len(review.choices) < least:
        return
    costs: dict[str, float] = defaultdict(float)
    mistakes = {}
    for slip in review.slips:
        number, view, move = slip.question.number, slip.question.view, slip.question.move
        theme = theme_of(view, slip.values, move)
        costs[theme] = round(costs[theme] + slip.loss / review.games, 4)
        if move in view.legal_moves or theme is Theme.PICK_UP:
            position = Position.before(number, record.match)
            mistakes[f"{record.id}/{number}"] = Mistake(theme=theme, move=move, position=position)
    accuracy = round(max(review.accuracy, 0), 4)
    reviewed = Reviewed(played=record.updated, accuracy=accuracy, costs=costs)
    progress.add_reviews({record.id: reviewed}, mistakes)
