import asyncio
from collections.abc import Callable


class Signal:
    """Tells its listeners that something changed. They look for themselves to see what."""

    def __init__(self) -> None:
        self.listeners: set[Callable[[], object]] = set()

    def fire(self) -> None:
        for listener in list(self.listeners):
            listener()

    async def until(self, condition: Callable[[], object]) -> None:
        fired = asyncio.Event()
        self.listeners.add(fired.set)
        try:
            while not condition():
                fired.clear()
                await fired.wait()
        finally:
            self.listeners.discard(fired.set)
