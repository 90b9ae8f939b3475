"""What all connections share, through whichever door they came."""

from forty_tui.club.club import Club
from forty_tui.server.clock import Clock
from forty_tui.server.headcount import Headcount
from forty_tui.server.limits import Limits
from forty_tui.server.turnstile import Turnstile
from forty_tui.tasks import Tasks

ROUNDS_TO_CHANGE_SCREEN = 40
"""About as many rounds of the event loop as it takes."""


class ServerState:
    def __init__(self, club: Club, limits: Limits, clock: Clock) -> None:
        self.club, self.limits, self.clock = club, limits, clock
        self.headcount = Headcount(limits)
        self.screen_changes = Turnstile(clock, ROUNDS_TO_CHANGE_SCREEN)
        self.frames = Turnstile(clock, rounds=1)
        self.visits = Tasks()
