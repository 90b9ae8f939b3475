"""The rulebook, a section at a time."""

from forty_tui.games.rules import Options
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.layout import as_text
from forty_tui.ui.plain.line import Talk


async def read_rules(talk: Talk, game: str, options: Options | None = None) -> None:
    words = talk.player.words
    sections = read_book(game, words, options=options)
    title = talk.say("Which part? Enter alone goes back.")
    index = await talk.pick(title, [section.title for section in sections])
    if index is not None:
        talk.tell(as_text([sections[index]], words))
