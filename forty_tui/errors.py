"""Mistakes that a person can mend, each with a message written for them."""

from collections.abc import Iterable


def later(message: str) -> str:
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
