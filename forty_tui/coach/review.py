"""A finished game, with each choice judged on what its player could see at the time."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.advice import Advice, Claim
from forty_tui.coach.hints import Because, advise
from forty_tui.coach.ideas import Idea
from forty_tui.errors import SaveError, translatable
from forty_tui.games.events import Won
from forty_tui.games.match import Match
from forty_tui.games.rules import View

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]
GRADES: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.06, "inaccuracy": 0.02, "good": 0}
"""The least chance of winning that each grade gives up."""
LEAST_ERRORS = 3
"""Standard errors that a loss must exceed: noise inflates the best of several estimates."""
LEAST_STAKE = GRADES["inaccuracy"]
"""The least that a choice weighs in the accuracy, so that one close call cannot decide it."""
OWN_EFFORT = 4

Scope = Literal["slips", "chart", "split"]
"""What a review is to show. The chart adds the seat's forced moves, and the split other seats'."""


def grade_for(loss: float) -> Grade:
    return next((grade for grade, least in GRADES.items() if loss >= least), "good")


@dataclass(frozen=True)
class Question:
    number: int
    """The move's place in the match, from 1."""
    view: View
    move: str
    effort: float
    """The most that its search is given."""
    allowed: bool = False
    """Whether the move was an offence that the rivals let pass."""

    @property
    def forced(self) -> bool:
        return (self.move,) == self.view.legal_moves


@dataclass(frozen=True)
class Verdict:
    question: Question
    values: MoveValues

    @property
    def chance(self) -> float:
        """The side's chance once the move was made."""
        return self.chance_of(self.question.move)

    @property
    def best_chance(self) -> float:
        return self.values.chances[self.values.choice]

    @property
    def at_stake(self) -> float:
        return max(map(self.loss_by, (*self.values.chances, self.question.move)))

    @property
    def graded(self) -> bool:
        """Whether it was an offence or a real choice: not forced, nor among moves all alike."""
        chances = self.values.chances
        return self.question.move not in chances or len(set(chances.values())) > 1

    @property
    def loss(self) -> float:
        return self.loss_by(self.question.move)

    @property
    def grade(self) -> Grade:
        return self.grade_of(self.question.move)

    @property
    def better(self) -> Advice:
        counts_as = self._counts_as(self.question.move)
        advice = advise(self.question.view, self.values, counts_as)
        if self.question.allowed and advice.against == counts_as:
            return advice._replace(claims=(Claim(Because.FORGOTTEN_ROB), *advice.claims[:1]))
        return advice

    def chance_of(self, move: str) -> float:
        return self.values.chance_of(self._counts_as(move))

    def loss_by(self, move: str) -> float:
        """The chance that a move gives up; nothing, if that is within the noise."""
        loss = self.best_chance - self.chance_of(move)
        return loss if loss > LEAST_ERRORS * self.values.noise.get(move, 0) else 0.0

    def grade_of(self, move: str) -> Grade:
        return grade_for(self.loss_by(move))

    def _counts_as(self, move: str) -> str:
        """An offence that was allowed costs only the rob, if there was one."""
        if not (self.question.allowed and move == self.question.move):
            return move
        return "keep" if "keep" in self.values.chances else self.values.choice


def questions(
    match: Match, seat: int, by_bot: Container[int] = (), scope: Scope = "split"
) -> list[Question]:
    """The moves that the scope needs searched, less those that a bot made for this seat."""
    if not match.finished:
        raise SaveError(translatable("Only a finished game can be reviewed."))
    # A resignation is measured from the seat's last move, forced or not.
    own_forced_too = scope != "slips" or match.conceded
    asked = []
    for number, (start, move) in enumerate(zip(match.move_starts, match.moves, strict=True), 1):
        state = match.steps[start - 1][1]
        own = state.turn == seat
        if number not in by_bot if own else scope == "split":
            view = match.rules.view(state, state.turn)
            allowed = match.moves[number : number + 1] == ["allow"]
            question = Question(number, view, move, OWN_EFFORT if own else 1, allowed)
            if not question.forced or (own and own_forced_too):
                asked.append(question)
    return asked


class Review:
    """In a match, each figure of the split is the average over its games."""

    def __init__(
        self, match: Match, seat: int, verdicts: Sequence[Verdict], done: float = 1.0
    ) -> None:
        self.done = done
        """The share of the questions that have their verdicts."""
        end = match.view(seat)
        # By zapatería one game counts as all that the match needs, so `games_won` will not do.
        winners = [event.side for event in match.events(seat) if isinstance(event, Won)]
        side, games = end.side_of(seat), len(winners)
        self.seat, self.games = seat, games
        self.own = [verdict for verdict in verdicts if verdict.question.view.seat == seat]
        self.choices = [verdict for verdict in self.own if verdict.graded]
        self.slips = [verdict for verdict in self.choices if verdict.grade != "good"]
        self.cost_of_slips = sum(slip.loss for slip in self.slips) / games
        self.won = end.winner == side
        self.par = 1 / end.sides
        self.result = winners.count(side) / games
        self.conceding = 0.0
        """What was won or lost by a game's being given up, from the chance that there was."""
        if match.conceded:
            last_game = [v for v in self.own if sum(v.question.view.games_won) == games - 1]
            self.conceding = (self.won - (last_game[-1].chance if last_game else self.par)) / games

        def lost_by(seats: list[int]) -> float:
            return sum(v.loss for v in verdicts if v.question.view.seat in seats) / games

        others = [n for n in range(end.players) if n != seat]
        self.own_play = -lost_by([seat])
        self.partners_play = -lost_by([n for n in others if end.side_of(n) == side])
        # What one rival gives up is shared among all the other sides.
        self.rivals_play = lost_by([n for n in others if end.side_of(n) != side]) / (end.sides - 1)

    @property
    def cards(self) -> float:
        """All of the result that the verdicts do not account for."""
        play = self.own_play + self.partners_play + self.rivals_play
        return self.result - self.par - play - self.conceding

    @property
    def accuracy(self) -> float:
        """The share that was kept, of all the chance that the worst moves would have given up."""
        at_stake = sum(max(verdict.at_stake, LEAST_STAKE) for verdict in self.choices)
        return 1 - sum(verdict.loss for verdict in self.choices) / at_stake if at_stake else 1.0

    @cached_property
    def costliest(self) -> tuple[Idea, list[Verdict]] | None:
        """The idea whose slips gave up most. None if no slip has a plain fact behind it."""
        by_idea = defaultdict(list)
        for slip in self.slips:
            if idea := slip.better.idea:
                by_idea[idea].append(slip)
        return max(by_idea.items(), key=lambda each: sum(v.loss for v in each[1]), default=None)

    def count(self, grade: Grade) -> int:
        return sum(verdict.grade == grade for verdict in self.choices)

    def chances(self) -> list[float]:
        """The chance of winning at the start, after each of the seat's moves, and at the end."""
        return [self.par, *(verdict.chance for verdict in self.own), float(self.won)]
