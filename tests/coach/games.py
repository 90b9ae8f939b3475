"""Positions for the coach to speak of."""

from random import Random

from forty_tui import make_bot
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up


def turns(game, players, seed, preset=None):
    """Games from the start and from near the end, in which the players often go wrong."""
    rules, random = GAMES[game], Random(seed)
    scores = [
        rules.target - rules.score_step * random.randint(1, 5) * (1 + seed % 2)
        for _ in range(rules.sides[players])
    ]
    setup = {
        "preset": preset,
        "options": {"games_to_win": 1},
        "scores": [max(s, 0) for s in scores] if seed % 3 else None,
    }
    match, bot = Match(set_up(game, players=players, seed=seed, **setup)), make_bot("regular", seed)
    while match.turn is not None and match.decks_dealt < 3:
        view = match.view(match.turn)
        if len(view.legal_moves) > 1:
            yield match, view
        careless = random.random() < 0.3 and "pass" not in view.legal_moves
        match.play(random.choice(view.legal_moves) if careless else bot.choose(view))
