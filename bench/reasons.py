"""How often the coach's reason gives a fact. It takes about ten minutes.

A reason counts if it has an idea: it names something that the player can see or count, and says
what follows. One that only says that a move is close, or wins more, or that the game is as good
as over, has none, and counts against the share.
"""

from collections import Counter
from random import Random

from bench.report import report
from forty_tui.bots.levels import make_bot, rate
from forty_tui.coach.hints import advise
from forty_tui.games.match import Match
from forty_tui.games.rules import Family
from forty_tui.games.setup import set_up
from forty_tui.player.play.seat import HINT_EFFORT

FIRST_SEED = 7_000_000
"""The reasons were written on seeds under 100000."""
LEAD = 0.02
TABLES = {
    "Forty for two": ("forty", 2, None, 30),
    "Forty for four, Quito": ("forty", 4, "quito", 30),
    "Forty Five for six": ("forty-five", 6, None, 150),
    "Twenty Five for five": ("twenty-five", 5, None, 80),
    "110 for six": ("110", 6, None, 15),
    "120 for four": ("120", 4, None, 15),
}
"""The game, its players, its preset and the number of games."""
AIMS = {"forty": 80, "forty-five": 80}


def choices(game, players, preset, seed):
    """The match at each of one seat's choices, in a game between regulars."""
    options = {"games_to_win": 1}
    match = Match(set_up(game, players=players, preset=preset, options=options, seed=seed))
    bot = make_bot("regular", seed)
    while match.turn is not None:
        view = match.view(match.turn)
        if view.seat == seed % players and len({kind(view, m) for m in view.legal_moves}) > 1:
            yield match
        match.play(bot.choose(view))


def kind(view, move):
    """Moves of one kind are one choice: in Forty, suits never matter."""
    if view.family is not Family.FORTY:
        return move
    throw = view.throw_for(move)
    return throw.card.rank, throw.taken


def rated(match):
    view = match.view(match.turn)
    return view, rate(view, len(match.moves), HINT_EFFORT)


def ideas(positions):
    """Those of the hints whose move leads every other, and those of the slips that were open."""
    hints, slips = Counter(), Counter()
    for view, values in positions:
        best = values.chances[values.choice]
        others = {kind(view, move): move for move in view.legal_moves}
        del others[kind(view, values.choice)]
        behind = [move for move in others.values() if best - values.chances[move] >= LEAD]
        if len(behind) == len(others):
            hints[advise(view, values).idea] += 1
        # A draw has hundreds of bad discards, so each position gives one slip.
        if behind:
            slips[advise(view, values, Random(len(behind)).choice(behind)).idea] += 1
    return hints, slips


def main():
    for name, (game, players, preset, games) in TABLES.items():
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        matches = (match for seed in seeds for match in choices(game, players, preset, seed))
        for what, found in zip(("hints", "slips"), ideas(map(rated, matches)), strict=True):
            share = 100 * (1 - found[None] / found.total())
            report(f"{name}: {found.total()} {what}", share, "%", least=AIMS.get(game))
