"""What a lesson is made of, and one learner's way through it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event, StageEnded
from forty_tui.games.match import Match
from forty_tui.games.rules import Frame
from forty_tui.games.setup import set_up
from forty_tui.words.translator import Words

LEARNER = 0
_CARD = re.compile("(?:10|[2-9AJQK])[♠♥♣♦]")


def worded(words: Words, text: str, touch: bool = False) -> str:
    """A lesson's text for this reader. A full screen adds the part in [keys|touch]."""
    part = "" if words.spelled else r"\2" if touch else r"\1"
    text = re.sub(r"\[([^]|]*)\|?(.*?)\]", part, words.say(text))
    return _CARD.sub(lambda card: words.card(Card(card[0])), text)


@dataclass(frozen=True)
class Tell:
    """Play stops at the next event of this kind, until the learner has read the text."""

    title: str
    text: str
    at: type[Event]


@dataclass(frozen=True)
class Ask:
    """The learner is to make one of these moves. With none, they play on freely to the count."""

    title: str
    text: str
    moves: tuple[str, ...] = ()
    why: str = ""
    """For a learner who tries another move."""

    def allows(self, move: str) -> bool:
        return not self.moves or move in self.moves


@dataclass(frozen=True)
class Lesson:
    game: str
    players: int
    dealer: int
    decks: Sequence[Cards]
    """The top of each deck, as far as it is dealt."""
    replies: Sequence[str]
    """The other players' moves, in order. After these they make their first legal move."""
    steps: Sequence[Tell | Ask]
    parting: str
    title: str = ""
    """For a lesson that is not its game's first, which goes by the game's name."""
    preset: str | None = None
    scores: tuple[int, ...] | None = None

    @property
    def key(self) -> str:
        return f"{self.game}-{self.players}"

    def name(self, words: Words) -> str:
        return words.say(self.title) if self.title else words.game(self.game)


class Course:
    def __init__(self, lesson: Lesson) -> None:
        setup = set_up(
            lesson.game,
            players=lesson.players,
            preset=lesson.preset,
            dealer=lesson.dealer,
            scores=lesson.scores,
            seed=0,
        )
        decks = [dict.fromkeys((*top, *setup.rules.deck)) for top in lesson.decks]
        self._lesson = lesson
        self._match = Match(setup, decks)
        self.number = 0
        """The number of the step that the learner is at, from 1."""
        self._replies = iter(lesson.replies)
        self._shown = 0

    @property
    def step(self) -> Tell | Ask:
        return self._lesson.steps[self.number - 1]

    @property
    def finished(self) -> bool:
        return self.number == len(self._lesson.steps)

    @property
    def free(self) -> bool:
        """Whether the learner is playing as they like."""
        return isinstance(self.step, Ask) and not self.step.moves

    def go_on(self) -> list[Frame]:
        """Begin, or leave a text that has been read. Gives the frames up to the next step."""
        self._reply()
        self.number += 1
        return self._frames()

    def make(self, move: str) -> list[Frame]:
        """Make a move that the step allows. Gives the frames up to whatever comes next."""
        self._match.play(move)
        self._reply()
        unshown = self._match.steps[self._shown :]
        if self.free and not any(isinstance(event, StageEnded) for event, _ in unshown):
            return self._frames()
        return self.go_on()

    def _reply(self) -> None:
        while self._match.turn not in (LEARNER, None):
            first = self._match.view(self._match.turn).legal_moves[0]
            self._match.play(next(self._replies, first))

    def _frames(self) -> list[Frame]:
        frames, step = self._match.frames(LEARNER, self._shown), self.step
        if isinstance(step, Tell):
            stop = next(n for n, frame in enumerate(frames, 1) if isinstance(frame.event, step.at))
            del frames[stop:]
        self._shown += len(frames)
        return frames
