"""One person's place at a live table: what they are told, and what they may do."""

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, Protocol

from forty_tui.bots.worker_pool import Queue, WorkerPool
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.events import Event
from forty_tui.games.rules import Frame, View
from forty_tui.games.setup import Setup, set_up_again
from forty_tui.player.person import Person, Terminal
from forty_tui.player.replay import Replay
from forty_tui.signal import Signal
from forty_tui.storage.format import LEVELS, Level
from forty_tui.storage.settings import Settings
from forty_tui.table.seating import rivals_level
from forty_tui.table.table import Leaving, News, Table
from forty_tui.table.venue import Opener, RunningTournament
from forty_tui.words.narrator import Line, spoken
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words
from forty_tui.words.unseen import Group, unseen_groups

if TYPE_CHECKING:
    from forty_tui.words.advice import Hint

HINT_EFFORT = 2


class Update(NamedTuple):
    frames: list[Frame]
    earlier: tuple[Event, ...]
    """What happened before the frames, for someone who has just sat down."""
    faults: list[FortyError]
    undone: str = ""
    """Word of a move that was taken back. The rest then replaces all that was told before."""


class Owner(Protocol):
    """What a seat needs of its player."""

    person: Person
    terminal: Terminal
    plain: bool

    @property
    def id(self) -> str: ...
    @property
    def words(self) -> Words: ...
    @property
    def settings(self) -> Settings: ...
    def prefer_if_possible(self, **changes: object) -> None: ...
    def ring(self) -> None: ...
    async def deal(self, setup: Setup, level: Level | None = None) -> "Seat": ...
    async def attend(self, live: RunningTournament) -> "Seat | None": ...
    async def sit(self, opener: Opener) -> "Seat": ...


