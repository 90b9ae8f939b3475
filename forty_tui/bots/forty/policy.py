"""A throw as the policy network is shown it."""

from functools import cache

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import AFTER, CARDS, NO_RANK, OF_RANKS, RANKS, TABLES, Array
from forty_tui.bots.forty.network import stacked
from forty_tui.bots.forty.observation import Throws
from forty_tui.bots.forty.replies import best_reply, chance_of_any
from forty_tui.bots.forty.value import standing
from forty_tui.games.forty.scoring import COUNTING_PILE
from forty_tui.games.rules import HAND_SIZE

_FIRST_OF_EACH_RANK = kernel.EVERY_CARD // 15
_count = np.bitwise_count


def features(throws: Throws) -> Array:
    rows = [*_throw(throws), *_hand_kept(throws), *_clues(throws), *_position(throws)]
    return stacked(rows, len(throws.way))


def _throw(throws: Throws) -> list[Array]:
    """What it takes, and what it leaves for the others."""
    rank, unseen, table, holds = (
        kernel.RANK[throws.way],
        throws.unseen,
        throws.table,
        throws.rival_holds,
    )
    own, may_fall = kernel.OF_RANK[rank], throws.last != NO_RANK
    capturing, clearing = (cards[table] for cards in _takers(throws.options.two_card_sums))
    copies = _count(unseen & own)
    return [
        throws.points / 2,
        throws.cards / 3,
        throws.cards > 0,
        throws.reply,
        may_fall,
        may_fall * chance_of_any(own, unseen, holds),
        chance_of_any(capturing, unseen, holds),
        chance_of_any(clearing, unseen, holds),
        *(copies > count for count in range(3)),
        *(rank > lower for lower in (0, 1, 2, 4, 5, 6, 8)),
        *(_count(unseen & cards) / 3 for cards in (own << 4, own >> 4)),
        table >> rank & 2 > 0,
        table << 1 >> rank & 1,
        *(_count(table) > count for count in range(3)),
        _count(table) / 4,
    ]


def _hand_kept(throws: Throws) -> list[Array]:
    """What the other cards could do later."""
    seen, unseen, table = throws.seen, throws.unseen, throws.table
    own = kernel.THROWN_WITH[throws.way]
    held = seen.hand & own
    kept = seen.hand ^ held & -held
    ranks, size = _whole_ranks(kept), kernel.size(kept)
    capturing, clearing = (cards[table] for cards in _takers(throws.options.two_card_sums))
    score, no_fall = seen.scores[0], np.full_like(table, NO_RANK)
    # The seat before is the one whose cards can be fallen on.
    thrown, declined = OF_RANKS[seen.clues[-1] % TABLES], _declined(seen.clues[-1])
    return [
        *(_count(held) > count for count in (1, 2)),
        *(kept & cards > 0 for cards in (own << 4, own >> 4, clearing)),
        _count(kept & capturing) / 2,
        best_reply(throws.options, table, no_fall, kept, size, score),
        _count(ranks) / 12,
        _count(kept & ~_whole_ranks(unseen)) / 2,
        *(_count(ranks & unseen & cards) / 6 for cards in (-1, thrown, declined, OF_RANKS[table])),
        chance_of_any(ranks & ~OF_RANKS[table], unseen & ~declined, size),
    ]


def _clues(throws: Throws) -> list[Array]:
    """What each seat has hinted about this rank, and the reply that the next one's hints leave."""
    seen, own = throws.seen, kernel.THROWN_WITH[throws.way]
    about_rank = seen.clues >> kernel.RANK[throws.way]
    likely = throws.unseen & ~_declined(seen.clues[1])
    return [
        *(hinted >> RANKS * kind & 1 for hinted in about_rank for kind in range(3)),
        *seen.called,
        throws.reply_from(likely),
        (throws.last != NO_RANK) * chance_of_any(own, likely, throws.rival_holds),
    ]


def _position(throws: Throws) -> list[Array | float]:
    seen, players = throws.seen, len(throws.seen.clues)
    piles, left = (seen.piles[0] + throws.cards, seen.piles[1]), _count(seen.unthrown)
    return [
        *standing(throws.options, seen.scores),
        (seen.scores[0] + throws.points) >= 40,
        *(pile / 10 for pile in piles),
        *(pile >= COUNTING_PILE for pile in piles),
        (piles[0] - piles[1]).clip(-8, 8) / 4,
        left / 20,
        left <= HAND_SIZE * players,
        throws.to_come / (2 * players),
        throws.to_come < 2 * players,
        *(throws.to_come % players == place for place in range(1, players)),
        throws.options.two_card_sums,
        throws.options.fall_and_clearing == 2,
        throws.options.fall_on_round / 10,
        throws.options.two_for_dealing,
    ]


@cache
def _takers(two_card_sums: bool) -> tuple[Array, Array]:
    """For each table, the cards that could capture from it, and those that could clear it."""
    captures = kernel.allowed(two_card_sums) & (CARDS.reshape(TABLES, -1) > 0)
    clears = captures & (AFTER.reshape(TABLES, -1) == 0)
    capturing, clearing = np.bitwise_or.reduce([captures, clears] * kernel.THROWN_WITH, axis=-1)
    return capturing, clearing


def _declined(clues: Array) -> Array:
    """The cards with which a seat could have fallen or captured, and did not."""
    return np.asarray(OF_RANKS[(clues >> RANKS | clues >> 2 * RANKS) % TABLES])


def _whole_ranks(cards: Array) -> Array:
    pairs = cards | cards >> 2
    return np.asarray(((pairs | pairs >> 1) & _FIRST_OF_EACH_RANK) * 15)
