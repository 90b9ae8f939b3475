"""One player's language."""

from collections.abc import Iterable
from gettext import NullTranslations

from forty_tui.errors import later
from forty_tui.games.cards import Card, Suit

_RANKS = {
    "A": later("aces"),
    "2": later("twos"),
    "3": later("threes"),
    "4": later("fours"),
    "5": later("fives"),
    "6": later("sixes"),
    "7": later("sevens"),
    "8": later("eights"),
    "9": later("nines"),
    "10": later("tens"),
    "J": later("jacks"),
    "Q": later("queens"),
    "K": later("kings"),
}


class Words:
    def __init__(self, catalogue: NullTranslations | None = None) -> None:
        self._catalogue = catalogue or NullTranslations()

    def say(self, message: str, /, **details: object) -> str:
        return self._catalogue.gettext(message).format(**details)

    def plural(self, one: str, many: str, count: int, /, **details: object) -> str:
        return self._catalogue.ngettext(one, many, count).format(count=count, **details)

    def card(self, card: Card) -> str:
        return self.say("the joker") if card.suit is None else card.face

    def cards(self, cards: Iterable[Card], between: str = " ") -> str:
        return between.join(map(self.card, cards))

    def ranks(self, rank: str) -> str:
        return self.say(_RANKS[rank])

    def suit(self, suit: Suit) -> str:
        return {
            Suit.SPADES: self.say("spades"),
            Suit.HEARTS: self.say("hearts"),
            Suit.CLUBS: self.say("clubs"),
            Suit.DIAMONDS: self.say("diamonds"),
        }[suit]

    def one_of(self, suit: Suit) -> str:
        return {
            Suit.SPADES: self.say("spade"),
            Suit.HEARTS: self.say("heart"),
            Suit.CLUBS: self.say("club"),
            Suit.DIAMONDS: self.say("diamond"),
        }[suit]

    def game(self, name: str) -> str:
        return {
            "forty": self.say("Forty"),
            "forty-five": self.say("Forty Five"),
            "twenty-five": self.say("Twenty Five"),
            "110": "110",
        }[name]

    def level(self, level: str) -> str:
        return {
            "beginner": self.say("beginner"),
            "regular": self.say("regular"),
            "expert": self.say("expert"),
        }[level]

    def about(self, game: str) -> str:
        return {
            "forty": self.say("Cuarenta, Ecuador's fishing game"),
            "forty-five": self.say("Ireland's trick game for three pairs"),
            "twenty-five": self.say("Forty Five's quick elder, with no joker"),
            "110": self.say("Forty Five's ranks, with bidding and a kitty"),
        }[game]

    def about_level(self, level: str) -> str:
        return {
            "beginner": self.say("They take what is there, and think no further"),
            "regular": self.say("They count the cards, and think of your reply"),
            "expert": self.say("They play each card out in their heads, and never peek"),
        }[level]

    def seating(self, players: int, sides: int) -> str:
        if players == sides:
            return self.plural("You against {count} rival", "You against {count} rivals", sides - 1)
        return self.plural(
            "You and a partner against {count} pair",
            "You and a partner against {count} pairs",
            sides - 1,
        )

    def on_or_off(self, on: bool) -> str:
        return self.say("on") if on else self.say("off")

    def speed(self, speed: str) -> str:
        return {
            "slow": self.say("slow"),
            "normal": self.say("normal"),
            "fast": self.say("fast"),
            "instant": self.say("instant"),
        }[speed]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
