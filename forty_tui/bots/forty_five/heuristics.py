"""The beginner and the regular differ only in their card play."""

from forty_tui.bots.tricks import heuristics as tricks
from forty_tui.games.forty_five.view import FortyFiveView


def beginner(view: FortyFiveView) -> list[str]:
    return before_playing(view) or tricks.beginner(view)


def regular(view: FortyFiveView) -> list[str]:
    return before_playing(view) or tricks.regular(view)


def before_playing(view: FortyFiveView) -> list[str]:
    """Object to every offence, knock or cut near the middle, and rob for the worst card."""
    if not view.playing:
        return ["object"] if view.judging else ["knock", f"cut {len(view.deck) // 2}"]
    return [f"rob {card}" for card in tricks.worst(view, view.hand)] if view.robbing else []
