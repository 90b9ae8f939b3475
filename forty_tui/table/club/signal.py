from collections.abc import Callable


class Signal:
    """Tells its listeners that something changed. They look for themselves to see what."""

    def __init__(self) -> None:
        self.listeners: set[Callable[[], object]] = set()

    def fire(self) -> None:
        for listener in list(self.listeners):
            listener()
