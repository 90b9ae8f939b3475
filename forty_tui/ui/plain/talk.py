"""A room's chat, in lines."""

from collections.abc import Iterator
from contextlib import contextmanager

from forty_tui.errors import translatable
from forty_tui.player.play.talk import Talk
from forty_tui.ui.plain.console import Console


@contextmanager
def hearing(console: Console, talk: Talk) -> Iterator[None]:
    def tell() -> None:
        console.tell(*map(talk.spell, talk.news()))

    talk.changed.listeners.add(tell)
    try:
        tell()
        yield
    finally:
        talk.changed.listeners.discard(tell)


def is_speech(console: Console, typed: str) -> bool:
    return console.means(typed.partition(" ")[0], translatable("say"))


async def speak(talk: Talk, typed: str) -> None:
    talk.say(typed.partition(" ")[2])
