"""Reading a game's sections from their Markdown.

The files keep to a small part of Markdown: a `#` title, `##` headings, paragraphs, lists, `**`,
and `>` for a ruling. A paragraph `{{name}}` stands for a figure, and `{{rulings}}` for every
ruling of the sections before it.

Games may share a file. `$target` is the score that wins, and `[trait: this | that]` keeps `this` in
a game that has the trait and `that`, if it is given, in the others. Such brackets do not nest.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from string import Template
from typing import Any

from forty_tui.games.cards import JOKER
from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Options, Rules
from forty_tui.rulebook import forty, forty_five, one_ten
from forty_tui.rulebook.blocks import Block, Kind, Prose, Section
from forty_tui.rulebook.in_force import at_table
from forty_tui.words.translator import Words

FOLDER = Path(__file__).parent

CONTENTS = {
    "forty": forty.CONTENTS,
    "forty-five": forty_five.CONTENTS,
    "twenty-five": forty_five.TWENTY_FIVE,
    "110": one_ten.CONTENTS,
}
"""Each game's files in reading order. A file's name is its topic."""

Figures = Mapping[str, Callable[[Words], Block]]

_KINDS: dict[str, Kind] = {"#": "title", "##": "heading", ">": "ruling"}
_ITEM = re.compile(r"^(-|\d+\.) ", re.MULTILINE)
_FIGURE = re.compile(r"\{\{(.+)\}\}")
_EITHER = re.compile(r"\[([\w-]+):([^|\]]*)\|?([^\]]*)\]")


def read_book(game: str, words: Words, options: Options | None = None) -> list[Section]:
    """Given a table's options, the book also shows the rules in force."""
    rules = GAMES[game]
    figures = figures_of(rules)
    sections: list[Section] = []
    for name in CONTENTS[game]:
        path = FOLDER / words.language / f"{name}.md"
        first, *paragraphs = re.split("\n{2,}", _told_for(rules, path.read_text(encoding="utf-8")))
        title = Prose("title", first.removeprefix("# "))
        blocks = [b for text in paragraphs for b in _blocks(text, words, figures, sections)]
        sections.append(Section(game, path.stem, title.text, (title, *blocks)))
    return sections if options is None else at_table(sections, options, words)


def figures_of(rules: Rules[Any]) -> Figures:
    return {**forty.FIGURES, **forty_five.figures(rules.deck), **one_ten.FIGURES}


def traits_of(rules: Rules[Any]) -> dict[str, bool]:
    return {
        **{game: game == rules.name for game in GAMES},
        "joker": JOKER in rules.deck,
        "bonus": rules.bonus > 0,
    }


def _told_for(rules: Rules[Any], text: str) -> str:
    traits = traits_of(rules)
    text = _EITHER.sub(lambda either: either[2 if traits[either[1]] else 3].strip(), text)
    return Template(text).substitute(target=rules.target).strip()


def _blocks(
    paragraph: str, words: Words, figures: Figures, before: Sequence[Section]
) -> Iterator[Block]:
    sign, _, rest = paragraph.partition(" ")
    if paragraph == "{{rulings}}":
        yield from _rulings(before)
    elif figure := _FIGURE.fullmatch(paragraph):
        yield figures[figure[1]](words)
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
