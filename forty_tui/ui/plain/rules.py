"""The rulebook, a section at a time."""

from forty_tui.games.rules import Options
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.layout import as_text
from forty_tui.ui.plain.console import Console


async def read_rules(console: Console, game: str, options: Options | None = None) -> None:
    words = console.player.words
    sections = read_book(game, words, options=options)
    title = console.say("Which part? Enter alone goes back.")
    if section := await console.pick(title, ((each.title, each) for each in sections)):
        console.tell(as_text([section], words))
