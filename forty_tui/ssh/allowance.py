"""A rate limit that lets a burst through."""

from time import monotonic


class Allowance:
    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = self._left = burst
        self._counted_at = monotonic()

    def spend(self, amount: float) -> float:
        """Give the seconds until this is paid for: 0 if it is within the allowance."""
        now = monotonic()
        earned = (now - self._counted_at) * self._per_second
        self._left = min(self._burst, self._left + earned) - amount
        self._counted_at = now
        return max(0, -self._left / self._per_second)

    def forgive(self) -> None:
        self._left = max(0, self._left)
