"""Count the cards: a Forty pack goes by, a hand at a time, with a question after each."""

from random import Random

from forty_tui.games.cards import Cards, Suit
from forty_tui.games.forty.throws import DECK
from forty_tui.games.rules import HAND_SIZE
from forty_tui.lessons.drill import Streaks
from forty_tui.words.translator import Words, sentence

CHOICES = range(len(Suit) + 1)
LONGEST = 30
"""The cards that go by before a shuffle: as many as before the last deal for two."""


class MemoryDrill(Streaks):
    def __init__(self, random: Random) -> None:
        self._random = random
        self.seen: Cards = ()
        self.turn_up()

    @property
    def cards(self) -> Cards:
        """The latest to be turned up."""
        return self.seen[-HAND_SIZE:]

    @property
    def gone(self) -> Cards:
        """Those seen of the rank that is asked about."""
        return tuple(card for card in self.seen if card.rank == self.rank)

    @property
    def answer(self) -> int:
        return len(Suit) - len(self.gone)

    def turn_up(self) -> None:
        """The next cards. A miss starts a new pack, so a pack lasts as long as the count does."""
        if not self.streak or len(self.seen) == LONGEST:
            self.seen = ()
        rest = [card for card in DECK if card not in self.seen]
        self.seen += tuple(self._random.sample(rest, HAND_SIZE))
        # Mostly a rank that has gone by, but not always, or four would never be the answer.
        self.rank = self._random.choice((*self.seen, self._random.choice(rest))).rank
        self.hidden = False
        self.picked: int | None = None

    def hide(self) -> None:
        self.hidden = True

    def pick(self, count: int) -> None:
        """Only the first answer to a question counts."""
        if self.hidden and self.picked is None:
            self.picked = count
            self.note(count == self.answer)

    def heading(self, words: Words) -> str:
        if len(self.seen) == HAND_SIZE:
            return words.say("A new pack")
        return words.say("The same pack, {count} cards in", count=len(self.seen))

    def question(self, words: Words) -> str:
        return sentence(words.say("{ranks}: how many are unseen?", ranks=words.ranks(self.rank)))

    def verdict(self, words: Words) -> str:
        if self.picked == self.answer:
            return words.say("Right!")
        return words.say("No: {answer}, not {picked}.", answer=self.answer, picked=self.picked)

    def explained(self, words: Words) -> str:
        if not self.gone:
            return words.say("None has gone by.")
        return words.say("Gone by: {cards}.", cards=words.cards(self.gone))
