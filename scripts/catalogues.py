"""Bring each language's catalogue up to date with the source, and compile it."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from forty_tui.words.translator import LOCALE

PACKAGE = Path(__file__).parent.parent / "forty_tui"
MARKS = {"say": None, "later": None, "plural": (1, 2)}


def wanted():
    """Every message in the source."""
    template = Catalog()
    for file, _, message, _, _ in sorted(
        extract_from_dir(PACKAGE, keywords=MARKS), key=lambda m: m[:2]
    ):
        template.add(message, locations=[(file, None)])
    return template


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
        missing = [
            m for m in catalogue if m.id and not all(m.string if m.pluralizable else [m.string])
        ]
        print(f"{path.parent.parent.name}: {len(catalogue)} messages, {len(missing)} to translate")


if __name__ == "__main__":
    main()
