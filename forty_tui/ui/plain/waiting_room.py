"""A waiting room, in lines."""

import asyncio

from forty_tui.errors import translatable
from forty_tui.player.club.waiting_room import WaitingRoom
from forty_tui.player.sheets import Next
from forty_tui.ui.plain.console import Console
from forty_tui.ui.plain.pages import show


async def wait_in(console: Console, room: WaitingRoom) -> None:
    """Until the player has sat down, or has gone back."""
    changed, invitation, told = asyncio.Event(), room.invitation(), None
    own, club = room.changed
    console.tell(*([_seats(console, room)] if room.dealt else (invitation.text, invitation.link)))
    try:
        with console.hearing(room.talk), own.heard_by(changed.set), club.heard_by(changed.set):
            while not (onward := room.moving_on()):
                if (now := (room.places, room.terms, room.starter, bool(room.starts_in))) != told:
                    told = now
                    _tell_seats(console, room)
                changed.clear()
                typed = await console.ask_unless(changed.wait())
                if typed is None or console.speaks(typed, room.talk):
                    continue
                if console.means(typed, translatable("menu")):
                    await room.go_back()
                    return
                with console.showing_errors():
                    await show(console, await _obey(console, room, typed))
                told = None
    finally:
        room.go_out()
    await onward.to()


async def _obey(console: Console, room: WaitingRoom, typed: str) -> Next:
    word, _, rest = typed.partition(" ")
    if typed.isdecimal():
        return await room.choose_seat(int(typed) - 1)
    if rest and console.means(word, translatable("keep")):
        await room.keep_seat(rest.strip())
    act = next((each.act for each in room.actions() if console.means(typed, each.word)), None)
    return await act() if act else None


def _seats(console: Console, room: WaitingRoom) -> str:
    say = console.say
    seats = ", ".join(
        f"{n + 1} {place.name if place else say('empty')}{room.absence(n)}"
        for n, place in enumerate(room.places)
    )
    if room.dealt:
        return say("Seats: {seats}.", seats=seats)
    return say("Seats: {seats}. Type a number to move, or menu.", seats=seats)


def _tell_seats(console: Console, room: WaitingRoom) -> None:
    say, seconds = console.say, room.starts_in
    console.tell(
        f"{console.player.words.game(room.rules.name)}: {room.terms}.",
        room.promise(),
        say("Type keep and a name to keep a seat for a member, or leave to give up yours."),
        _seats(console, room),
        say("It starts in {seconds} seconds.", seconds=seconds) if seconds else "",
        say("Type start when all are here.") if room.starter == room.number else "",
    )
