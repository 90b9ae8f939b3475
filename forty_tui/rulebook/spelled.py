"""The book for a screen reader: cards named in words, and tables as lists."""

import re
from collections.abc import Iterator
from dataclasses import replace

from forty_tui.games.cards import JOKER, Card
from forty_tui.rulebook.blocks import Block, Grid, Prose, Section, Spread
from forty_tui.words.translator import Words, sentence

_FACE = rf"(?:(?:10|[2-9AJQK])[♠♥♣♦]|\b{JOKER.face}\b)"
_FACES = re.compile(rf"{_FACE}(?: {_FACE})*")


def spelled(section: Section, words: Words) -> Section:
    blocks = (each for block in section.blocks for each in _as_prose(block, words))
    return replace(section, blocks=tuple(replace(b, text=_named(b.text, words)) for b in blocks))


def _as_prose(block: Block, words: Words) -> Iterator[Prose]:
    match block:
        case Prose("ruling" | "note", text):
            yield Prose("paragraph", text)
        case Prose():
            yield replace(block, marker=block.marker.replace("•", "-"))
        case Grid(head, rows):
            for row in rows:
                cells = (f"{name}: {cell}" for name, cell in zip(head, row, strict=True))
                yield Prose("item", ". ".join(cells) + ".", "-")
        case Spread(groups, verdict):
            listed = (f"{group.label}: {group.listed(', ')}." for group in groups)
            yield Prose("paragraph", " ".join((*listed, verdict)))


def _named(text: str, words: Words) -> str:
    def name(faces: re.Match[str]) -> str:
        names = words.cards(map(Card, faces[0].split()))
        return (
            sentence(names) if re.search(r"(^|\. )\**$", faces.string[: faces.start()]) else names
        )

    return _FACES.sub(name, text.replace(f" ({JOKER.face})", ""))
