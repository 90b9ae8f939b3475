"""What one connection may cost the others."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    connections: int = 500
    per_address: int = 100
    """Connections from one IPv4 address, or from one IPv6 /64."""
    login_seconds: float = 60
    """From connecting to being in the game."""
    idle_seconds: float = 3600
    keys_per_second: int = 60
    """Keys and clicks. Three seconds' worth may come at once."""
    paste_length: int = 2000
    columns: int = 250
    rows: int = 80
    unsent_bytes: int = 1_000_000
    """Output that a client has not taken."""
    message_bytes: int = 16_000
    """One message or form from a browser."""
    stall_seconds: float = 60
    """For a browser to take what it has been sent."""
    look_seconds: float = 60
    """For someone whose screen is in view to press a key, before they are sent a notification."""
    push_seconds: float = 10
    """For a push service to take a notification."""