class Seat:
    view: View
    """The latest, which a screen may have yet to show."""

    def __init__(self, table: Table, owner: Owner, workers: WorkerPool) -> None:
        self.number = table.seat_of(owner.id)
        """None for a watcher."""
        self.rules, self.options = table.setup.rules, table.setup.options
        self.narrator = narrator_for(
            owner.words, self.rules, table.seats, self.number, table.record.shared
        )
        self.rivals = rivals_level(table.seats, len(table.setup.scores), self.number or 0)
        self.unsaved = False
        self.changed = Signal()
        self._table = table
        self._owner = owner
        self._workers = workers
        self._move_number = 0
        self._calls_made = 0
        self._listener: Callable[[Update], object] | None = None

    @property
    def may_hint(self) -> bool:
        record = self._table.record
        alone = record.people == [self._owner.id] and self.number is not None
        return alone and not (record.night and record.table)

    @property
    def finished(self) -> bool:
        return self._table.finished

    @property
    def practice(self) -> bool:
        return self._table.record.practice

    @property
    def may_undo(self) -> bool:
        record = self._table.record
        return self.may_hint and not (record.shared or record.night or record.over)

    @property
    def sayings(self) -> list[str]:
        """Those that the player may call."""
        return [] if self.number is None else self.narrator.sayings()

    @property
    def has_turn(self) -> bool:
        return self._listener is not None and hasattr(self, "view") and bool(self.view.legal_moves)

    @property
    def may_resign(self) -> bool:
        return self.number is not None and not self._table.record.over

    @property
    def next_level(self) -> Level | None:
        """The stronger level that is offered after a win."""
        won = self._table.finished and self.view.winner == self.narrator.side
        return dict(pairwise(LEVELS)).get(self.rivals) if won and self.rivals else None

    async def listen(self, listener: Callable[[Update], object]) -> None:
        """Start to be told of the game. The first to do so sets it going."""
        self._listener = listener
        self._table.changed.listeners.add(self.changed.fire)
        await self._table.join(self.number, self._hear, self._owner.id)
        if self._listener is None:  # The player left while the table was busy saving.
            self.stand_up("away")

    def stand_up(self, how: Leaving = "left") -> None:
        self._listener = None
        self._table.changed.listeners.discard(self.changed.fire)
        self._table.leave(self._hear, how)

    async def play(self, move: str) -> None:
        """Raises Refused. A move out of turn is dropped."""
        still_own = self._table.seat_of(self._owner.id) == self.number
        if self.number is not None and self._listener and still_own:
            await self._table.play(self.number, move, self._move_number)

    def turn_shown(self) -> None:
        """The latest turn is now before the player's eyes."""

    def about_resigning(self) -> str:
        """What would follow."""
        return self.narrator.say("You lose this game, and it counts as a loss.")

    async def resign(self) -> None:
        await self._table.resign(self._own_seat())

    async def hint(self) -> "Hint":
        from forty_tui.words.advice import hint

        if not self.may_hint:
            if self._table.record.night:
                raise FortyError(translatable("There are no hints at a club's event."))
            raise FortyError(translatable("There are no hints among people."))
        if not (view := self.view).legal_moves:
            raise FortyError(translatable("It is not your turn."))
        values = await self._workers.rate(Queue.HINT, view, self._move_number, HINT_EFFORT)
        return hint(self.narrator, view, values)

    def about_undoing(self) -> str:
        """What to ask first, if anything. Raises if no move can be taken back."""
        self._check_undo()
        question = translatable("This becomes a practice game, and is left out of your record.")
        return "" if self.practice else self.narrator.say(question)

    async def undo(self) -> None:
        """Take back the last move, with the bots' moves since."""
        self._check_undo()
        if self._listener:
            await self._table.undo(self._own_seat(), self._move_number)

    def unseen(self, shown: View) -> list[Group]:
        """As of the view on show, since the latest would give away what is about to be shown."""
        if not self.may_hint:
            raise FortyError(translatable("Among people, you count the cards yourself."))
        return unseen_groups(self.narrator.words, shown)

    def call(self, saying: str, shown: View) -> list[Line]:
        """Call a saying. Gives what is to be shown of it, and of a bot's answer."""
        seat = self._own_seat()
        if saying not in self.sayings:
            raise FortyError(translatable("There is nothing for you to call here."))
        self._calls_made += 1
        answered = self.narrator.answer(saying, shown, self._calls_made)
        return self._speak([(seat, saying), *([answered] if answered else [])])

    def _speak(self, said: list[tuple[int, str]]) -> list[Line]:
        heard = said[:1] if self._owner.settings.mute else said
        return [spoken(seat, text) for seat, text in heard]

    def replay(self) -> Replay:
        if not self._table.finished:
            raise FortyError(translatable("Only a finished game can be reviewed."))
        return Replay(self._table.record, self._owner.id, self._owner.words, self._workers)

    def result(self) -> str:
        """How the match ended, if it has."""
        state = self._table.record.match.state
        if state.winner is None:
            return ""
        return f"{self.narrator.victory(state.winner)} ({self.narrator.score(state.scores)})"

    async def go_on(self) -> "Seat":
        """Move to the game that follows this one."""
        return await self._owner.deal(set_up_again(self._table.setup), self.rivals)

    async def move_up(self) -> "Seat":
        """Have stronger rivals in the next game, and from then on."""
        if level := self.next_level:
            self.rivals = level
            self._owner.prefer_if_possible(habits={self.rules.name: {"level": level}})
        return await self.go_on()

    def _own_seat(self) -> int:
        if self.number is None:
            raise FortyError(translatable("You are only watching."))
        return self.number

    def _check_undo(self) -> None:
        record = self._table.record
        if record.night:
            raise FortyError(translatable("In an event, a card laid is a card played."))
        if record.shared or not self.may_hint:
            raise FortyError(translatable("At a shared table, a card laid is a card played."))
        if record.over:
            raise FortyError(
                translatable("The game is over. Its replay can play on from any move.")
            )
        if record.match.last_choice(self._own_seat()) is None:
            raise FortyError(translatable("You have made no move to take back."))

    def _hear(self, news: News) -> None:
        faults = [news.fault] if news.fault else []
        if news.unsaved and not self.unsaved:
            message = translatable("You can play on, but the game is not being saved. {cause}")
            faults.append(SaveError(message, cause=news.unsaved))
        self._move_number, self.view = news.number, news.frames[-1].view
        self.unsaved = bool(news.unsaved)
        if self._listener:
            self._listener(Update(news.frames, news.earlier, faults, self._taken_back(news.undone)))

    def _taken_back(self, move: str) -> str:
        if move not in self.view.legal_moves:
            # An offence has no name among the moves.
            return self.narrator.say("Your move is taken back.") if move else ""
        return self.narrator.say("Taken back: {move}.", move=self.narrator.move(self.view, move))
