"""Stepping through a game, in lines."""

from forty_tui.table.replay import Replay
from forty_tui.ui.plain.line import Talk
from forty_tui.words.narrators import narrator_for
from forty_tui.words.transcript import transcript


async def step_through(talk: Talk, replay: Replay) -> None:
    say, player, record = talk.say, talk.player, replay.record
    narrator = narrator_for(
        player.words, record.match.rules, record.seats, record.seat_of(player.person)
    )
    commands = say(
        "Enter steps on. Commands: back, a move's number, hand, table, score, all, menu, quit."
    )
    talk.tell(commands)
    at, last = 0, len(replay.stops) - 1
    while at <= last:
        view = replay.view(at)
        talk.tell(*(line for event in replay.events(at) for line in narrator.in_words(event, view)))
        answers = {
            say("hand"): [narrator.hand_in_words(view)],
            say("table"): narrator.table_in_words(view),
            say("score"): narrator.score_in_words(view),
        }
        while True:
            typed = await talk.ask(f"{replay.stops[at].moves}/{replay.stops[last].moves}> ")
            if not typed or talk.means(typed, say("back")):
                at = max(at - 1, 0) if typed else at + 1
                break
            if typed.isdecimal():
                at = min(replay.stop_of(int(typed)), last)
                break
            if talk.means(typed, say("all")):
                talk.tell(transcript(player.words, record, replay.seat))
                return
            if talk.means(typed, say("menu")):
                return
            asked = (told for name, told in answers.items() if talk.means(typed, name))
            talk.tell(*next(asked, [commands]))
    talk.tell(say("That is the end of the replay."))
