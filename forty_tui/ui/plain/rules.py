"""The rulebook, a section at a time."""

from forty_tui.games.registry import GAMES
from forty_tui.games.rules import Options
from forty_tui.rulebook.book import read_book
from forty_tui.rulebook.layout import as_text
from forty_tui.rulebook.search import search
from forty_tui.ui.plain.console import Console

MOST_FOUND = 15


async def read_rules(console: Console, game: str, options: Options | None = None) -> None:
    words, say = console.player.words, console.say
    sections = read_book(game, words, options=options)
    parts = [*((each.title, [each]) for each in sections), (say("Search"), [])]
    if (chosen := await console.pick(say("Which part? Enter alone goes back."), parts)) == []:
        others = [each for other in GAMES if other != game for each in read_book(other, words)]
        hits = search([*sections, *others], await console.ask(say("Search") + ": "))[:MOST_FOUND]
        found = [
            (f"{words.game(h.section.game)}, {h.section.title}: {h.text}", [h.section])
            for h in hits
        ]
        if not found:
            console.tell(say("Nothing in the rules has those words."))
        chosen = (
            await console.pick(say("Which part? Enter alone goes back."), found) if found else None
        )
    if chosen:
        console.tell(as_text(chosen, words))
