"""Reading a game's sections from their Markdown.

The files keep to a small part of Markdown: a `#` title, `##` headings, paragraphs, lists, `**`,
and `>` for a ruling. A paragraph `{{name}}` stands for a figure, `{{introduction}}` for the game's
own page of that name, and `{{rulings}}` for every ruling of the sections before it.

Games share pages by their `Rules.features`. `$target` is the value of that feature.
`[joker: this | that]` keeps `this` in a game that has the feature and `that`, if it is given, in
the others; `[target=45: this]` asks for one value. Such brackets may nest.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template
from typing import Any

from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Family, Options, Rules
from forty_tui.rulebook import auction, forty, forty_five
from forty_tui.rulebook.blocks import Block, Figures, Kind, Prose, Section
from forty_tui.rulebook.in_force import at_table
from forty_tui.rulebook.spelled import spelled
from forty_tui.words.translator import Words

FOLDER = Path(__file__).parent

_KINDS: dict[str, Kind] = {"#": "title", "##": "heading", ">": "ruling"}
_ITEM = re.compile(r"^(-|\d+\.) ", re.MULTILINE)
_FIGURE = re.compile(r"\{\{(.+)\}\}")
_EITHER = re.compile(r"\[(\w+)(?:=(\d+))?:([^][|]*)\|?([^][]*)\]")


def read_book(game: str, words: Words, options: Options | None = None) -> list[Section]:
    """Given a table's options, the book also shows the rules in force."""
    rules = GAMES[game]
    figures = figures_of(rules)
    sections: list[Section] = []
    for topic in rules.contents.split():
        first, *paragraphs = re.split("\n{2,}", _text(rules, topic, words))
        title = Prose("title", first.removeprefix("# "))
        blocks = [b for text in paragraphs for b in _blocks(text, words, figures, sections)]
        sections.append(Section(game, topic, title.text, (title, *blocks)))
    if options is not None:
        sections = at_table(sections, options, words)
    return [spelled(section, words) for section in sections] if words.spelled else sections


def figures_of(rules: Rules[Any]) -> Figures:
    families = {Family.FORTY: forty, Family.FORTY_FIVE: forty_five, Family.AUCTION: auction}
    figures: Figures = families[rules.family].figures(rules)
    return figures


def page_of(rules: Rules[Any], topic: str, language: str) -> Path:
    """The game's own page, or else its family's, or else that of all the trick games."""
    folders = (rules.name, rules.family.value, "tricks")
    paths = [FOLDER / language / folder / f"{topic}.md" for folder in folders]
    return next(filter(Path.exists, paths), paths[0])


def _text(rules: Rules[Any], topic: str, words: Words) -> str:
    text, features = page_of(rules, topic, words.language).read_text("utf-8"), rules.features()
    if "{{introduction}}" in text:
        text = text.replace("{{introduction}}", _text(rules, "introduction", words))

    def either(found: re.Match[str]) -> str:
        name, wanted, this, that = found.groups()
        holds = features.get(name) == int(wanted) if wanted else features.get(name)
        return str(this if holds else that).strip()

    while _EITHER.search(text):
        text = _EITHER.sub(either, text)
    return Template(text).substitute({k: words.number(v) for k, v in features.items()}).strip()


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
