"""Why a move of Forty Five is good."""

from enum import Enum

from forty_tui.coach.advice import Advice
from forty_tui.coach.tricks import why_card
from forty_tui.errors import later
from forty_tui.games.cards import Card
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.tricks.state import TRICK


class Because(Enum):
    ROB = later("{card} is the card that you will miss least.")
    KEEP = later("Each card that you hold is worth more than {card}.")
    CUT_IS_LUCK = later("The pack is shuffled, so any cut is as good as a knock.")
    OBJECT = later("A rival who throws in takes no more tricks in this hand.")
    ALLOW = later("That rival's cards may be of more use to you in play.")


def why(view: FortyFiveView, move: str) -> Advice:
    match move.split():
        case ["rob", discard]:
            return Advice(move, Because.ROB, Card(discard))
        case ["keep"]:
            return Advice(move, Because.KEEP, view.face_up)
        case ["knock"] | ["cut", _]:
            return Advice(move, Because.CUT_IS_LUCK)
        case ["object" | "allow"]:
            return Advice(move, Because.OBJECT if move == "object" else Because.ALLOW)
    gone = {play.card for play in view.plays}.union(view.hand)
    robbed = [rob.card for rob in view.robs if rob.seat != view.seat and rob.card not in gone]
    one_short = view.target - TRICK
    nearly_home = [n for n in range(view.players) if view.scores[view.side_of(n)] == one_short]
    return why_card(view, Card(move), (*view.unseen, *robbed), nearly_home)
