"""Stepping through a game, in lines."""

from forty_tui.errors import translatable
from forty_tui.player.replay import Replay
from forty_tui.ui.plain.board import position_answers, tell_events
from forty_tui.ui.plain.console import Console


async def step_through(console: Console, replay: Replay) -> None:
    say, narrator = console.say, replay.narrator()
    commands = say(
        "Enter steps on. Commands: back, a move's number, hand, table, score, all, menu, quit."
    )
    console.tell(commands)
    at, last = 0, len(replay.stops) - 1
    while at <= last:
        view = replay.view(at)
        tell_events(console, narrator, replay.events(at), view)
        answers = position_answers(narrator, view).items()
        while True:
            typed = await console.ask(f"{replay.stops[at].moves}/{replay.stops[last].moves}> ")
            if not typed or console.means(typed, translatable("back")):
                at = max(at - 1, 0) if typed else at + 1
                break
            if typed.isdecimal():
                at = min(replay.stop_of(int(typed)), last)
                break
            if console.means(typed, translatable("all")):
                console.tell(replay.transcript())
                return
            if console.means(typed, translatable("menu")):
                return
            asked = (answer() for name, answer in answers if console.means(typed, name))
            console.tell(*next(asked, [commands]))
    console.tell(say("That is the end of the replay."))
