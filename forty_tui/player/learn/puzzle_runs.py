"""Which puzzle comes next, and what a try at it counts for."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from functools import partial

from forty_tui.coach.ideas import Idea
from forty_tui.coach.puzzles import (
    PUZZLE_GAMES,
    Puzzle,
    daily_puzzle,
    difficulty_for,
    puzzles_of,
)
from forty_tui.coach.review import Verdict
from forty_tui.coach.themes import Theme, theme_of
from forty_tui.errors import FortyError, SetupError, translatable
from forty_tui.games.match import Match
from forty_tui.games.registry import find_rules
from forty_tui.player.learn.puzzle_attempt import PuzzleAttempt, PuzzleSource, Try
from forty_tui.player.player import Player
from forty_tui.storage.format import Occupant
from forty_tui.storage.progress import Daily, Mistake, Progress
from forty_tui.words import puzzles as wording


def puzzle_game(typed: str) -> str:
    if (game := find_rules(typed).name) not in PUZZLE_GAMES:
        raise SetupError(translatable("There are puzzles for forty and forty-five only."))
    return game


class Run(ABC):
    """One sitting at puzzles."""

    def __init__(self, player: Player) -> None:
        self._player = player

    @property
    @abstractmethod
    def bookmark(self) -> str:
        """It leads back to the latest puzzle."""

    @abstractmethod
    async def next(self) -> PuzzleAttempt | None:
        """None when there are no more."""

    @abstractmethod
    async def parting(self) -> tuple[str, list[str]]:
        """A title and some lines, for after the last."""

    def _attempt(self, match: Match, source: PuzzleSource) -> PuzzleAttempt:
        player = self._player
        you = Occupant(name=player.name, person=player.id)
        return PuzzleAttempt(match, player.weigh, source, player.words, you)


class DailyRun(Run):
    """With no day, it keeps to the one that is the player's when it is first asked."""

    def __init__(self, player: Player, game: str, day: date | None = None) -> None:
        super().__init__(player)
        self._game, self._day, self._given = game, day, False

    @property
    def bookmark(self) -> str:
        return f"daily,{self._game}"

    async def next(self) -> PuzzleAttempt | None:
        if self._given:
            return None
        progress = await self._player.progress.read()
        words, puzzle = self._player.words, daily_puzzle(self._game, day := self._day_in(progress))
        title, about = words.say("Daily puzzle"), wording.about(words, puzzle)
        at_stake = self._at_stake(progress)
        source = PuzzleSource(title, about, partial(self._keep, day), at_stake=at_stake)
        attempt, self._given = self._attempt(puzzle.position.match(), source), True
        return attempt

    async def parting(self) -> tuple[str, list[str]]:
        say = self._player.words.say
        lines = await self.standing(await self._player.progress.read())
        return say("Daily puzzle"), [*lines, say("There is a new one tomorrow.")]

    async def standing(self, progress: Progress) -> list[str]:
        """The player's own; and in a club, who else has solved it."""
        words, day = self._player.words, self._day_in(progress)
        solving = progress.solving(self._game)
        solvers = await self._player.progress.club_solvers(self._game, day)
        own = wording.daily(words, solving.on(day), solving.streak(day))
        return [own] if solvers is None else [own, wording.solvers(words, solvers)]

    def _day_in(self, progress: Progress) -> date:
        self._day = self._day or progress.solving(self._game).today(self._player.terminal.now())
        return self._day

    def _at_stake(self, progress: Progress) -> str:
        words, day = self._player.words, self._day_in(progress)
        solving = progress.solving(self._game)
        if solving.on(day).outcome != "open":
            return ""
        if days := solving.streak(day):
            return words.plural(
                "See the answer? Today's puzzle will not count as solved, "
                "and your streak of {count} day will end.",
                "See the answer? Today's puzzle will not count as solved, "
                "and your streak of {count} days will end.",
                days,
            )
        return words.say("See the answer? Today's puzzle will not count as solved.")

    async def _keep(self, day: date, made: Try) -> None:
        def note(progress: Progress) -> None:
            daily = progress.solving(self._game).days.setdefault(day, Daily())
            daily.note(made.right, made.shown, player.terminal.now())

        player = self._player
        daily = (await player.progress.change(note)).solving(self._game).on(day)
        if daily.outcome == "solved":
            await player.progress.tell_club(self._game, day, daily.tries)


