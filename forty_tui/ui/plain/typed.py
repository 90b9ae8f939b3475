"""From what a player types to a move."""

import re
from typing import Any

from forty_tui.errors import FortyError, SetupError, translatable
from forty_tui.games.cards import JOKER, Card, Cards, pack
from forty_tui.games.forty.events import NotOnTable
from forty_tui.games.forty.throws import LADDER, by_hand
from forty_tui.games.forty.view import FortyView
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.reasons import Refused
from forty_tui.games.rules import View
from forty_tui.storage.text import folded
from forty_tui.words.narrator import Narrator
from forty_tui.words.reasons import call_name
from forty_tui.words.translator import Words

ARTICLES = ("the", "el", "la")
JOINERS = ("of", "de")
TAKES = re.compile(r"\b(?:takes?|(?:se )?lleva)\b|:|(?<!si)x")
"""What stands between a thrown card and its marks. The x of "six" does not."""


def moves_meant(narrator: Narrator[Any], view: View, typed: str) -> tuple[str, ...]:
    """The moves that the text may mean. Any other text is left for the rules to read or refuse."""
    words, wanted = narrator.words, folded(typed)
    if not view.takes_several and (worded := _as_worded(narrator, view, typed)):
        return worded
    if isinstance(view, FortyView) and view.options.pick_up_by_hand:
        return _picking_up(words, view, wanted) or (typed,)
    for number, call in enumerate(view.calls, 1):
        names = (str(number), narrator.choice(view, call).strip("“”"), call_name(words, call))
        if wanted in map(folded, names):
            return (call,)
    may_keep = "keep" in view.legal_moves or view.offences
    if wanted == folded(words.say("turn it down")) or (wanted == "k" and may_keep):
        return ("keep",)
    verb, _, rest = wanted.partition(" ")
    robs = verb in ("rob", folded(words.say("rob")))
    if robs and (discards := cards_meant(words, view, rest)):
        return tuple(f"rob {discard}" for discard in discards)
    if view.takes_several:
        if _bare(typed) in map(_bare, ("none", words.say("none"), narrator.move(view, "discard"))):
            return ("discard",)
        listed = (rest if verb in ("discard", folded(words.say("discard"))) else typed).rstrip(".")
        by_commas = "," in listed or cards_meant(words, view, listed)
        parts = listed.split(",") if by_commas else listed.split()
        ways: list[Cards] = [()]
        for part in parts:
            cards = cards_meant(words, view, part)
            longer = ((*way, card) for way in ways for card in cards if card not in way)
            ways = list({frozenset(way): way for way in longer}.values())
        return tuple(" ".join(("discard", *way)) for way in ways) or (typed,)
    cards = () if view.calls else cards_meant(words, view, typed)
    moves = (move for card in cards for move in view.moves_with(card) or (card,))
    return tuple(moves) or (typed,)


def _as_worded(narrator: Narrator[Any], view: View, typed: str) -> tuple[str, ...]:
    """The moves that a hint or a list of moves would put in just these words."""
    moves = [*view.legal_moves, *view.offences]
    if isinstance(view, FortyFiveView) and view.face_up:
        # With penalties the robs are not offered, and yet a hint may name one.
        moves += [f"rob {card}" for card in view.hand]
        moves += ["keep"] if view.offences else []
    wanted = _bare(typed)
    return tuple(
        move
        for move in dict.fromkeys(moves)
        if wanted in map(_bare, (narrator.move(view, move), narrator.move_in_full(view, move)))
    )


def _bare(text: str) -> list[str]:
    return re.sub('[,.“”"]', " ", folded(text)).split()


def _picking_up(words: Words, view: FortyView, text: str) -> tuple[str, ...]:
    """Only what is named is picked up, so here even full notation brings no run by itself."""
    thrown, rest = [*TAKES.split(text, maxsplit=1), ""][:2]
    fillers = (*ARTICLES, *JOINERS, "and", "y", "none", folded(words.say("none")))
    suits = {folded(words.suit(card.suit)) for card in view.table if card.suit}
    parts = [part for part in re.split(r"[\s,+]+", rest) if part and part not in (*fillers, *suits)]
    marks = [_on_table(words, view, part) for part in parts]
    cards, number = cards_meant(words, view, thrown), thrown.strip()
    if marks and number.isdigit():
        # Beside marks, which are ranks, a number may well be a rank too, and not a slot.
        held = [card for card in view.hand if card.rank == {"1": "A"}.get(number, number)]
        fitting = {card.rank: card for card in (*held, *cards) if _can_take(view, card, marks)}
        if len(fitting) > 1:
            message = translatable("That could be {one} or {other}. Name the card that you mean.")
            one, other = map(words.card, fitting.values())
            raise FortyError(message, one=one, other=other)
        cards = tuple(fitting.values()) or cards
    return tuple(by_hand(card, marks) for card in cards)


def _can_take(view: FortyView, card: Card, marks: list[str]) -> bool:
    throws = view.choices + view.short_choices
    return any(throw.card == card and set(throw.picked_up) == set(marks) for throw in throws)


def _on_table(words: Words, view: FortyView, text: str) -> str:
    """No rank lies there twice, so a rank is enough. The rules refuse any other text."""
    text = "a" if text == "1" else text
    if named := [card for card in view.table if text in _names(words, card)]:
        return named[0]
    for rank in LADDER:
        if all(text in _names(words, Card(rank + suit)) for suit in "SH"):
            raise Refused(NotOnTable(rank))
    return text


def cards_meant(words: Words, view: View, typed: str) -> Cards:
    """By its slot, its notation or its name. A rank or a suit alone may fit several in the hand."""
    text = " ".join(folded(typed).split())
    for number, card in enumerate(view.slots, 1):
        if text in (str(number), str(number % 10)):
            return (card,) if card else ()
    if not set(text.split()) - {*ARTICLES, *JOINERS}:
        return ()

    def named(cards: Cards) -> Cards:
        return tuple(card for card in cards if set(text.split()) <= _names(words, card))

    held, notated = named(view.hand), _notated(text)
    # "As" is any ace in Spanish, and also the notation of the ace of spades.
    if notated and (notated[0] in held or not held):
        return notated
    if held:
        return held[:1] if all(view.alike(held[0], card) for card in held) else held
    elsewhere = named((*pack(), JOKER))
    return elsewhere if len(elsewhere) == 1 else ()


def _notated(text: str) -> Cards:
    try:
        return (Card(text),)
    except SetupError:
        return ()


def _names(words: Words, card: Card) -> set[str]:
    return {*folded(words.card_name(card)).split(), card.rank.lower(), *ARTICLES}
