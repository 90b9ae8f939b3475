from dataclasses import dataclass

from forty_tui.errors import FortyError


@dataclass(frozen=True)
class ClubLimits:
    name_length: int = 20
    chat_length: int = 160
    chat_lines: int = 5
    """From one seat in any ten seconds."""
    guesses: int = 10
    """Wrong codes from one address in any ten minutes."""
    tables: int = 5
    """Tables that one player has open at once, over all their connections."""
    saves: int = 1000
    guest_saves: int = 50
    guest_files: int = 20_000
    """All guests' saves and folders together: about 200 MB."""
    grace: float = 30
    """Seconds after a drop, before the others may let a bot play."""
    silence: float = 120
    """Seconds on one turn, before the same."""


class ClubError(FortyError):
    """Something that the server will not do for this player just now."""
