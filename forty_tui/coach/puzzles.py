"""The puzzles that come with the game. scripts/mine_puzzles.py finds them."""

import csv
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from forty_tui.coach.ideas import Idea
from forty_tui.coach.themes import Theme
from forty_tui.games.registry import GAMES
from forty_tui.storage.position import Position
from forty_tui.storage.progress import TOP_SKILL

MINED = Path(__file__).parent / "mined"
PUZZLE_GAMES = ("forty", "forty-five")
DIFFICULTIES = EASY, MEDIUM, HARD = 1, 2, 3
WEEK = EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, HARD
"""The daily puzzle's difficulty, from Monday."""


class Puzzle(NamedTuple):
    """Its position starts from the last shuffle, so one deck is enough."""

    game: str
    number: int
    """Of the game of self-play that it came from. Players' progress goes by it."""
    theme: Theme
    idea: Idea
    difficulty: int
    answer: str
    players: int
    preset: str
    dealer: int
    scores: str
    deck: str
    moves: str

    @property
    def position(self) -> Position:
        return Position(
            game=self.game,
            players=self.players,
            options=options_of(self.game, self.preset),
            dealer=self.dealer,
            scores=tuple(map(int, self.scores.split())),
            decks=(self.deck,),
            moves=self.moves,
        )


def difficulty_for(skill: int) -> int:
    return EASY + skill * len(DIFFICULTIES) // (TOP_SKILL + 1)


def options_of(game: str, preset: str) -> dict[str, bool | int | str]:
    """A puzzle is about one game, and never a match."""
    rules = GAMES[game]
    options = {**rules.presets[preset].options, "games_to_win": 1}
    return rules.options.model_validate(options).model_dump(exclude_defaults=True)


def read_puzzles(path: Path) -> list[Puzzle]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = [{"game": path.stem, **row} for row in csv.DictReader(file, delimiter="\t")]
    return TypeAdapter(list[Puzzle]).validate_python(rows)


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """In a fixed order that mixes the themes. Mining finds the rare ones last."""

    def place(puzzle: Puzzle) -> bytes:
        return sha256(puzzle.deck.encode()).digest()

    return tuple(sorted(read_puzzles(MINED / f"{game}.tsv"), key=place))


def daily_puzzle(game: str, day: date) -> Puzzle:
    """Each of a difficulty has its day before any comes round again."""
    week, weekday = divmod(day.toordinal() - 1, len(WEEK))
    difficulty = WEEK[weekday]
    puzzles = [each for each in puzzles_of(game) if each.difficulty == difficulty]
    earlier = week * WEEK.count(difficulty) + WEEK[:weekday].count(difficulty)
    return puzzles[earlier % len(puzzles)]
