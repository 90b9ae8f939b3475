"""Reading a game's sections from their Markdown.

The files keep to a small part of Markdown: a `#` title, `##` headings, paragraphs, lists, `**`,
and `>` for a ruling. A paragraph `{{name}}` stands for a figure, and `{{rulings}}` for every
ruling of the sections before it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from forty_tui.rulebook import forty, forty_five
from forty_tui.rulebook.blocks import Block, Kind, Prose, Section
from forty_tui.words.translator import Words

FOLDER = Path(__file__).parent

CONTENTS = {
    "forty": forty.CONTENTS,
    "forty-five": forty_five.CONTENTS,
    "twenty-five": forty_five.CONTENTS,
    "110": forty_five.CONTENTS,
}
"""Each game's files in reading order. A file's name is its topic, and games may share a file."""
FIGURES: Mapping[str, Callable[[Words], Block]] = {**forty.FIGURES, **forty_five.FIGURES}

_KINDS: dict[str, Kind] = {"#": "title", "##": "heading", ">": "ruling"}
_ITEM = re.compile(r"^(-|\d+\.) ", re.MULTILINE)
_FIGURE = re.compile(r"\{\{(.+)\}\}")


def read_book(game: str, words: Words, language: str = "en") -> list[Section]:
    sections: list[Section] = []
    for name in CONTENTS[game]:
        path = FOLDER / language / f"{name}.md"
        first, *paragraphs = path.read_text(encoding="utf-8").strip().split("\n\n")
        title = Prose("title", first.removeprefix("# "))
        blocks = [block for text in paragraphs for block in _blocks(text, words, sections)]
        sections.append(Section(game, path.stem, title.text, (title, *blocks)))
    return sections


def _blocks(paragraph: str, words: Words, before: Sequence[Section]) -> Iterator[Block]:
    sign, _, rest = paragraph.partition(" ")
    if paragraph == "{{rulings}}":
        yield from _rulings(before)
    elif figure := _FIGURE.fullmatch(paragraph):
        yield FIGURES[figure[1]](words)
    elif _ITEM.match(paragraph):
        parts = _ITEM.split(paragraph)
        for marker, text in zip(parts[1::2], parts[2::2], strict=True):
            yield Prose("item", _unwrapped(text), marker.replace("-", "•"))
    elif sign in _KINDS:
        yield Prose(_KINDS[sign], _unwrapped(rest.replace("\n>", "\n")))
    else:
        yield Prose("paragraph", _unwrapped(paragraph))


def _rulings(sections: Sequence[Section]) -> Iterator[Block]:
    for section in sections:
        rulings = [b for b in section.blocks if isinstance(b, Prose) and b.kind == "ruling"]
        if rulings:
            yield Prose("heading", section.title)
            yield from rulings


def _unwrapped(text: str) -> str:
    return " ".join(text.split())
