"""The time that limits go by. An event loop is such a clock, and so is a test's stand-in."""

from asyncio import Handle
from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], object]) -> Handle: ...
