"""Which card wins? Questions on Forty Five's ranks, with the reason for each answer."""

from dataclasses import dataclass
from enum import Enum
from random import Random

from forty_tui.errors import translatable
from forty_tui.games.cards import JOKER, Card, Cards, Suit
from forty_tui.games.tricks.ranks import ACE_OF_HEARTS, DECK, is_trump, top_trumps
from forty_tui.games.tricks.trick import Play, winning
from forty_tui.words.translator import Words, sentence


class Why(Enum):
    """Why one card beats another."""

    FIVE = translatable("The 5 of trumps is the best card of all, so {best} beats {other}.")
    JACK = translatable("The jack of trumps is second only to the 5, so {best} beats {other}.")
    JOKER = translatable("The joker is always the third best trump, so it beats {other}.")
    HEART_ACE = translatable("{best} is always the fourth best trump, so it beats {other}.")
    TRUMP_ACE = translatable(
        "The ace of trumps comes just after the top four, so {best} beats {other}."
    )
    TRUMP = translatable("Any trump beats any plain card, so {best} beats {other}.")
    OFF_SUIT = translatable("{other} is neither a trump nor of the suit led, so it cannot win.")
    DIAMOND_ACE = translatable(
        "Unless it is a trump, {other} is the worst diamond: {best} beats it."
    )
    BLACK_ACE = translatable(
        "A plain black ace ranks just under the jack, so {best} beats {other}."
    )
    LOW_IN_BLACK = translatable("Low in black: {best} beats {other}.")
    HIGH_IN_RED = translatable("High in red: {best} beats {other}.")
    COURT = translatable(
        "Court cards rank king first, and above the numbers: {best} beats {other}."
    )


_WEIGHTS = dict.fromkeys(Why, 1) | {
    Why.LOW_IN_BLACK: 8,
    Why.FIVE: 4,
    Why.HEART_ACE: 4,
    Why.JACK: 3,
    Why.OFF_SUIT: 3,
    Why.DIAMOND_ACE: 3,
    Why.BLACK_ACE: 2,
}
"""What surprises a newcomer is asked most often."""
_COURTS = ("K", "Q", "J")


@dataclass(frozen=True)
class Question:
    trumps: Suit
    cards: Cards
    """As they were played."""

    @property
    def winner(self) -> Card:
        return winning(tuple(Play(*play) for play in enumerate(self.cards)), self.trumps).card

    def reasons(self) -> dict[Card, Why]:
        """Why each of the other cards loses."""
        best = self.winner
        return {card: _why(best, card, self.trumps) for card in self.cards if card != best}

    def explained(self, words: Words) -> list[str]:
        return [
            sentence(words.say(why.value, best=words.card(self.winner), other=words.card(card)))
            for card, why in self.reasons().items()
        ]


class Streaks:
    """How many answers in a row have been right."""

    streak = best_streak = 0

    def note(self, right: bool) -> None:
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)

    def streak_in_words(self, words: Words) -> str:
        return words.say("Streak {now} · best {best}", now=self.streak, best=self.best_streak)


class Drill(Streaks):
    def __init__(self, random: Random) -> None:
        self._random = random
        self.ask()

    def ask(self) -> None:
        """Pick a reason to teach, and deal tricks until one shows it."""
        random = self._random
        (why,) = random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
        size = random.choice((2, 3))
        self.picked: Card | None = None
        while True:
            self.question = Question(random.choice(list(Suit)), tuple(random.sample(DECK, size)))
            if why in self.question.reasons().values():
                return

    def pick(self, card: Card) -> None:
        """Only the first answer to a question counts."""
        if self.picked is None:
            self.picked = card
            self.note(card == self.question.winner)

    def heading(self, words: Words) -> str:
        return sentence(words.say("{suit} are trumps", suit=words.suit(self.question.trumps)))


def _why(best: Card, other: Card, trumps: Suit) -> Why:
    if best in (JOKER, ACE_OF_HEARTS):
        return Why.JOKER if best == JOKER else Why.HEART_ACE
    if is_trump(best, trumps):
        five, jack, *_ = top_trumps(trumps)
        if not is_trump(other, trumps):
            return Why.TRUMP
        if why := {five: Why.FIVE, jack: Why.JACK, Card(f"A{trumps}"): Why.TRUMP_ACE}.get(best):
            return why
    elif other.suit != best.suit:
        return Why.OFF_SUIT
    if "A" in (best.rank, other.rank):
        return Why.DIAMOND_ACE if other.suit == Suit.DIAMONDS else Why.BLACK_ACE
    if best.rank in _COURTS:
        return Why.COURT
    return Why.HIGH_IN_RED if best.suit and best.suit.red else Why.LOW_IN_BLACK
