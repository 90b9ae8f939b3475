"""Any move that plain mode puts into words can be typed back."""

from copy import copy
from random import Random

import pytest

from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.format import Occupant
from forty_tui.ui.plain.typed import moves_meant
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words, sentence
from tests.stacking import random_move

TABLES = [
    *((game, {}) for game in GAMES),
    ("forty", {"pick_up_by_hand": True}),
    ("forty-five", {"penalties": True, "offer_cut": True}),
]


def made(match, move):
    """The move as the rules record it."""
    twin = copy(match)
    vars(twin).update({name: [*each] for name, each in vars(match).items() if type(each) is list})
    twin.play(move)
    return twin.moves[-1]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_a_move_typed_as_it_is_worded_is_that_move(game, options, language):
    random, verbs = Random(0), set()
    for seed in range(6):
        match = Match(set_up(game, seed=seed, options=options))
        seats = [Occupant(person="a")] * match.setup.players
        narrator = narrator_for(Words(language, spelled=True), match.rules, seats, 0)
        while match.turn is not None and len(match.moves) < 22:
            view = match.view(match.turn)
            moves = view.legal_moves + view.offences
            for move in {moves[0], *random.sample(moves, min(len(moves), 4))}:
                verbs.add(move.split()[0])
                named = narrator.move(view, move)
                for typed in {named, f"{sentence(named)}.", narrator.move_in_full(view, move)}:
                    meant = moves_meant(narrator, view.unprompted(), typed)
                    assert [made(match, each) for each in meant] == [move], typed
            match.play(random_move(view, random, offending=0.1))
    if game in ("forty-five", "110"):
        assert verbs >= ({"rob", "keep"} if game == "forty-five" else {"bid", "trump", "discard"})
