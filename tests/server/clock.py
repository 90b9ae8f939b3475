"""A clock that moves only when the test moves it."""

import asyncio


class FakeClock:
    def __init__(self):
        self._now, self._timers = 1000.0, []

    def time(self):
        return self._now

    def call_later(self, delay, callback):
        handle = asyncio.Handle(callback, (), asyncio.get_running_loop())
        self._timers.append((self._now + delay, handle, callback))
        return handle

    def advance(self, seconds):
        end = self._now + seconds
        while due := [timer for timer in self._timers if timer[0] <= end]:
            self._timers.remove(timer := min(due, key=lambda timer: timer[0]))
            self._now, handle, callback = timer
            if not handle.cancelled():
                callback()
        self._now = end
