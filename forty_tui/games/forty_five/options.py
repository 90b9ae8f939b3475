from forty_tui.games.rules import Options


class FortyFiveOptions(Options):
    """Forty Five's house rules."""
