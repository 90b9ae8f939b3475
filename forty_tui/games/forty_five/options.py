from forty_tui.games.rules import Options


class FortyFiveOptions(Options):
    """The pub rules of Forty Five and Twenty Five."""

    offer_cut: bool = False
    penalties: bool = False


RUBBER = {"games_to_win": 3}
STAKE = 2
"""Euro of play money that each player puts on a rubber."""


def winnings(sides: int, won: bool) -> int:
    return STAKE * (sides - 1) if won else -STAKE
