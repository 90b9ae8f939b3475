"""Mistakes that a person can mend, each with a message for them; and how faults are logged."""

import logging
import traceback
from collections.abc import Iterable
from typing import Any


def translatable(message: str) -> str:
    """Mark a message for the catalogues, to be translated when it is shown."""
    return message


class FortyError(ValueError):
    """Keeps its message apart from its details, so that it can be told in any language."""

    def __init__(self, message: str, /, **details: object) -> None:
        super().__init__(message)
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message.format(**self.details)


class SetupError(FortyError):
    """A game, a bot or a deck that cannot be had as it was asked for."""


class SaveError(FortyError):
    """A file that cannot be read or written."""


class OpenElsewhere(SaveError):
    """Another copy of the app is playing this game."""


def quoted(value: object) -> str:
    """Someone's input as a message may repeat it: short, with control characters spelled out."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def listed(choices: Iterable[object]) -> str:
    return ", ".join(map(str, choices))


def without_messages(error: BaseException | None) -> str:
    """A traceback for the log: where and what kind, but no message, which may quote a hand."""
    lines: list[str] = []
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        kind = type(error).__name__
        if isinstance(error, OSError) and error.strerror:
            kind += f": {error.strerror}"
        lines = [*traceback.format_tb(error.__traceback__), kind + "\n", *lines]
        error = error.__cause__ or error.__context__
    return "".join(lines).rstrip()


class LogFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")

    def formatException(self, ei: Any) -> str:
        return without_messages(ei[1])
