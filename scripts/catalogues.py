"""Bring each language's catalogue up to date with the source, and compile it."""

import ast
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from forty_tui import cli
from forty_tui.cli.help import help_messages
from forty_tui.words.translator import LOCALE

PACKAGE = Path(__file__).parent.parent / "forty_tui"
MARKS = {"say": 1, "translatable": 1, "translatable_briefly": 1, "plural": 2, "say_as": 2}
"""Each call that marks a message, and how many of its arguments name it."""
LESSON_STEPS = ("Tell", "Ask")
"""Every string that is an argument of one of these is a message."""


def marked(source):
    """Each message with its sense. Babel's own reader would miss those inside f-strings."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        mark = ast.unparse(call.func).rpartition(".")[2].lstrip("_")
        if mark in LESSON_STEPS:
            yield from ((text.value, None) for text in call.args if isinstance(text, ast.Constant))
        texts = call.args[: MARKS.get(mark, 0)]
        if texts and all(isinstance(text, ast.Constant) for text in texts):
            first, last = texts[0].value, texts[-1].value
            sense = {"say_as": first, "translatable_briefly": "briefly"}.get(mark)
            yield (first, last) if mark == "plural" else last, sense


def wanted():
    """Every message in the source, and the commands' help."""
    template = Catalog()
    for file in sorted(PACKAGE.rglob("*.py")):
        place = file.relative_to(PACKAGE).as_posix()
        for message, sense in marked(file.read_text(encoding="utf-8")):
            template.add(message, context=sense, locations=[(place, None)])
    for message in help_messages(cli.main):
        template.add(message, locations=[("cli/help.py", None)])
    return template


def untranslated(catalogue):
    return [
        message.id
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def catalogue_paths():
    return sorted(LOCALE.glob("*/LC_MESSAGES/forty.po"))


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue):
    data = BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def main():
    for path in catalogue_paths():
        catalogue = read(path)
        catalogue.update(wanted(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        missing = untranslated(catalogue)
        print(f"{path.parent.parent.name}: {len(catalogue)} messages, {len(missing)} to translate")


if __name__ == "__main__":
    main()
