"""What a choice is about: the theme of a puzzle, and the kind of a mistake."""

from enum import StrEnum

from forty_tui.bots.move_values import MoveValues
from forty_tui.games.cards import Card
from forty_tui.games.forty.scoring import COUNTING_PILE
from forty_tui.games.forty.view import FortyView
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import View
from forty_tui.games.tricks.ranks import beats, top_trumps
from forty_tui.games.tricks.state import TRICK
from forty_tui.games.tricks.view import TrickView

HIGH_MAN_TRICKS = 3
"""The most tricks that a leading rival may still need, for a choice to be about stopping them."""
LEAST_TWENTY = 0.2
"""How much more often the better throw must reach twenty cards."""
LEAST_TRICKS = 0.1
"""How many fewer tricks, on average, the better card must leave the high man."""


class Theme(StrEnum):
    THIRTY_EIGHT = "thirty-eight"
    TWENTY = "twenty"
    LAST_DEAL = "last-deal"
    THROW = "throw"
    PICK_UP = "pick-up"
    RENEGE = "renege"
    COVER = "cover"
    HIGH_MAN = "high-man"
    LEAD = "lead"
    FOLLOW = "follow"
    ROB = "rob"
    CALL = "call"
    DRAW = "draw"


def theme_of(view: View, values: MoveValues, against: str) -> Theme:
    """Of the choice between the best move and this one."""
    if isinstance(view, FortyView) and against in view.offences:
        return Theme.PICK_UP
    *particular, general = possible_themes(view)
    return next((each for each in particular if _decides(each, view, values, against)), general)


def possible_themes(view: View) -> list[Theme]:
    """Those that the position allows, the most particular first. The last always fits."""
    if isinstance(view, FortyView):
        return _in_forty(view)
    assert isinstance(view, TrickView)
    if isinstance(view, FortyFiveView) and view.robbing:
        return [Theme.ROB]
    if not view.playing:
        return [Theme.DRAW if view.takes_several else Theme.CALL]
    if theme := _holding_back(view):
        return [theme]
    general = Theme.FOLLOW if view.trick else Theme.LEAD
    return [general] if _high_man(view) is None else [Theme.HIGH_MAN, general]


def _in_forty(view: FortyView) -> list[Theme]:
    side = view.side_of(view.seat or 0)
    if 38 in map(view.limit, range(view.sides)):
        return [Theme.THIRTY_EIGHT]
    if view.deal < view.deals:
        return [Theme.THROW]
    short = len(view.piles[side]) < COUNTING_PILE and not view.limit(side)
    return [Theme.TWENTY, Theme.LAST_DEAL] if short else [Theme.LAST_DEAL]


def _holding_back(view: TrickView) -> Theme | None:
    """When trumps are led to a hand with a top trump that need not be played."""
    if not (view.trumps and view.suit_led == view.trumps):
        return None
    led, trumps = view.trick[0].card, list(filter(view.is_trump, view.hand))
    top: list[Card] = [card for card in trumps if card in top_trumps(view.trumps)]
    kept = [card for card in top if not beats(led, card, view.trumps)]
    if kept and len(top) < len(trumps):
        return Theme.COVER
    return Theme.RENEGE if kept and len(kept) == len(trumps) < len(view.hand) else None


def _high_man(view: TrickView) -> int | None:
    """The rival side that is alone in front, and near the target."""
    *_, second, high = sorted(range(view.sides), key=view.scores.__getitem__)
    score = view.scores[high]
    near = score > view.scores[second] and score >= view.target - HIGH_MAN_TRICKS * TRICK
    return high if near and isinstance(view, FortyFiveView) and not view.is_ours(high) else None


def _decides(theme: Theme, view: View, values: MoveValues, against: str) -> bool:
    this, that = values.facts.get(values.choice), values.facts.get(against)
    if not (this and that):
        return False
    if theme is Theme.TWENTY:
        return bool(this.reaches_count - that.reaches_count >= LEAST_TWENTY)
    assert isinstance(view, TrickView)
    high = _high_man(view)
    return bool(that.tricks[high] - this.tricks[high] >= LEAST_TRICKS)
