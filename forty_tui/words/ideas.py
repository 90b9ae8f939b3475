"""Each of the coach's ideas as a maxim, with the part of the rulebook that it rests on."""

from typing import NamedTuple

from forty_tui.coach.ideas import Idea
from forty_tui.errors import translatable


class Maxim(NamedTuple):
    text: str
    topic: str


MAXIMS = {
    Idea.GO_OUT: Maxim(translatable("Win the game when you can"), "quick-start"),
    Idea.OFFENCE: Maxim(translatable("Do not renege, or forget to rob"), "pub-rules"),
    Idea.FALL: Maxim(translatable("Take a fall when it is there"), "points"),
    Idea.CLEARING: Maxim(translatable("Clear the table when you can"), "points"),
    Idea.CAPTURE: Maxim(translatable("Fatten your pile"), "count"),
    Idea.TWENTY: Maxim(translatable("Race for the twentieth card"), "count"),
    Idea.SAFE_THROW: Maxim(translatable("Leave nothing to fall on"), "tactics"),
    Idea.COUNT_RANKS: Maxim(translatable("Count the ranks that you have seen"), "tactics"),
    Idea.PAIR: Maxim(translatable("Throw from a pair"), "tactics"),
    Idea.READ_RIVAL: Maxim(translatable("Notice what your rival throws and leaves"), "tactics"),
    Idea.OPEN_TABLE: Maxim(translatable("Leave no table that one card clears"), "tactics"),
    Idea.LEFT_LYING: Maxim(translatable("Leave no sum or run lying"), "throwing"),
    Idea.SUMS: Maxim(translatable("Keep the cards that take sums"), "throwing"),
    Idea.SET_UP: Maxim(translatable("Set up your own next capture"), "throwing"),
    Idea.WAIT_TO_FALL: Maxim(translatable("Keep a card to fall with"), "points"),
    Idea.LAST_DEAL: Maxim(translatable("In the last deal, work out your rival's hand"), "tactics"),
    Idea.PICK_UP: Maxim(translatable("Pick up all that you capture"), "throwing"),
    Idea.SURE_TRICK: Maxim(translatable("Make sure of the trick"), "play"),
    Idea.TAKE_TRICK: Maxim(translatable("Go for the trick"), "play"),
    Idea.FAILED_SUIT: Maxim(translatable("Notice who has failed to follow"), "play"),
    Idea.FORCE_TRUMP: Maxim(translatable("Make a rival spend a trump"), "play"),
    Idea.SWEEP: Maxim(translatable("Sweep the trumps"), "tactics"),
    Idea.PARTNER: Maxim(translatable("Play with your partner"), "tactics"),
    Idea.HOLD_BACK: Maxim(translatable("Hold back a top trump"), "reneging"),
    Idea.COVER: Maxim(translatable("Keep a cover"), "reneging"),
    Idea.WIN_CHEAPLY: Maxim(translatable("Win with the cheapest card that will do"), "play"),
    Idea.KEEP_TRUMP: Maxim(translatable("Keep a good trump for a later trick"), "play"),
    Idea.COMES_INTO: Maxim(translatable("Let the trick come into you"), "tactics"),
    Idea.WORST_CARD: Maxim(translatable("Throw your worst card"), "ranks"),
    Idea.LOW_IN_BLACK: Maxim(translatable("High in red, low in black"), "ranks"),
    Idea.STICK: Maxim(translatable("Stick the dealer"), "tactics"),
    Idea.HIGH_MAN: Maxim(translatable("Stop the high man"), "tactics"),
    Idea.BEST_TRUMP: Maxim(translatable("Play for the best trump's points"), "scoring"),
    Idea.ROB: Maxim(translatable("Rob, and part with the right card"), "robbing"),
    Idea.BID: Maxim(translatable("Bid what your trumps are worth"), "auction"),
    Idea.OVERBID: Maxim(translatable("Do not overbid"), "auction"),
    Idea.NAME_TRUMPS: Maxim(translatable("Name your strongest suit"), "auction"),
    Idea.DRAW: Maxim(translatable("Keep your trumps, and draw for more"), "draw"),
}
