"""The clock that limits are timed by: the event loop, or a fake one in a test."""

from asyncio import Handle
from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], object]) -> Handle: ...
