"""How plain mode tells and asks."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

from forty_tui.errors import FortyError, translatable
from forty_tui.player.player import Player
from forty_tui.player.talk import Talk
from forty_tui.storage.text import folded, plain
from forty_tui.tasks import first_of
from forty_tui.ui.terminal.escapes import without_sequences

LONGEST_LINE = 1000

T = TypeVar("T")


class Lines(Protocol):
    def write(self, text: str) -> None: ...

    async def read(self) -> str | None:
        """The next line that is typed, or None at the end. Cancelling it loses nothing."""


class Quit(Exception):
    """The player asked to go, or their input has ended."""


class Leave(Exception):
    """The player asked for the menu."""


class Moving(Exception):
    """The player is taken from whatever they were doing, to wherever `to` leads."""

    def __init__(self, to: Callable[[], Awaitable[object]]) -> None:
        self.to = to


class Console:
    def __init__(self, player: Player, lines: Lines) -> None:
        self.player = player
        self._lines = lines

    def say(self, message: str, /, **details: object) -> str:
        return self.player.words.say(message, **details)

    def tell(self, *lines: str) -> None:
        self._lines.write("".join(f"{line}\n" for line in lines if line))

    def ring(self) -> None:
        if self.player.terminal.browser or not self.player.terminal.piped:
            self._lines.write("\a")

    def show_error(self, error: FortyError) -> None:
        self.tell(self.player.report(error))

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except FortyError as error:
            self.show_error(error)

    async def ask(self, prompt: str = "> ") -> str:
        self._lines.write(prompt)
        return await self.ask_unless() or ""

    async def ask_unless(self, *events: Awaitable[object]) -> str | None:
        """The next line, or None if one of these comes first. A call to a table raises Moving."""
        calls = self.player.calls
        waiting = calls.changed.until(lambda: calls.due)
        reading, called, *_ = await first_of(self._lines.read(), waiting, *events)
        if not reading.cancelled():
            return self._typed(reading.result())
        if not called.cancelled():
            self._lines.write("" if events else "\n")
            raise Moving(calls.answer)
        return None

    @contextmanager
    def hearing(self, talk: Talk | None) -> Iterator[None]:
        if talk is None:
            yield
            return

        def tell() -> None:
            self.tell(*map(talk.spell, talk.news()))

        with talk.changed.heard_by(tell):
            tell()
            yield

    def speaks(self, typed: str, talk: Talk | None) -> bool:
        """If the line is for the chat, say it."""
        word, _, text = typed.partition(" ")
        if not (talk and self.means(word, translatable("say"))):
            return False
        with self.showing_errors():
            talk.say(text)
        return True

    def _typed(self, line: str | None) -> str:
        if line is None or self.means(line := without_sequences(line), translatable("quit"), "q"):
            raise Quit
        return plain(line)

    async def confirm(self, question: str) -> bool:
        self.tell(question)
        return self.means(
            await self.ask(self.say("Type yes to go ahead") + ": "), translatable("yes"), "y"
        )

    def means(self, typed: str, command: str, *others: str) -> bool:
        """A command may be typed in English or in the player's language."""
        return folded(plain(typed)) in map(folded, (command, self.say(command), *others))

    async def pick(
        self,
        title: str,
        choices: Iterable[tuple[str, T]],
        commands: Callable[[str], T | None] = lambda typed: None,
    ) -> T | None:
        """The value that goes with the chosen label or command, or None if the player goes back."""
        numbered = list(enumerate(choices, 1))
        self.tell(title, *(f"{number}. {label}" for number, (label, _) in numbered))
        while typed := await self.ask():
            for number, (label, value) in numbered:
                # Nobody types an ellipsis.
                names = str(number), folded(label), folded(label).partition(": ")[0]
                if folded(typed).rstrip(".") in (name.rstrip(".") for name in names):
                    return value
            if command := commands(typed):
                return command
            if not numbered:
                return None
            self.tell(self.say("Type a number from 1 to {last}, or quit.", last=len(numbered)))
        return None