class Practice(Run):
    """Mined puzzles and the player's own mistakes by turns. None comes twice in a sitting."""

    def __init__(
        self,
        player: Player,
        game: str | None = None,
        theme: Theme | None = None,
        only_mistakes: bool = False,
        first: str = "",
        idea: Idea | None = None,
    ) -> None:
        """`first` names a mined puzzle to begin with, as a bookmark does."""
        super().__init__(player)
        self._game, self._theme, self._only_mistakes = game, theme, only_mistakes
        self._idea, self._latest = idea, first
        self._mined = [
            puzzle
            for each in (() if only_mistakes else PUZZLE_GAMES)
            for puzzle in puzzles_of(each)
            if self._wants(each, puzzle.theme, puzzle.idea)
        ]
        self._seen: set[str] = set()
        self._mistake_is_due = not first

    @property
    def bookmark(self) -> str:
        kind = self._game or "", self._theme or "", "mistakes" if self._only_mistakes else ""
        return ",".join(("practice", *kind, self._latest, self._idea or ""))

    async def next(self) -> PuzzleAttempt | None:
        progress, now = await self._player.progress.read(), self._player.terminal.now()
        dailies = [daily_puzzle(game, progress.solving(game).today(now)) for game in PUZZLE_GAMES]
        self._mined = [puzzle for puzzle in self._mined if puzzle not in dailies]
        if (self._mistake_is_due or not self._mined) and (own := await self._own(progress)):
            self._mistake_is_due, self._latest = False, ""
            return own
        if not self._mined:
            return None
        words, puzzle = self._player.words, self._best_suited(progress)
        keep = partial(self._keep_mined, puzzle)
        source = PuzzleSource(words.say("Puzzle"), wording.about(words, puzzle), keep)
        attempt = self._attempt(puzzle.position.match(), source)
        self._mined.remove(puzzle)
        self._mistake_is_due, self._latest = True, _name_of(puzzle)
        return attempt

    async def parting(self) -> tuple[str, list[str]]:
        say = self._player.words.say
        more = say("The mistakes that a review finds come back here, until you get them right.")
        return say("Puzzles"), [say("There are no more for now."), more]

    def _wants(self, game: str, theme: str, idea: Idea | None = None) -> bool:
        wanted = (self._game, game), (self._theme, theme), (self._idea, idea)
        return all(want in (None, has) for want, has in wanted)

    def _best_suited(self, progress: Progress) -> Puzzle:
        """A new one, or else one that was missed; and of those, the nearest in difficulty."""

        def rank(puzzle: Puzzle) -> tuple[int, int]:
            solving = progress.solving(puzzle.game)
            known = (None, False, True).index(solving.tried.get(puzzle.number))
            return known, abs(puzzle.difficulty - difficulty_for(solving.skill))

        marked = [puzzle for puzzle in self._mined if _name_of(puzzle) == self._latest]
        return min(marked or self._mined, key=rank)

    async def _own(self, progress: Progress) -> PuzzleAttempt | None:
        words = self._player.words
        for key, mistake in progress.mistakes.items():
            if key in self._seen or not self._wants(mistake.position.game, mistake.theme):
                continue
            keep = partial(self._keep_own, key)
            if match := await asyncio.to_thread(_set_up_again, mistake):
                about = wording.theme(words, mistake.theme)
                source = PuzzleSource(words.say("From your game"), about, keep, mistake.move)
                attempt = self._attempt(match, source)
                self._seen.add(key)
                return attempt
            await keep(Try(first=True, right=True))
        return None

    async def _keep_mined(self, puzzle: Puzzle, made: Try) -> None:
        if made.first:
            await self._player.progress.change(
                lambda progress: progress.solving(puzzle.game).note(puzzle.number, made.right)
            )

    async def _keep_own(self, key: str, made: Try) -> None:
        def note(progress: Progress) -> None:
            if (mistake := progress.mistakes.pop(key, None)) and not made.right:
                progress.mistakes[key] = mistake

        if made.first:
            await self._player.progress.change(note)


def _name_of(puzzle: Puzzle) -> str:
    return f"{puzzle.game} {puzzle.number}"


def practice_for(player: Player, idea: Idea, slips: Sequence[Verdict]) -> Practice:
    """Where no mined puzzle has the idea, those of the worst slip's theme will do."""
    if any(each.idea is idea for game in PUZZLE_GAMES for each in puzzles_of(game)):
        return Practice(player, idea=idea)
    worst = max(slips, key=lambda slip: slip.loss)
    return Practice(player, theme=theme_of(worst.question.view, worst.values, worst.question.move))


def _set_up_again(mistake: Mistake) -> Match | None:
    """None if the file was edited into a position with no move to make."""
    try:
        match = mistake.position.match()
    except FortyError:
        return None
    return None if match.finished else match
