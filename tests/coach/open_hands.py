"""The search with every hand open, so that the rules can play the very lines that it counted."""

from copy import copy
from typing import NamedTuple

import numpy as np

from bench.kernel_forty import positions_of
from forty_tui.bots.forty import expert as forty
from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.guesses import Guesses
from forty_tui.bots.levels import rate
from forty_tui.bots.tricks import search as tricks
from forty_tui.bots.tricks.bits import pack_for
from forty_tui.games.cards import held
from forty_tui.games.events import Dealt, Won
from forty_tui.games.rules import Family


class Run(NamedTuple):
    """What the rules made of a move and of the rest of its deal."""

    view: object
    move: str
    events: list
    end: object

    @property
    def side(self):
        return self.view.side_of(self.view.seat)

    def of_kind(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def winner(self):
        return next((event.side for event in self.of_kind(Won)), None)


def run(match, move, choose):
    """`choose` gives each later move from its seat's view."""
    twin, start = copy(match), len(match.steps)
    vars(twin).update({name: [*each] for name, each in vars(match).items() if type(each) is list})
    twin.play(move)
    read = start
    while not any(isinstance(event, Dealt | Won) for event, _ in twin.steps[read:]):
        read = len(twin.steps)
        twin.play(choose(twin.view(twin.turn)))
    stop = next(
        (n for n, (e, _) in enumerate(twin.steps) if n >= start and isinstance(e, Dealt)), None
    )
    steps = twin.steps[start:stop]
    return Run(match.view(match.turn), move, [event for event, _ in steps], steps[-1][1])


def searched(match, monkeypatch):
    """The expert's values, and for each move the run of the one line that they rest on."""
    search = _forty if match.rules.family is Family.FORTY else _tricks
    with monkeypatch.context() as patch:
        return search(match, match.view(match.turn), patch)


def _forty(match, view, patch):
    lines, facts_of = [], forty.facts_of
    known = Guesses(positions_of(match.state), np.ones((view.players, 1), int), np.ones(1))
    patch.setattr(forty, "guess", lambda *_: known)
    patch.setattr(forty, "facts_of", lambda *args: lines.append(args[2]) or facts_of(*args))
    values = rate(view, 0)
    by_way = {line[0]: line[1:] for line in lines[0].ways.T.tolist()}

    def follow(ways):
        def choose(view):
            way = ways.pop(0)
            return next(throw.move for throw in view.choices if kernel.way_of(throw) == way)

        return choose

    runs = {t.move: run(match, t.move, follow([*by_way[kernel.way_of(t)]])) for t in view.choices}
    return values, runs


def _tricks(match, view, patch):
    pack, played, play_out = pack_for(view.trumps), [], tricks.play_out
    hands = np.array([[pack.mask(held(hand))] for hand in match.state.hands])

    def noting(*args):
        outcome, cards = play_out(*args)
        played.extend([pack.cards[card] for card in line] for line in np.transpose(cards))
        return outcome, cards

    patch.setattr(tricks.Search, "deal", lambda _, *args: np.tile(hands, args[-1]))
    patch.setattr(
        tricks.Search, "seat_styles", lambda _, deals: np.ones((view.players, deals), int)
    )
    patch.setattr(tricks, "play_out", noting)
    values = rate(view, 0, 0)
    lines = {line[0]: iter(line[1:]) for line in played}
    return values, {move: run(match, move, lambda _, m=move: next(lines[m])) for move in lines}
