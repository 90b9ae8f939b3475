"""Who sits where."""

from collections.abc import Mapping, Sequence

from forty_tui.games.rules import put
from forty_tui.games.setup import Setup
from forty_tui.storage.format import LEVELS, Level, Occupant
from forty_tui.storage.record import Record
from forty_tui.storage.text import name_key

PARTNER_LEVEL = LEVELS[-1]


def seat_bots(setup: Setup, people: Mapping[int, Occupant], level: Level) -> tuple[Occupant, ...]:
    """Fill the empty seats. A person's partner plays as well as it can, whatever the rivals do."""
    sides = len(setup.scores)
    with_people = {seat % sides for seat in people}
    taken = {name_key(person.name) for person in people.values()}
    names = (name for name in setup.rules.bot_names if name_key(name) not in taken)
    return tuple(
        people.get(seat)
        or Occupant(name=next(names), bot=PARTNER_LEVEL if seat % sides in with_people else level)
        for seat in range(setup.players)
    )


def with_newcomer(
    setup: Setup, seats: Sequence[Occupant], seat: int, person: Occupant
) -> tuple[Occupant, ...]:
    """A bot that had the newcomer's name takes another."""
    taken = {name_key(each.name) for each in (*seats, person)}
    spare = next((name for name in setup.rules.bot_names if name_key(name) not in taken), "")
    renamed = (
        Occupant(name=spare, bot=each.bot)
        if each.bot and name_key(each.name) == name_key(person.name)
        else each
        for each in seats
    )
    return put(tuple(renamed), seat, person)


def winner_by_default(record: Record) -> int | None:
    """The side that wins because of those who gave up, unless there is still a game to play."""
    state = record.match.state
    playing = {n for n, seat in enumerate(record.seats) if seat.person} - {*record.gave_up}
    out = {*map(state.side_of, record.gave_up)} - {*map(state.side_of, playing)}
    left = [side for side in range(state.sides) if side not in out]
    if playing and len(left) > 1:
        return None
    return max(left, key=lambda side: (state.games_won[side], state.scores[side]))


def is_called_off(record: Record, seat: int) -> bool:
    """Whether this person's going before their first move leaves people on only one side."""
    no_shows, side_of = record.no_shows(), record.match.state.side_of
    if record.night or seat not in no_shows:
        return False
    gone = {*record.gave_up, *set(no_shows).intersection(record.absent())}
    others = {n for n, each in enumerate(record.seats) if each.person} - gone - {seat}
    sides = set(map(side_of, others))
    return len(sides) == 1 and side_of(seat) not in sides


def rivals_level(seats: Sequence[Occupant], sides: int, seat: int) -> Level | None:
    """The level of the bots that this seat plays against."""
    levels = [rival.bot for n, rival in enumerate(seats) if rival.bot and (n - seat) % sides]
    return min(levels, key=LEVELS.index, default=None)


def own_seat(record: Record, person: str) -> int:
    """The person's seat. In someone else's save, that of the first person in it."""
    mine = record.seat_of(person)
    if mine is not None:
        return mine
    return next((n for n, seat in enumerate(record.seats) if seat.person), 0)


def alone_at(seats: Sequence[Occupant], mine: int, person: str) -> tuple[Occupant, ...]:
    """The same names, with this person in one seat and bots in all the others."""
    return tuple(
        Occupant(name=seat.name, person=person)
        if n == mine
        else Occupant(name=seat.name, bot=seat.bot or PARTNER_LEVEL)
        for n, seat in enumerate(seats)
    )
