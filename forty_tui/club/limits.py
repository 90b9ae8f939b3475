from dataclasses import dataclass

from forty_tui.storage.format import DAY
from forty_tui.table.shared import TableLimits


@dataclass(frozen=True)
class ClubLimits(TableLimits):
    name_length: int = 20
    guesses: int = 10
    """Wrong codes in any ten minutes, from one member or from the strangers at one address."""
    play_now: float = 20
    """Seconds that a table from Play now waits for more people."""
    between_rounds: float = 30
    """Seconds after an event's round, unless all its players are ready sooner."""
    empty_hall: float = 300
    """Seconds that an event stands still once all its people have gone."""
    tables: int = 5
    """Tables that one player has open at once, over all their connections."""
    challenges: int = 10
    """Tables not yet dealt that one player has opened or has a seat at."""
    slow_games: int = 30
    day: float = DAY
    """Seconds in a day of a slow game's clock."""
    saves: int = 1000
    guest_saves: int = 50
    guest_files: int = 20_000
    """All guests' saves and folders together: about 200 MB."""
