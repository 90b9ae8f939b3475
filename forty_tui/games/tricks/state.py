"""A position in any trick game."""

from dataclasses import dataclass
from itertools import zip_longest

from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.rules import HAND_SIZE, Public, State
from forty_tui.games.tricks.ranks import is_trump, power, top_trumps
from forty_tui.games.tricks.trick import HandSeen, Play, Plays, Trick

TRICK = 5
"""What a trick scores."""


@dataclass(frozen=True, kw_only=True)
class TrickPublic(Public):
    """What everyone at the table knows."""

    game: str
    deck: Cards
    target: int
    bonus: int
    """What the best trump is worth."""
    opening_scores: tuple[int, ...]
    """The scores before this hand."""
    hand_number: int = 0
    trumps: Suit | None = None
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    past_hands: tuple[HandSeen, ...] = ()
    """The last few hands of this game, oldest first."""
    bonus_scored: bool = False

    @property
    def plays(self) -> Plays:
        """Every card played in this hand."""
        return sum((trick.plays for trick in self.tricks), self.trick)

    @property
    def trick_sides(self) -> list[int]:
        """The side that took each trick."""
        return [self.side_of(trick.winner.seat) for trick in self.tricks]

    @property
    def played_out(self) -> bool:
        return len(self.trick_sides) == HAND_SIZE

    @property
    def jinked_by(self) -> int | None:
        """The side that took all five tricks."""
        sides = self.trick_sides
        return sides[0] if sides and sides.count(sides[0]) == HAND_SIZE else None

    @property
    def best_trump(self) -> Play | None:
        """The best trump in the finished tricks, if it scores. It always won its own trick."""
        trumps = self.trumps
        if trumps is None or not self.bonus:
            return None
        winners = [trick.winner for trick in self.tricks if is_trump(trick.winner.card, trumps)]
        return max(winners, key=lambda play: power(play.card, trumps), default=None)

    @property
    def bonus_known(self) -> bool:
        """Whether the cards that everyone has seen prove which trump is the best."""
        best = self.best_trump
        return self.played_out or (best is not None and best.card == self.top_trump_in_play())

    def top_trump_in_play(self) -> Card | None:
        """The highest trump that a player could hold."""
        return top_trumps(self.trumps)[0] if self.trumps else None

    def hand_seen(self, trumps: Suit) -> HandSeen:
        return HandSeen(self.opening_scores, trumps, None, self.tricks)

    def still_in(self, after: int) -> list[int]:
        """The seats that play in this hand, from the one after this."""
        return [(after + n) % self.players for n in range(1, self.players + 1)]

    def first_home(self, bonus_on: Play | None, but: int | None = None) -> int | None:
        """The first side to reach the target, counting trick by trick and leaving one side out."""
        scores = list(self.opening_scores)
        for side, trick in zip_longest(self.trick_sides, self.tricks):
            scores[side] += TRICK
            if trick is not None and trick.winner == bonus_on:
                scores[side] += self.bonus
            if scores[side] >= self.target and side != but:
                return side
        return None


@dataclass(frozen=True, kw_only=True)
class TrickState(TrickPublic, State):
    dead: Cards = ()
    """Face down and out of the hand."""
