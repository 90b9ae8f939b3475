"""How plain mode tells and asks."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from forty_tui.errors import FortyError, later
from forty_tui.player.player import Player
from forty_tui.storage.text import folded, plain
from forty_tui.ui.escapes import without_sequences

LONGEST_LINE = 1000


class Lines(Protocol):
    def write(self, text: str) -> None: ...

    async def read(self) -> str | None:
        """The next line that is typed, or None at the end. Cancelling it loses nothing."""


class Quit(Exception):
    """The player asked to go, or their input has ended."""


class Leave(Exception):
    """The player asked for the menu."""


class Item(NamedTuple):
    label: str
    act: Callable[[], Awaitable[object]]


Commands = Callable[[str], Callable[[], Awaitable[object]] | None]
"""Gives what a line that is not a choice from the menu asks for, if anything."""


class Console:
    def __init__(self, player: Player, lines: Lines) -> None:
        self.player = player
        self._lines = lines

    def say(self, message: str, /, **details: object) -> str:
        return self.player.words.say(message, **details)

    def tell(self, *lines: str) -> None:
        self._lines.write("".join(f"{line}\n" for line in lines if line))

    def show_error(self, error: FortyError) -> None:
        self.tell(self.player.report(error))

    async def ask(self, prompt: str = "> ") -> str:
        self._lines.write(prompt)
        typed = await self._lines.read()
        if typed is None or self.means(typed := without_sequences(typed), later("quit"), "q"):
            raise Quit
        return plain(typed)

    async def ask_unless(self, event: Awaitable[object]) -> str | None:
        """The next line, or None if the event comes first."""
        reading, waiting = asyncio.create_task(self.ask("")), asyncio.ensure_future(event)
        try:
            await asyncio.wait((reading, waiting), return_when=asyncio.FIRST_COMPLETED)
            return reading.result() if reading.done() else None
        finally:
            reading.cancel()
            waiting.cancel()

    def means(self, typed: str, command: str, *others: str) -> bool:
        """A command may be typed in English or in the player's language."""
        return folded(plain(typed)) in map(folded, (command, self.say(command), *others))

    async def pick(self, title: str, labels: Sequence[str]) -> int | None:
        """The index of the chosen label, or None if the player goes back."""
        chosen = await self._choose(title, labels, lambda typed: None)
        return chosen if isinstance(chosen, int) else None

    async def menu(
        self, title: str, items: Sequence[Item], commands: Commands = lambda typed: None
    ) -> bool:
        """Do what is chosen. False if the player goes back."""
        try:
            chosen = await self._choose(title, [item.label for item in items], commands)
            if chosen is None:
                return False
            await (items[chosen].act if isinstance(chosen, int) else chosen)()
        except FortyError as error:
            self.show_error(error)
        return True

    async def _choose(
        self, title: str, labels: Sequence[str], commands: Commands
    ) -> int | Callable[[], Awaitable[object]] | None:
        self.tell(title, *(f"{number}. {label}" for number, label in enumerate(labels, 1)))
        while typed := await self.ask():
            for index, label in enumerate(labels):
                # Nobody types an ellipsis.
                if folded(typed).rstrip(".") in (str(index + 1), folded(label).rstrip(".")):
                    return index
            if command := commands(typed):
                return command
            self.tell(self.say("Type a number from 1 to {last}, or quit.", last=len(labels)))
        return None
