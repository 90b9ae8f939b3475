"""What all connections share, through whichever door they came."""

import asyncio
from dataclasses import dataclass, field

from forty_tui.club.club import Club
from forty_tui.server.clock import Clock
from forty_tui.server.headcount import Headcount
from forty_tui.server.limits import Limits


@dataclass
class ServerState:
    club: Club
    limits: Limits
    clock: Clock
    visits: set[asyncio.Task[None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.headcount = Headcount(self.limits)
