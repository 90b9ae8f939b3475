"""The trained style has to be worth its weights."""

import numpy as np
import pytest

from forty_tui.bots.forty_five.chances import chance, race, table_for
from forty_tui.bots.tricks.bits import pack_for
from forty_tui.bots.tricks.kernel import play_out
from forty_tui.bots.tricks.styles import REGULAR, TRAINED, Styles
from forty_tui.games.cards import Suit
from forty_tui.games.forty_five.rules import FortyFive
from scripts.fit_forty_five import dealt, opening

DEALS = 6000


@pytest.mark.parametrize(("players", "sides"), FortyFive.sides.items())
def test_a_trained_side_does_better_than_a_regular_one_with_the_same_cards(players, sides):
    pack, needs = pack_for(Suit.SPADES), np.full((sides, 1), 4)
    hands = dealt(pack, Suit.SPADES, FortyFive.deck, players, DEALS, np.random.default_rng(0))
    position = opening(Styles(pack, players, sides), FortyFive, needs)

    def chances(side, style):
        styles = np.full(hands.shape, REGULAR)
        styles[side::sides] = style
        winner, left = race(play_out(position, hands, styles)[0], needs, bonus=True)
        return chance(table_for(FortyFive.name, players), winner, left, 0, side)

    gains = np.mean([chances(n, TRAINED) - chances(n, REGULAR) for n in range(sides)], axis=0)
    assert gains.mean() > 3 * gains.std() / DEALS**0.5
