"""When two members' names are the same, or could be taken for each other."""

import unicodedata
from functools import cache
from importlib.metadata import version

from forty_tui.storage.text import folded, plain

_APOSTROPHES = str.maketrans(dict.fromkeys("‘’ʼ`´", "'"))

_BLANKS = str.maketrans(dict.fromkeys("\u115f\u2800\u3164\uffa0\U0001d159", " "))
"""Letters and signs that take up room, and show nothing."""


def data_version() -> str:
    """Stored keys are worked out again when this changes."""
    return f"{unicodedata.unidata_version} {version('confusable-homoglyphs')} {version('regex')}"


def visible(name: str) -> str:
    """Without the characters that are drawn as nothing, or as a blank."""
    if not (name := plain(name)).isascii():
        import regex

        name = plain(regex.sub(r"\p{Default_Ignorable_Code_Point}", "", name.translate(_BLANKS)))
    return name


def key_of(name: str) -> str:
    """The same however a name is typed: in any case, with or without accents and spaces."""
    return "".join(folded(visible(name).translate(_APOSTROPHES)).split())


def look_of(name: str) -> str:
    """The same for names that look alike, by Unicode's table of confusable characters."""
    # Capitals go first, since some look like Latin letters though their small letters do not.
    decomposed = unicodedata.normalize("NFKD", visible(name).translate(_APOSTROPHES))
    return "".join(map(_prototype, key_of("".join(map(_prototype, decomposed)))))


@cache
def _prototype(character: str) -> str:
    """The table lists one prototype for a character, and all its lookalikes for a prototype."""
    from confusable_homoglyphs.confusables import confusables_data

    def lookalikes(text: str) -> list[str]:
        listed = confusables_data.get(text) or confusables_data.get(f"\u200e{text}\u200e", ())
        return [each["c"].strip("\u200e") for each in listed]

    if len(found := lookalikes(character)) != 1:
        return character
    return found[0] if len(lookalikes(found[0])) > 1 else min(character, found[0])
