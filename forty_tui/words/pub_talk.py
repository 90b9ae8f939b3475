"""The talk at a Forty Five table. It is given only what everyone knows, so it cannot signal."""

from collections.abc import Collection
from enum import StrEnum

from forty_tui.errors import translatable
from forty_tui.games.forty_five.state import FortyFivePublic
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.ranks import is_trump
from forty_tui.games.tricks.state import TRICK


class Saying(StrEnum):
    WHAT_WAS_LED = translatable("What was led?")
    THE_COUNT = translatable("What's the count?")
    STICK_HIM = translatable("Stick him!")
    HIGH_MAN = translatable("Watch the high man!")
    ON_BOARD = translatable("Forty on board!")
    JINK = translatable("There's a jink on!")


def remark(table: FortyFivePublic, bots: Collection[int]) -> tuple[int, Saying] | None:
    """What a bot says as the turn comes to a seat: each thing once, and only with cause."""
    turn = table.turn
    if turn is None or table.trumps is None or _turn_may_come_twice(table):
        return None
    if not table.trick:
        if not (warning := _warning(table)):
            return None
        side, saying = warning
        speaker = rival_bot(table, bots, turn, side)
    elif _must_stick(table, turn):
        # From a partner, it would be advice.
        sides = table.side_of(turn), table.side_of(table.dealer)
        speaker, saying = rival_bot(table, bots, turn, *sides), Saying.STICK_HIM
    elif turn in bots and _lead_is_buried(table):
        speaker, saying = turn, Saying.WHAT_WAS_LED
    else:
        return None
    return None if speaker is None else (speaker, saying)


def rival_bot(table: FortyFivePublic, bots: Collection[int], after: int, *sides: int) -> int | None:
    """The next bot round the table that is on none of these sides."""
    seats = (seat for seat in table.still_in(after) if table.side_of(seat) not in sides)
    return next((seat for seat in seats if seat in bots), None)


def high_man(table: FortyFivePublic) -> int | None:
    """The side that leads, if one does."""
    top = max(table.scores)
    return table.scores.index(top) if table.scores.count(top) == 1 else None


def on_board(table: FortyFivePublic) -> bool:
    return max(table.scores) == table.target - TRICK


def jink_is_on(table: FortyFivePublic) -> bool:
    return len(set(table.trick_sides)) == 1


def _turn_may_come_twice(table: FortyFivePublic) -> bool:
    """As it does around a rob or an offence."""
    if table.offended:
        return True
    dealer_robs = table.turn == table.dealer and not table.trick
    return not table.tricks and (dealer_robs or table.turn == table.ace_holder)


def _warning(table: FortyFivePublic) -> tuple[int, Saying] | None:
    """The side to beware of, before a lead."""
    tricks, high = table.trick_sides, high_man(table)
    if len(tricks) == HAND_SIZE - 1 and jink_is_on(table):
        return tricks[0], Saying.JINK
    if on_board(table):
        news = not tricks or tricks[-1] == high
        return (table.scores.index(max(table.scores)), Saying.ON_BOARD) if news else None
    # Between two sides, nobody needs to be told whom to stop.
    if not tricks and high is not None and table.sides > 2:
        return (high, Saying.HIGH_MAN) if table.scores[high] >= table.target - 2 * TRICK else None
    return None


def _must_stick(table: FortyFivePublic, turn: int) -> bool:
    """Two before a rival dealer who is not behind, and whose first trick would come cheap."""
    dealers = table.side_of(table.dealer)
    if table.tricks or table.after(table.after(turn)) != table.dealer:
        return False
    cheap = not any(is_trump(card, table.trumps) for _, card in table.trick)
    return cheap and table.side_of(turn) != dealers and table.scores[dealers] == max(table.scores)


def _lead_is_buried(table: FortyFivePublic) -> bool:
    """At a large table, the last to play sees a plain lead that nobody has followed."""
    led, *rest = (card for _, card in table.trick)
    if len(rest) < max(table.players - 2, 3) or is_trump(led, table.trumps):
        return False
    if len(table.tricks) >= HAND_SIZE - 2:
        return False  # With so few cards left, it hardly matters.
    return not any(card.suit == led.suit for card in rest)
