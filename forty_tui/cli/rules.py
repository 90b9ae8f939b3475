"""The rulebook, on screen or as text."""

import click

from forty_tui.cli.common import has_terminal, local_player, show, with_player
from forty_tui.cli.printing import (
    print_text,
)
from forty_tui.games.registry import GAME_NAMES, GAMES, find_rules
from forty_tui.player.sheets import Activity
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.layout import as_text


@click.command(help=f"Open the rulebook, or print it when piped.\n\nGAME is {GAME_NAMES}.")
@click.argument("game", required=False)
def rules(game: str | None) -> None:
    name = None if game is None else find_rules(game).name
    player = local_player()
    if has_terminal() and not player.plain:
        with_player(show)(first=Activity("rulebook", name))
    else:
        words = player.words
        sections = [each for book in ([name] if name else GAMES) for each in read_book(book, words)]
        print_text(as_text(sections, words))
