"""One player's language."""

import gettext
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from forty_tui.errors import translatable
from forty_tui.games.cards import Card, Suit
from forty_tui.games.registry import GAMES
from forty_tui.storage.text import Language, folded

LOCALE = Path(__file__).parent / "locale"

_RANKS = {
    "A": (translatable("ace"), translatable("aces")),
    "2": (translatable("two"), translatable("twos")),
    "3": (translatable("three"), translatable("threes")),
    "4": (translatable("four"), translatable("fours")),
    "5": (translatable("five"), translatable("fives")),
    "6": (translatable("six"), translatable("sixes")),
    "7": (translatable("seven"), translatable("sevens")),
    "8": (translatable("eight"), translatable("eights")),
    "9": (translatable("nine"), translatable("nines")),
    "10": (translatable("ten"), translatable("tens")),
    "J": (translatable("jack"), translatable("jacks")),
    "Q": (translatable("queen"), translatable("queens")),
    "K": (translatable("king"), translatable("kings")),
}
_SUITS = {
    Suit.SPADES: (translatable("spade"), translatable("spades")),
    Suit.HEARTS: (translatable("heart"), translatable("hearts")),
    Suit.CLUBS: (translatable("club"), translatable("clubs")),
    Suit.DIAMONDS: (translatable("diamond"), translatable("diamonds")),
}
_LEVELS = {
    "beginner": (
        translatable("beginner"),
        translatable("They take what is there, and think no further"),
    ),
    "regular": (
        translatable("regular"),
        translatable("They count the cards, and think of your reply"),
    ),
    "expert": (
        translatable("expert"),
        translatable("They try each card in their heads, and never peek"),
    ),
}


class Words:
    def __init__(self, language: Language = "en", spelled: bool = False) -> None:
        self.language = language
        self.spelled = spelled
        """Whether cards are named in words."""
        self._catalogue = gettext.translation("forty", LOCALE, [language], fallback=True)

    def say(self, message: str, /, **details: object) -> str:
        # To gettext, the empty message asks for the catalogue's header.
        return message and self.in_flow(self._catalogue.gettext(message).format(**details))

    def say_as(self, sense: str, message: str, /, **details: object) -> str:
        """For a message that has another sense elsewhere, or another form in some language."""
        return self.in_flow(self._catalogue.pgettext(sense, message).format(**details))

    def plural(self, one: str, many: str, count: int, /, **details: object) -> str:
        message = self._catalogue.ngettext(one, many, count)
        return self.in_flow(message.format(count=count, **details))

    def in_flow(self, text: str) -> str:
        """A player with no name is "Tú", which in mid-sentence is "tú", or "ti" as an object."""
        if self.language != "es" or "Tú" not in text:
            return text
        text = re.sub(r"\b(a|contra|de|para) Tú\b", r"\1 ti", text)
        return re.sub(r"([\w,:;] | \()Tú\b", r"\1tú", text)

    def against(self, sides: Iterable[str]) -> str:
        return self.in_flow(self.say(" against ").join(sides))

    def together(self, names: Sequence[str]) -> str:
        """A side's players. Spanish has "Rosa y Pepe", but "Rosa e Inés"."""
        before_i = re.match("h?i(?![aeou])", folded(names[-1]))
        between = self.say_as("before i", " & ") if before_i else self.say(" & ")
        return self.in_flow(between.join(names))

    def contracted(self, text: str) -> str:
        """Spanish has "al comodín" and "del comodín", where a card's name follows a or de."""
        if self.language != "es":
            return text
        # Two of the ranks are feminine.
        text = re.sub(r"\b(un)(?= (?:jota|reina)\b)", r"\1a", text)
        text = re.sub(r"\blos(?= cuatro (?:jotas|reinas)\b)", "las", text)
        return re.sub(r"\b(a|de) el\b", r"\1l", text)

    def card(self, card: Card) -> str:
        return self.card_name(card) if self.spelled or card.suit is None else card.face

    def card_name(self, card: Card) -> str:
        if card.suit is None:
            return self.say("the joker")
        return self.say(
            "{rank} of {suit}", rank=self.say(_RANKS[card.rank][0]), suit=self.suit(card.suit)
        )

    def cards(self, cards: Iterable[Card], between: str = " ") -> str:
        if self.spelled:
            between = self.say(" and ") if between == "+" else ", "
        return between.join(map(self.card, cards))

    def rank(self, rank: str) -> str:
        return self.say(_RANKS[rank][0])

    def ranks(self, rank: str) -> str:
        return self.say(_RANKS[rank][1])

    def suit(self, suit: Suit) -> str:
        return self.say(_SUITS[suit][1])

    def one_of(self, suit: Suit) -> str:
        return self.say(_SUITS[suit][0])

    def number(self, number: int) -> str:
        """In words, from two to ten."""
        return self.say(_RANKS[str(number)][0]) if 2 <= number <= 10 else str(number)

    def game(self, name: str) -> str:
        return self.say(GAMES[name].title)

    def game_briefly(self, name: str) -> str:
        short_title = GAMES[name].short_title
        return self.say_as("briefly", short_title) if short_title else self.game(name)

    def level(self, level: str) -> str:
        return self.say(_LEVELS[level][0])

    def about(self, game: str) -> str:
        return self.say(GAMES[game].about)

    def about_level(self, level: str) -> str:
        return self.say(_LEVELS[level][1])

    def seating(self, players: int, sides: int) -> str:
        if players == sides:
            return self.plural("You against {count} rival", "You against {count} rivals", sides - 1)
        return self.plural(
            "You and a partner against {count} pair",
            "You and a partner against {count} pairs",
            sides - 1,
        )

    def language_name(self, language: Language | None) -> str:
        return {None: self.say("automatic"), "en": "English", "es": "Español"}[language]

    def look(self, name: str) -> str:
        return {
            "felt": self.say("felt"),
            "light": self.say("light"),
            "contrast": self.say("high contrast"),
            "usual": self.say("red and black"),
            "four-colour": self.say("four-colour"),
            "ascii": "ASCII",
        }[name]

    def on_or_off(self, on: bool) -> str:
        return self.say("on") if on else self.say("off")

    def speed(self, speed: str) -> str:
        return {
            "slow": self.say("slow"),
            "normal": self.say("normal"),
            "fast": self.say("fast"),
            "instant": self.say("instant"),
        }[speed]


@cache
def words_in(language: Language, spelled: bool = False) -> Words:
    return Words(language, spelled)


def language_of(environment: Mapping[str, str]) -> Language:
    """The language that a locale asks for."""
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # LANGUAGE lists languages in order of preference, such as qu:es.
    wanted = (*environment.get("LANGUAGE", "").split(":"), locale)
    codes = (re.split("[^a-z]", name.strip().lower())[0] for name in wanted)
    return "es" if next((code for code in codes if code in ("en", "es")), "") == "es" else "en"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
