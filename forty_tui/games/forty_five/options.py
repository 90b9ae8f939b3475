from forty_tui.games.rules import Options


class FortyFiveOptions(Options):
    """The pub rules of Forty Five and Twenty Five."""

    offer_cut: bool = False
    penalties: bool = False


RUBBER = {"games_to_win": 3}
