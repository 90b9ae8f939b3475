"""Listing the saved games, and going back through one."""

from collections.abc import Sequence

import click

from forty_tui.cli.common import local_player, show, with_player
from forty_tui.cli.printing import in_columns, print_json, print_text
from forty_tui.player.player import Player
from forty_tui.player.saves.entry import BadFile, Tally, TournamentEntry
from forty_tui.player.saves.library import Library
from forty_tui.player.saves.rows import Cells, Row, column_heads, matching, purse, rivals, rows
from forty_tui.player.sheets import Activity
from forty_tui.tournaments.progressive import Progressive
from forty_tui.words.translator import Words


@click.command()
@click.option("--filter", "text", default="", metavar="WORDS", help="Only games with these words.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def saves(text: str, as_json: bool) -> None:
    """List the saved games, newest first, with your record and the examples."""
    player = local_player()
    library, words = player.library, player.words
    found = matching(rows(words, library.saves()), text)
    own = [row for row in found if not isinstance(row.entry, BadFile)]
    bad = [row for row in found if isinstance(row.entry, BadFile)]
    examples = matching(rows(words, library.examples()), text)
    record = library.record(row.entry for row in own)
    euro = library.purse(row.entry for row in own)
    if as_json:
        listing = {
            "saves": [_fields(library, row) for row in own],
            "unreadable": [_fields(library, row) for row in bad],
            "examples": [_fields(library, row) for row in examples],
            "record": [tally._asdict() for tally in record],
            "purse": euro,
        }
        print_json(listing)
        return
    if own:
        first = in_columns([_shown(column_heads(words)), *(_shown(row.cells) for row in own)])
    elif text.strip():
        first = words.say("No saved game has those words.")
    else:
        first = words.say("No saved games yet. Start one with: forty play forty")
    shipped = [(row.cells.id, row.cells.game, row.cells.name) for row in examples]
    parts = [
        first,
        "\n".join(row.cells.name for row in bad),
        _record(words, record) if record else "",
        purse(words, euro) if euro else "",
        in_columns([(words.say("Examples"), "", ""), *shipped]) if shipped else "",
    ]
    print_text("\n\n".join(filter(None, parts)))


@click.command()
@click.argument("save")
@click.option("--text", is_flag=True, help="Print the whole game instead.")
@with_player
async def replay(player: Player, save: str, text: bool) -> int:
    """Step through SAVE: a path, or an id or name from `forty saves`."""
    game = await player.replay(player.library.find(save))
    if text:
        click.echo(game.transcript().encode(), nl=False)
        return 0
    return await show(player, Activity("replay", game))


def _fields(library: Library, row: Row) -> dict[str, object]:
    entry, path = row.entry, library.path_of(row.entry)
    file = {"id": entry.id, "path": str(path), "updated": entry.updated.isoformat()}
    if isinstance(entry, BadFile):
        return {**file, "error": row.cells.name}
    if isinstance(entry, TournamentEntry):
        draw = entry.tournament.draw
        size = {"tables": draw.tables, "games": draw.games} if isinstance(draw, Progressive) else {}
        return {
            **file,
            "kind": "night" if size else "knockout",
            "title": entry.title,
            "game": draw.game,
            "level": entry.tournament.level,
            **(size or {"sides": draw.teams, "rounds": draw.rounds}),
            "played": draw.played,
            "wins": draw.standing_of(0).wins,
            "place": draw.standing_of(0).place,
            "state": entry.state,
        }
    return {
        **file,
        "kind": "match",
        "title": entry.title,
        "game": entry.game,
        "players": entry.names,
        "seat": entry.seat,
        "level": entry.level,
        "scores": entry.scores,
        "games_won": entry.games_won,
        "winner": entry.winner,
        "state": entry.state,
        "practice": entry.practice,
        "night": entry.night,
    }


def _shown(cells: Cells) -> tuple[str, ...]:
    return cells.id, cells.name, cells.score, cells.state, cells.date, cells.players


def _record(words: Words, record: Sequence[Tally]) -> str:
    say = words.say
    lines = [
        (words.game(game), rivals(words, level), str(won), str(lost))
        for game, level, won, lost in record
    ]
    return in_columns([(say("Record"), say("Rivals"), say("Won"), say("Lost")), *lines])
