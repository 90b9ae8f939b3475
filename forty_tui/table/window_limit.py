import time
from collections import Counter, deque
from collections.abc import Hashable


class WindowLimit:
    """So many uses for each key, in any stretch of so many seconds."""

    def __init__(self, uses: int, seconds: float) -> None:
        self._uses = uses
        self._seconds = seconds
        self._spent: deque[tuple[float, Hashable]] = deque()
        self._counts: Counter[Hashable] = Counter()

    def allows(self, key: Hashable) -> bool:
        while self._spent and self._spent[0][0] < time.monotonic() - self._seconds:
            _, old = self._spent.popleft()
            self._counts[old] -= 1
            if not self._counts[old]:
                del self._counts[old]
        return self._counts[key] < self._uses

    def spend(self, key: Hashable) -> None:
        self._spent.append((time.monotonic(), key))
        self._counts[key] += 1
