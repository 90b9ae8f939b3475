"""A saved game in a few words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from forty_tui.errors import translatable
from forty_tui.player.saves.entry import BadFile, Entry, Listed, TournamentEntry
from forty_tui.storage.format import Level
from forty_tui.storage.text import folded, plain
from forty_tui.tournaments.announcers import announcer_for, usual_title
from forty_tui.tournaments.draw import Draw
from forty_tui.words.narrator import Narrator
from forty_tui.words.reasons import report
from forty_tui.words.results import score_line
from forty_tui.words.tables import game_with
from forty_tui.words.translator import Words

_EXAMPLES = (
    translatable("A big count"),
    translatable("A fall and clearing"),
    translatable("A jink"),
    translatable("The dealer's joker and ace"),
)
_STATES = {
    "unfinished": translatable("in play"),
    "won": translatable("won"),
    "lost": translatable("lost"),
    "finished": translatable("finished"),
}


class Cells(NamedTuple):
    """A line of the list of saves, or its column heads."""

    name: str
    game: str
    players: str
    rivals: str
    level: str
    score: str
    state: str
    date: str
    id: str


class Row(NamedTuple):
    entry: Listed
    cells: Cells
    """For a file that cannot be read, the name is the message."""
    searched: str
    rival_names: Sequence[str] = ()


def standing(words: Words, entry: Entry | TournamentEntry) -> str:
    """The score, the player's own side first."""
    if isinstance(entry, TournamentEntry):
        return words.say("won {score}", score=_tournament_score(words, entry.tournament.draw))
    seat = entry.seat or 0
    score = _score(entry.scores, seat)
    return f"{_games_score(words, entry)}, {score}" if entry.games_won else score


def against(words: Words, entry: Entry | TournamentEntry) -> str:
    """Its title, with any other people in it."""
    among_friends = isinstance(entry, Entry) and entry.shared and not entry.night
    return game_with(words, entry.title, entry.others if among_friends else ())


def whose_turn(words: Words, entry: Entry) -> str:
    """Empty unless it is a shared game in play."""
    if not entry.shared or entry.state != "unfinished" or entry.turn is None:
        return ""
    if entry.turn == entry.seat:
        return words.say("your turn")
    return words.say("{name}'s turn", name=entry.names[entry.turn])


def purse(words: Words, euro: int) -> str:
    if euro < 0:
        return words.say("Play money: €{euro} down", euro=-euro)
    return words.say("Play money: €{euro} up", euro=euro)


def column_heads(words: Words) -> Cells:
    say = words.say
    return Cells(
        name=say("Name"),
        game=say("Game"),
        players=say("Players"),
        rivals=say("Rivals"),
        level=say("Level"),
        score=say("Score"),
        state=say("State"),
        date=say("Last played"),
        id=say("Id"),
    )


def rows(words: Words, entries: Iterable[Listed]) -> list[Row]:
    return [_row(words, entry) for entry in entries]


def matching(rows: Sequence[Row], text: str) -> list[Row]:
    """The rows that hold every word of the text, whatever its case and accents."""
    found = list(rows)
    for word in set(folded(text).split()):
        found = [row for row in found if word in row.searched]
    return found


def sides(words: Words, entry: Entry) -> list[tuple[int, str]]:
    """Each side and who played for it, the player's own first."""
    count = len(entry.scores)
    name = Narrator(words, entry.names, count, entry.seat).side_name
    order = (((entry.seat or 0) + n) % count for n in range(count))
    return [(side, name(side)) for side in order]


def rivals(words: Words, level: Level | None) -> str:
    return words.level(level) if level else words.say("people")


def _row(words: Words, entry: Listed) -> Row:
    date = entry.updated.astimezone().isoformat(" ")[:16]
    rival_names: list[str] = []
    if isinstance(entry, BadFile):
        message = report(words, entry.error)
        cells = Cells(message, "", "", "", "", "", words.say("unreadable"), date, entry.id)
    elif isinstance(entry, TournamentEntry):
        cells = _tournament_cells(words, entry, date)
    else:
        seat, games = entry.seat or 0, entry.games_won
        names = [name for _, name in sides(words, entry)]
        seated = enumerate(Narrator(words, entry.names, len(names), entry.seat).names)
        rival_names = [name for n, name in seated if entry.seat is None or (n - seat) % len(names)]
        cells = Cells(
            name=_title(words, entry),
            game=words.game(entry.game),
            players=", ".join(names),
            rivals=", ".join(names if entry.seat is None else names[1:]),
            level=rivals(words, entry.level),
            score=_games_score(words, entry) if games else _score(entry.scores, seat),
            state=_state(words, entry),
            date=date,
            id=entry.id,
        )
    cells = cells._replace(id=plain(entry.id))
    return Row(entry, cells, folded(" ".join(cells)), rival_names)


def _title(words: Words, entry: Entry) -> str:
    if entry.example and entry.title in _EXAMPLES:
        return words.say(entry.title)
    return entry.title or words.game(entry.game)


def _tournament_cells(words: Words, entry: TournamentEntry, date: str) -> Cells:
    tournament, draw, say = entry.tournament, entry.tournament.draw, words.say
    place, announcer = draw.standing_of(0).place, announcer_for(words, tournament)
    ending = say("won") if place == 1 else say("place {place}", place=place)
    return Cells(
        name=entry.title or usual_title(words, draw.kind),
        game=say("Progressive") if draw.kind == "progressive" else say("Knockout"),
        players=announcer.team(0),
        rivals=announcer.size(),
        level=words.level(tournament.level),
        score=_tournament_score(words, draw),
        state=ending if tournament.finished else say("in play"),
        date=date,
        id=entry.id,
    )


def _tournament_score(words: Words, draw: Draw) -> str:
    wins, played = draw.standing_of(0).wins, len(draw.results(0))
    return words.say("{wins} of {played}", wins=wins, played=played)


def _games_score(words: Words, entry: Entry) -> str:
    score = _score(entry.games_won or (), entry.seat or 0)
    if entry.game == "forty":
        return words.say_as("Forty", "{score} games", score=score)
    return words.say("{score} games", score=score)


def _score(scores: Sequence[int], seat: int) -> str:
    side = seat % len(scores)
    return score_line([*scores[side:], *scores[:side]])


def _state(words: Words, entry: Entry) -> str:
    if entry.example:
        return words.say("example")
    if entry.practice:
        return words.say("practice")
    if whose_turn(words, entry):
        return words.say("your turn") if entry.turn == entry.seat else words.say("their turn")
    return words.say(_STATES[entry.state])
