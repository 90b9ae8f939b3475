"""How strong a player is at one game, as far as their results can tell."""

from collections.abc import Sequence
from math import exp, hypot, log, sqrt
from typing import NamedTuple

from forty_tui.games.registry import GAMES
from forty_tui.storage.format import Level

REGULAR, EXPERT = 1500, 1700
"""These two bots fix the scale in every game."""
FIRST_SPREAD = 200
DRIFT = 3
"""How far a player's strength may change from one game to the next."""
SETTLED_SPREAD, SETTLED_GAMES = 140, 10
"""A rating is provisional until half of the doubt about it has gone, and for so many games."""
SETTLED_RIVALS = 3
"""And until it has been earned against so many people, who have each played someone else too."""

ARENA = {
    "forty": (0.80, 0.845),
    "forty-five": (0.435, 0.386),
    "twenty-five": (0.277, 0.261),
    "110": (0.633, 0.893),
    "120": (0.815, 0.759),
}
"""At the usual table, the share that `expert` wins against `regular`, and it against `beginner`."""


class Rating(NamedTuple):
    mean: float = REGULAR
    spread: float = FIRST_SPREAD
    games: int = 0
    rivals: int = 0

    @property
    def provisional(self) -> bool:
        too_few = self.games < SETTLED_GAMES or self.rivals < SETTLED_RIVALS
        return too_few or self.spread > SETTLED_SPREAD

    def __str__(self) -> str:
        return f"{self.mean:.0f}{'?' * self.provisional}"


def bot_rating(game: str, level: Level) -> Rating:
    above, below = (edge(game, share) for share in ARENA[game])
    beginner = REGULAR - (EXPERT - REGULAR) * below / above
    return Rating({"beginner": beginner, "regular": REGULAR, "expert": EXPERT}[level], 0)


def after_game(game: str, sides: Sequence[Sequence[Rating]], winner: int) -> list[list[Rating]]:
    """Weng and Lin's update of a Plackett-Luce model, for the first place alone.

    The losers are in no order. To count them as level would draw their ratings together.
    """
    # The more a game is luck, the more noise it takes to put the bots 200 points apart.
    noise = (EXPERT - REGULAR) / edge(game, ARENA[game][0])
    scale = hypot(noise, *(each.spread for side in sides for each in side))
    odds = [exp(sum(each.mean - REGULAR for each in side) / scale) for side in sides]

    def updated(rating: Rating, side: int) -> Rating:
        chance, variance = odds[side] / sum(odds), rating.spread**2 + DRIFT**2
        mean = rating.mean + variance / scale * ((side == winner) - chance)
        variance *= 1 - variance / scale**2 * chance * (1 - chance)
        return Rating(mean, sqrt(variance), rating.games + 1, rating.rivals)

    return [[updated(rating, n) for rating in side] for n, side in enumerate(sides)]


def edge(game: str, share: float) -> float:
    """What one player adds to a side's log odds, if a side of them wins this share."""
    players = GAMES[game].usual_players
    sides = GAMES[game].sides[players]
    return log(share / (1 - share) * (sides - 1)) * sides / players
