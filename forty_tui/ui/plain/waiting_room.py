"""A waiting room, in lines."""

import asyncio

from forty_tui.errors import FortyError, translatable
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.sheets import Notice
from forty_tui.ui.plain.console import Console


async def wait_in(console: Console, room: WaitingRoom, invitation: Notice) -> None:
    """Until the player has sat down, or has left."""
    changed, typed = asyncio.Event(), ""
    console.tell(invitation.text, invitation.link)
    try:
        with console.hearing(room.talk), room.changed.heard_by(changed.set):
            spoke = False
            while room.number is not None and not room.dealt:
                if changed.is_set() or not spoke:
                    _tell_seats(console, room)
                changed.clear()
                typed = await console.ask_unless(changed.wait()) or ""
                if console.means(typed, translatable("menu")):
                    return
                spoke = console.speaks(typed, room.talk)
                with console.showing_errors():
                    if console.means(typed, translatable("start")):
                        await room.start()
                    elif typed.isdecimal():
                        room.move_to(int(typed) - 1)
    finally:
        room.leave()
    if not room.dealt:
        raise FortyError(translatable("You no longer have a seat at that table."))
    await room.sit_down()


def _tell_seats(console: Console, room: WaitingRoom) -> None:
    say, seconds = console.say, room.starts_in
    seats = (f"{n} {name or say('empty')}" for n, name in enumerate(room.names, 1))
    console.tell(
        f"{console.player.words.game(room.rules.name)}: {room.terms}.",
        say("Seats: {seats}. Type a number to move, or menu.", seats=", ".join(seats)),
        say("It starts in {seconds} seconds.", seconds=seconds) if seconds else "",
        say("Type start when all are here.") if room.starter == room.number else "",
    )
