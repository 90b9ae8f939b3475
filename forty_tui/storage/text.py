"""Players' text, cleaned once on its way in."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, StringConstraints

Language = Literal["en", "es"]

NAME_LENGTH = 40
TITLE_LENGTH = 80


def plain(text: str) -> str:
    """One line that cannot steer a terminal: no escapes, direction marks or invisible joiners."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if line.isascii() and line.isprintable():
        return line
    # Terminals disagree about the width of a character with a variation selector.
    return "".join(c for c in line if c.isprintable() and not "\ufe00" <= c <= "\ufe0f").strip()


def folded(text: str) -> str:
    """For comparing what is typed: without case or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_Cleaned = BeforeValidator(lambda value: plain(value) if isinstance(value, str) else value)

Name = Annotated[str, StringConstraints(max_length=NAME_LENGTH), _Cleaned]
Title = Annotated[str, StringConstraints(max_length=TITLE_LENGTH), _Cleaned]


def name_key(name: str) -> str:
    """Two names are the same if they differ only in case, accents and spaces."""
    return "".join(folded(name).split())


Row = Sequence[str | int]


def as_csv(rows: Iterable[Row]) -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe first."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{c}" if isinstance(c, str) and c.startswith(("=", "+", "-", "@")) else c for c in row]
        for row in rows
    )
    return text.getvalue()
