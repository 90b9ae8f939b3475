"""What a command prints. It goes as UTF-8, since a name or a suit may not be in the locale."""

import json
from collections.abc import Iterable, Sequence

import click
from rich.cells import cell_len, set_cell_size

from forty_tui.storage.text import Row, as_csv

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
csv_option = click.option("--csv", "in_csv", is_flag=True, help="Print them for a spreadsheet.")


def print_text(*lines: str) -> None:
    click.echo("\n".join(filter(None, lines)).encode())


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_csv(rows: Iterable[Row]) -> None:
    click.echo(as_csv(rows).encode(), nl=False)


def in_columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    print_text(in_columns(rows))
