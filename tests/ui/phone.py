"""The app on a phone, and a finger."""

from contextlib import asynccontextmanager
from dataclasses import replace

from textual import events
from textual.geometry import Size

LEAST, SIDEWAYS = (36, 32), (92, 21)
"""With larger text on a small phone."""


def by_finger(app, touch=True):
    app.player.terminal = replace(app.player.terminal, touch=touch)
    return app


async def resize(user, size):
    """Quicker than the pilot's, which waits for an idle processor."""
    app, page, size = user.app, user.app.screen, Size(*size)
    app._driver._size = size
    app.post_message(events.Resize(size, size))
    await user.pilot.pause(0)
    # The app would pass it on only after a timer.
    app._check_resize()
    for _ in range(2):
        await user.pilot.pause(0)
    assert page.region.size == size


@asynccontextmanager
async def on_a_phone(user, size=LEAST):
    """For a moment: a tour itself needs its keys, and its 80 columns."""

    async def change(size, touch):
        app, page = by_finger(user.app, touch), user.app.screen
        app._driver._size = Size(*size)
        app.post_message(events.Resize(Size(*size), Size(*size)))
        await user.until(lambda: page.region.size == size and page.has_class("-touch") == touch)
        for _ in range(2):
            await user.pilot.pause(0)

    await change(size, touch=True)
    yield
    await change((80, 24), touch=False)


async def _send(user, place, *kinds):
    for kind in kinds:
        user.app.post_message(kind(None, *place, 0, 0, 1, False, False, False))
    await user.pilot.pause()


async def tap(user, what):
    """On a text or a place, as a browser sends it: with no motion first."""
    if isinstance(what, str):
        await user.sees(what)
        await user.pilot.pause()
        what = user.find(what)
    await _send(user, what, events.MouseDown, events.MouseUp)


async def swipe_to(user, text):
    for _ in range(100):
        if text in user.text:
            return
        await _send(user, user.app.size.region.center, events.MouseScrollDown)
    raise AssertionError(user.text)
