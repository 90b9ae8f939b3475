import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)


class Signal:
    """Tells its listeners that something changed. They look for themselves to see what."""

    def __init__(self) -> None:
        self.listeners: set[Callable[[], object]] = set()

    def fire(self) -> None:
        for listener in list(self.listeners):
            try:
                listener()
            except Exception:
                # One broken screen must not stop a game for everyone else.
                log.exception("A listener failed")

    @contextmanager
    def heard_by(self, listener: Callable[[], object]) -> Iterator[None]:
        self.listeners.add(listener)
        try:
            yield
        finally:
            self.listeners.discard(listener)

    async def until(self, condition: Callable[[], object]) -> None:
        fired = asyncio.Event()
        with self.heard_by(fired.set):
            while not condition():
                fired.clear()
                await fired.wait()
