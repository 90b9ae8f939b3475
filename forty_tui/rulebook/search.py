"""Finding words in the book, whatever their case and accents."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from forty_tui.rulebook.blocks import Block, Prose, Section
from forty_tui.rulebook.layout import lines_of, text_of

UNWRAPPED = 1000
RENEGE = r"ren(?:eg|ag|ieg|unci)\w*"
"""The word has several spellings in each language, and any of them finds all."""


class Hit(NamedTuple):
    section: Section
    block: int
    text: str


def search(sections: Iterable[Section], query: str) -> list[Hit]:
    """Each passage that holds every word of the query, once, though games may share it.

    Headings and terms come first.
    """
    patterns = _patterns(query)
    hits: dict[tuple[str, str], Hit] = {}
    for section in sections if patterns else ():
        for index, block in enumerate(section.blocks):
            text, bare = _searchable(block)
            if all(pattern.search(bare) for pattern in patterns):
                # A title stands for its whole section, which may differ from game to game.
                owner = "" if index else section.game
                hits.setdefault((owner, text), Hit(section, index, text))
    return sorted(hits.values(), key=lambda hit: _rank(hit, query))


def found_in(text: str, query: str) -> list[range]:
    """Where the query's words stand in the text, from left to right."""
    bare = _folded(text)
    spans = sorted(found.span() for each in _patterns(query) for found in each.finditer(bare))
    return [range(*span) for span in spans]


def _rank(hit: Hit, query: str) -> int:
    """0 for a heading, 1 for a term in strong type, and 2 for a mere mention."""
    match hit.section.blocks[hit.block]:
        case Prose("title" | "heading"):
            return 0
        case Prose(_, text) if found_in(" ".join(text.split("**")[1::2]), query):
            return 1
    return 2


def _patterns(query: str) -> list[re.Pattern[str]]:
    """A word matches from its start, so that "rob" finds "robbing" and not "probably"."""
    return [re.compile(rf"(?<!\w){_pattern(word)}") for word in _folded(query).split()]


def _pattern(word: str) -> str:
    if re.match(RENEGE, word):
        return RENEGE
    # "Score" finds "scoring" too.
    silent_e = len(word) > 3 and word.endswith("e")
    return f"{re.escape(word[:-1])}(?:e|ing)" if silent_e else re.escape(word)


@cache
def _searchable(block: Block) -> tuple[str, str]:
    text = " ".join(word for line in lines_of(block, UNWRAPPED) for word in text_of(line).split())
    text = re.sub("[│•─]+ ", "", text)
    return text, _folded(text)


def _folded(text: str) -> str:
    """Lower case without accents. It keeps the length, so that positions in the text still hold."""
    return "".join(unicodedata.normalize("NFD", char.lower())[0] for char in text)
