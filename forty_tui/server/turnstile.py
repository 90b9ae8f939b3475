"""Spreading out costly work that many begin at one moment, so that keys come in between."""

import asyncio
from collections import deque
from contextvars import Context

from forty_tui.server.clock import Clock

LONGEST_SECONDS = 0.06
"""On an overloaded server the rounds are long, and the queue must still move."""


class Turnstile:
    """Lets one through in every so many rounds of the event loop. Nobody can hold it up."""

    def __init__(self, clock: Clock, rounds: int) -> None:
        self._clock, self._rounds = clock, rounds
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._turning = False

    def turn(self) -> asyncio.Future[None]:
        """Await it. To leave the queue, cancel it or give it its result."""
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        if not self._turning:
            self._let_one_through()
        return turn

    def _let_one_through(self) -> None:
        while self._waiting and self._waiting[0].done():
            self._waiting.popleft()
        self._turning = bool(self._waiting)
        if self._turning:
            self._waiting.popleft().set_result(None)
            self._count_down(self._rounds, self._clock.time() + LONGEST_SECONDS)

    def _count_down(self, rounds: int, deadline: float) -> None:
        if rounds and self._clock.time() < deadline:
            loop = asyncio.get_running_loop()
            loop.call_soon(self._count_down, rounds - 1, deadline, context=Context())
        else:
            self._let_one_through()
