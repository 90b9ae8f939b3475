"""A rate limit that lets a burst through."""

from forty_tui.server.clock import Clock


class TokenBucket:
    def __init__(self, clock: Clock, per_second: float, burst: float) -> None:
        self._clock = clock
        self._per_second = per_second
        self._burst = self._left = burst
        self._counted_at = clock.time()

    def spend(self, amount: float) -> float:
        """Give the seconds until this is paid for: 0 if there were tokens enough."""
        now = self._clock.time()
        earned = (now - self._counted_at) * self._per_second
        self._left = min(self._burst, self._left + earned) - amount
        self._counted_at = now
        return max(0, -self._left / self._per_second)

    def clear_debt(self) -> None:
        self._left = max(0, self._left)
