"""The traditional calls at a Forty table. They are Spanish on every screen."""

from collections.abc import Collection

from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE

BIG_SWEEP = 6

FALL, ROUND, SWEEP = "¡Toma, dos por shunsho!", "Dos por guapo", "¡Capariche!"
ACE, FOUR, THREAT = "As que no me caerás", "Cuatrero has de ser", "Con esta te caigo"
WIN = "Cuarenta, señores, gracias"

ANSWERS = {
    THREAT: ("Eso dicen todos", "Mucho ruido, pocas nueces", "A ver, pues"),
    FALL: ("Ya me he de desquitar", "De chiripa, nomás", "¡Ayayay!"),
    ROUND: ("Guapo el que reparte", "Con ronda, cualquiera"),
    ACE: ("No cantes victoria", "Ya veremos, veci"),
    FOUR: ("Más cuatrero serás vos", "Cuida tu ganado"),
    SWEEP: ("Deja algo, pues", "Bien barrido, veci"),
    WIN: ("Dame la revancha", "Suerte nomás fue"),
}
"""What a player can call, and what a bot says back."""
EMPTY_BOASTS = {
    FALL: "¿Cuál caída, pues?",
    ROUND: "Ni ronda ni guapo",
    SWEEP: "¿Y la escoba?",
    WIN: "Todavía falta, veci",
}
"""The answer to a call that the table has seen no cause for."""


def answer(call: str, view: FortyView, bots: Collection[int], count: int) -> tuple[int, str] | None:
    """The next rival bot's answer to the viewer's call number `count`: public facts only."""
    caller = view.seat or 0
    rivals = ((caller + n) % view.players for n in range(1, view.players, 2))
    if (bot := next((seat for seat in rivals if seat in bots), None)) is None:
        return None
    own = [throw for throw in view.throws if throw.seat == caller][-1:]
    earned = {
        FALL: any(throw.fall for throw in own),
        ROUND: caller in view.rounds,
        SWEEP: any(throw.clearing or len(throw.captured) >= BIG_SWEEP for throw in own),
        WIN: view.winner == view.side_of(caller),
    }
    answers = ANSWERS[call] if earned.get(call, True) else (EMPTY_BOASTS[call],)
    return bot, answers[count % len(answers)]


def dicho(view: FortyView, bots: Collection[int]) -> tuple[int, str] | None:
    """What a bot says about the last thing that happened: public facts only, and not every time."""
    if all(size == HAND_SIZE for size in view.hand_sizes):
        return next(((seat, ROUND) for seat in view.rounds if seat in bots), None)
    throw = view.throws[-1] if view.throws else None
    if throw is None or throw.seat not in bots:
        return None
    # Taken from the position, and not at random, so that a replay says the same.
    roll = (len(view.throws) * 7 + sum(view.scores) // 2 + len(view.table)) % 12
    if len(throw.captured) >= BIG_SWEEP:
        call = SWEEP
    elif throw.fall and roll < 5:
        call = FALL
    elif throw.taken or roll > 2:
        return None
    elif throw.card.rank in ("A", "4"):
        call = ACE if throw.card.rank == "A" else FOUR
    elif roll == 0:
        call = THREAT
    else:
        return None
    return throw.seat, call
