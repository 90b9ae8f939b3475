"""Stepping through a game, in lines."""

from forty_tui.player.replay import Replay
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
        console.tell(
            *(line for event in replay.events(at) for line in narrator.in_words(event, view))
        )
        answers = {
            say("hand"): [narrator.hand_in_words(view)],
            say("table"): narrator.table_in_words(view),
            say("score"): narrator.score_in_words(view),
        }
        while True:
            typed = await console.ask(f"{replay.stops[at].moves}/{replay.stops[last].moves}> ")
            if not typed or console.means(typed, say("back")):
                at = max(at - 1, 0) if typed else at + 1
                break
            if typed.isdecimal():
                at = min(replay.stop_of(int(typed)), last)
                break
            if console.means(typed, say("all")):
                console.tell(replay.transcript())
                return
            if console.means(typed, say("menu")):
                return
            asked = (told for name, told in answers.items() if console.means(typed, name))
            console.tell(*next(asked, [commands]))
    console.tell(say("That is the end of the replay."))
