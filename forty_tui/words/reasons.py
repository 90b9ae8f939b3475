"""Why a move was refused, and what went wrong."""

from forty_tui.errors import FortyError, listed, quoted, translatable
from forty_tui.games.auction.events import BidOrPass, Discard, NameTrumps
from forty_tui.games.cards import Card
from forty_tui.games.forty.events import (
    CannotTake,
    NotInRun,
    NotOneCapture,
    NotOnTable,
    SeveralCaptures,
)
from forty_tui.games.forty_five.events import AllowOrObject, CutOrKnock, MustRob, RobOrKeep
from forty_tui.games.reasons import GameOver, NotHeld, Reason, Unreadable
from forty_tui.games.tricks.events import NothingToRob, NotNow
from forty_tui.games.tricks.trick import MustFollow, MustTrump
from forty_tui.words.translator import Words, sentence


def explain(words: Words, reason: Reason) -> str:
    say, name = words.say, words.card
    match reason:
        case Unreadable(typed):
            return say("{text} is not a move in this game.", text=quoted(typed))
        case NotHeld(card):
            return say("You do not hold {card}.", card=name(card))
        case GameOver():
            return say("The game is over.")
        case SeveralCaptures(card):
            return say("{card} can capture in more than one way: say which.", card=name(card))
        case CannotTake(card, wanted):
            cards = words.cards(wanted, "+")
            return say("{card} cannot take {cards}.", card=name(card), cards=cards)
        case NotOnTable(card):
            wanted_card = name(card) if isinstance(card, Card) else card
            return say("There is no {card} on the table.", card=wanted_card)
        case NotOneCapture(card, ()):
            return say("{card} takes nothing without a match or a sum.", card=name(card))
        case NotOneCapture(_, _, True):
            return say("At this table a sum is exactly two cards.")
        case NotOneCapture(card, marks):
            cards = words.cards(marks, "+")
            return say("{cards} is not one match or sum for {card}.", card=name(card), cards=cards)
        case NotInRun(card, stray):
            message = translatable(
                "A run goes up from {card} with no gap, and {stray} is not next."
            )
            return say(message, card=name(card), stray=name(stray))
        case MustFollow(suit):
            suits, one = sentence(words.suit(suit)), words.one_of(suit)
            return say("{suits} were led: play a {suit} or a trump.", suits=suits, suit=one)
        case MustTrump(_, (card,)):
            return say("Trumps were led, and {card} cannot be held back.", card=name(card))
        case MustTrump():
            return say("Trumps were led: play a trump.")
        case MustRob(card):
            return say("The dealer must take {card}: discard for it.", card=name(card))
        case RobOrKeep(card):
            return say("You hold the ace: first rob {card} or turn it down.", card=name(card))
        case NothingToRob():
            return say("There is nothing to rob now.")
        case CutOrKnock(most):
            return say("First knock, or cut from 1 to {most} cards.", most=most)
        case AllowOrObject():
            return say("First allow the offence, or object to it.")
        case NotNow(move):
            return say("This is not the time for {move}.", move=quoted(move))
        case BidOrPass(calls):
            names = listed(call_name(words, call) for call in calls)
            return say("The auction is on. You may say: {calls}.", calls=names)
        case NameTrumps():
            return say("First name a suit as trumps.")
        case Discard(0, most):
            return say("Discard up to {most} cards.", most=most)
        case Discard(least, most):
            return say("Discard from {least} to {most} cards.", least=least, most=most)
    raise NotImplementedError(reason)


def call_name(words: Words, call: str) -> str:
    """A call of the auction, as the player may type it."""
    if call.startswith("bid "):
        return words.say("bid {bid}", bid=call.removeprefix("bid "))
    return {"pass": words.say("pass"), "hold": words.say("hold")}.get(call, call)


def report(words: Words, error: FortyError) -> str:
    def worded(detail: object) -> object:
        if isinstance(detail, FortyError):
            return report(words, detail)
        return explain(words, detail) if isinstance(detail, Reason) else detail

    return words.say(error.message, **{key: worded(value) for key, value in error.details.items()})
