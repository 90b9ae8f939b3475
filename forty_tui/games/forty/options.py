from typing import Literal

from forty_tui.games.rules import Options


class FortyOptions(Options):
    """Forty's house rules."""

    two_card_sums: bool = False
    fall_and_clearing: Literal[2, 4] = 4
    round_points: Literal[2, 4] = 2
    fall_on_round: Literal[0, 2, 10] = 0
    thirty_limit: bool = False
    thirty_eight: bool = False
    two_for_dealing: bool = False
    falla: bool = False


QUITO = {
    "two_card_sums": True,
    "fall_and_clearing": 2,
    "fall_on_round": 2,
    "thirty_limit": True,
    "thirty_eight": True,
    "two_for_dealing": True,
    "falla": True,
    "games_to_win": 2,
}
