from forty_tui.games.rules import Options


class FortyOptions(Options):
    """Forty's house rules."""
