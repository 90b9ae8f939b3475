"""The public tables, as the lobby lists them."""

from typing import NamedTuple

from forty_tui.club.club import Club
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.player.player import Player
from forty_tui.table.shared import SharedTable
from forty_tui.words.results import score_line
from forty_tui.words.tables import terms_in_words

MOST_LISTED = 60


class Listing(NamedTuple):
    """What the player could do at a table, its terms, and who is there."""

    code: str
    label: str
    seats: list[bool]
    """Whether a person has each."""
    terms: str
    state: str
    """The score and the watchers, once it is dealt."""
    people: str
    names: list[str]


def listings(club: Club, player: Player) -> list[Listing]:
    public = [table for table in club.shared_tables if _is_offered(club, table)]
    return [_listing(club, player, table) for table in public[:MOST_LISTED]]


def _is_offered(club: Club, table: WaitingTable | SharedTable) -> bool:
    if not table.terms.public:
        return False
    if isinstance(table, SharedTable):
        # An event's hall lists its tables.
        return not table.record.night and bool(table.present or not table.terms.slow)
    return any(table.terms.slow or not club.waiting.is_away(member) for member in table.seats)


def _listing(club: Club, player: Player, table: WaitingTable | SharedTable) -> Listing:
    words, setup = player.words, table.setup
    say, game, state = words.say, words.game(setup.rules.name), []
    if isinstance(table, WaitingTable):
        seated = {seat: club.waiting.name_of(member) for member, seat in table.seats.items()}
        taken = [seat not in table.free for seat in range(setup.players)]
        mine = player.id in table.seats
        label = say("Rejoin {game}", game=game) if mine else say("Join {game}", game=game)
    else:
        seated = {seat: table.seats[seat].name for seat in table.people}
        taken = [seat in seated for seat in range(setup.players)]
        mine = table.seat_of(player.id) is not None
        label = say("Rejoin {game}", game=game) if mine else say("Watch {game}", game=game)
        state.append(score_line(table.record.match.state.scores))
        if table.vacant and not mine:
            state.append(say("a seat is free"))
        if table.watchers:
            state.append(say("{count} watching", count=table.watchers))
    sides = len(setup.scores)
    by_side = ([seated[n] for n in sorted(seated) if n % sides == s] for s in range(sides))
    return Listing(
        table.terms.code,
        label,
        taken,
        terms_in_words(words, setup.rules, setup.options, table.terms, most_rules=2),
        ", ".join(state),
        ", ".join(words.together(side) for side in by_side if side),
        list(seated.values()),
    )
