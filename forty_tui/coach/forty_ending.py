"""Why one throw is better in a solved last deal: the throw of the best line that decides it."""

from collections.abc import Iterator

from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.advice import Claim, Claims, Grounds
from forty_tui.coach.ideas import Idea
from forty_tui.errors import translatable
from forty_tui.games.cards import Cards
from forty_tui.games.forty.known_line import known_line
from forty_tui.games.forty.throws import Throw, in_order
from forty_tui.games.forty.view import FortyView

Line = tuple[Throw, ...]


class Because(Grounds):
    KNOWN_FALL = (
        Idea.LAST_DEAL,
        translatable(
            "Every unseen card is in {name}'s hand. If you throw {other}, {name} falls on it with"
            " {card}."
        ),
    )
    KNOWN_CLEARING = (
        Idea.LAST_DEAL,
        translatable(
            "Every unseen card is in {name}'s hand. If you throw {other}, {name} clears with "
            "{card}."
        ),
    )
    FALLS = (
        Idea.LAST_DEAL,
        translatable(
            "{name} must hold {other_cards}. The best throws are {cards}, and then you fall with "
            "{card}."
        ),
    )
    CLEARS = (
        Idea.LAST_DEAL,
        translatable(
            "{name} must hold {other_cards}. The best throws are {cards}, and then you clear with"
            " {card}."
        ),
    )
    FALLEN_ON = (
        Idea.LAST_DEAL,
        translatable(
            "{name} must hold {other_cards}. If you throw {other}, then after {cards} they fall "
            "with {card}."
        ),
    )
    CLEARED = (
        Idea.LAST_DEAL,
        translatable(
            "{name} must hold {other_cards}. If you throw {other}, then after {cards} they clear "
            "with {card}."
        ),
    )
    TAKES = (
        Idea.TWENTY,
        translatable(
            "{name} must hold {other_cards}. So your {card} will get {cards}, and you end on "
            "{number} cards, not {other_number}."
        ),
    )
    TAKEN = (
        Idea.TWENTY,
        translatable(
            "After {other}, {name} will later take {cards} with {card}, and end on {other_number}"
            " cards, not {number}."
        ),
    )


def differences(
    view: FortyView, values: MoveValues, against: str
) -> Iterator[tuple[float, Claims]]:
    this, that = values.facts[values.choice], values.facts[against]
    line, other = (best_line(view, values, move) for move in (values.choice, against))
    yield _points(line[2::2]) - _points(other[2::2]), _own_score(view, line, other)
    yield _points(other[1::2]) - _points(line[1::2]), _rivals_score(view, line, other)
    if not (this.played_out and that.played_out):
        return
    if this.pile > that.pile:
        claim = _naming(view, Because.TAKES, _unmatched(line[::2], other[::2]))
        yield this.counted - that.counted, _with_piles(claim, this.pile, that.pile)
    if this.rival_pile < that.rival_pile:
        claim = _naming(view, Because.TAKEN, _unmatched(other[1::2], line[1::2]))
        gain = that.rival_counted - this.rival_counted
        yield gain, _with_piles(claim, this.rival_pile, that.rival_pile)


def best_line(view: FortyView, values: MoveValues, move: str) -> Line:
    later = values.lines[move][1:]
    return tuple(known_line(view, view.throw_for(move), later, lambda throw: throw.move))


def _own_score(view: FortyView, line: Line, other: Line) -> Claims:
    throw = _unmatched_score(line[2::2], other[2::2])
    because = Because.FALLS if throw.fall else Because.CLEARS
    yield _naming(view, because, throw)._replace(cards=_before(throw, line))


def _rivals_score(view: FortyView, line: Line, other: Line) -> Claims:
    throw = _unmatched_score(other[1::2], line[1::2])
    # A fall that comes in both lines is not what tells them apart.
    falls = throw.fall and not (throw.clearing and _falls(line[1::2]) >= _falls(other[1::2]))
    if throw == other[1]:
        yield _naming(view, Because.KNOWN_FALL if falls else Because.KNOWN_CLEARING, throw)
    because = Because.FALLEN_ON if falls else Because.CLEARED
    yield _naming(view, because, throw)._replace(cards=_before(throw, other)[1:])


def _with_piles(claim: Claim, pile: float, other_pile: float) -> Claims:
    yield claim._replace(number=round(pile), other_number=round(other_pile))


def _naming(view: FortyView, because: Because, throw: Throw) -> Claim:
    rival, hand = view.after(view.seat or 0), in_order(view.unseen)
    return Claim(because, rival, throw.card, cards=throw.picked_up, other_cards=hand)


def _unmatched(throws: Line, others: Line) -> Throw:
    """The capture with most cards that the same player does not get in the other line."""
    anyway = {card for throw in others for card in throw.captured}
    return max(throws, key=lambda throw: len({*throw.captured} - anyway))


def _unmatched_score(throws: Line, others: Line) -> Throw:
    """The first throw to score more than its rank does in the other line."""
    anyway = {throw.card.rank: throw.points for throw in others if throw.points}
    return max(throws, key=lambda t: (t.points > anyway.get(t.card.rank, 0), t.points > 0))


def _falls(throws: Line) -> int:
    return sum(throw.fall for throw in throws)


def _points(throws: Line) -> int:
    return sum(throw.points for throw in throws)


def _before(throw: Throw, line: Line) -> Cards:
    return tuple(each.card for each in line[: line.index(throw)])
