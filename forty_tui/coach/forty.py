"""How two throws differ. Differences are weighed in points."""

from enum import Enum

from forty_tui.bots.forty.facts import FortyFacts
from forty_tui.bots.move_values import MoveValues
from forty_tui.coach.advice import LEAST_RISK, Claim, Differences, Ending, difference, largest
from forty_tui.errors import translatable
from forty_tui.games.forty.scoring import CLEARING, FALL, TARGET
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView

CARD = 0.35
"""What a card in a pile is worth, before the last deal."""
LEAST_CARDS = 0.2
GAME = 10
"""What a reply that wins the game counts for."""
GOING_OUT = 1.5
"""Low, so that the way to the end of the game is told before the mere fact of it."""


class Because(Enum):
    WINS_GAME = translatable("It takes you to forty.")
    FALLS = translatable("It falls, for {count}; {other} scores {other_gain}.")
    CLEARS = translatable("It clears the table, for {count}; {other} scores {other_gain}.")
    TAKES = translatable("It adds {count} cards to your pile; {other} adds {other_gain}.")
    NO_FALL = translatable(
        "It cannot be fallen on; {name} falls {other_rate} of the time on {other}."
    )
    FEWER_FALLS = translatable(
        "{name} falls on it {rate} of the time, against {other_rate} for {other}."
    )
    FEWER_CLEARINGS = translatable("{name} then clears the table {rates}.")
    SCORES_LATER = translatable("You fall or clear later in this deal {rates}.")
    FALLS_LATER = translatable("On 38 you need a fall, and get one in this deal {rates}.")
    PARTNER_SCORES = translatable("Your partner scores in this deal {rates}.")
    RIVALS_SCORE = translatable("They score later in this deal {rates}.")
    PILE = translatable("Your pile ends this deal on about {mean} cards, {against_mean}.")
    RIVAL_PILE = translatable("Their pile ends this deal on about {mean} cards, {against_mean}.")
    REACHES_COUNT = translatable("You reach 20 cards {rates}.")

    KNOWN_FALL = translatable("{name} holds all the other cards, and would fall on {other}.")
    KNOWN_CLEARING = translatable(
        "{name} holds all the other cards, and would clear after {other}."
    )
    KNOWN_COUNT = translatable(
        "It gets you to {count} cards, worth {number}; {other} leaves you on {other_count}."
    )
    KNOWN_RIVAL_COUNT = translatable(
        "It holds {name} to {count} cards; {other} allows {other_count}, worth {number}."
    )
    KNOWN_SCORE = translatable("With best play you end the pack on {count}, {against_count}.")
    KNOWN_RIVAL_SCORE = translatable(
        "With best play {name} ends the pack on {count}, {against_count}."
    )

    FATAL_FALL = translatable("They are on {number}, so a fall loses the game.")
    FATAL_CLEARING = translatable("They are on {number}, so a clearing loses the game.")
    FATAL_FALL_RISK = translatable(
        "Risk: they are on {number}, and a fall ({rate}) loses the game."
    )
    FATAL_CLEARING_RISK = translatable(
        "Risk: they are on {number}, and a clearing ({rate}) loses the game."
    )
    PASSES_UP = translatable("It passes up {number} points now.")
    FALL_RISK = translatable("Risk: a fall, {rate} of the time.")
    CLEARING_RISK = translatable("Risk: a clearing, {rate} of the time.")
    SURE_FALL = translatable("Even so, {name} falls on it.")
    SURE_CLEARING = translatable("Even so, {name} then clears the table.")


class Answer(Enum):
    GAME_OVER = translatable("you win the game")
    NEW_DEAL = translatable("the deal ends")
    FALL = translatable("{name} falls on it")
    CLEARING = translatable("{name} clears the table")
    EMPTY_TABLE = translatable("{name} has an empty table")
    CAPTURE = translatable("{name} captures")
    NO_CAPTURE = translatable("{name} takes nothing")


def obvious(view: FortyView) -> str | None:
    """The throw that scores most at once."""
    throw = max(view.choices, key=lambda throw: throw.points)
    return throw.move if throw.points else None


def reason(view: FortyView, values: MoveValues, against: str) -> Claim | None:
    ours, theirs = view.throw_for(values.choice), view.throw_for(against)
    this, that = values.facts[values.choice], values.facts[against]
    if _wins(view, ours):
        return Claim(Because.WINS_GAME)
    now = Claim(Because.FALLS if ours.fall else Because.CLEARS, ours.points, theirs.points)
    if values.exact:
        return largest(difference(1, now), *_with_best_play(view, this, that))
    piles = _piles(view, ours, theirs, this, that)
    return largest(difference(1, now), *_over_guesses(view, ours, this, that), *piles)


def risk(view: FortyView, values: MoveValues, reason: Claim) -> Claim | None:
    this, (rival, score, fall, clearing) = values.facts[values.choice], _reply(view)
    missed = max(throw.points for throw in view.choices) - view.throw_for(values.choice).points
    if missed and GAME not in (fall, clearing):
        return Claim(Because.PASSES_UP, number=missed)
    if values.exact:
        because = Because.SURE_FALL if this.fallen_on else Because.SURE_CLEARING
        return Claim(because, seat=rival) if this.fallen_on or this.cleared else None
    if reason.because in (Because.NO_FALL, Because.FEWER_FALLS):
        if fall == GAME:
            return Claim(Because.FATAL_FALL, number=score)
        fall = 0
    elif reason.because is Because.FEWER_CLEARINGS:
        if clearing == GAME:
            return Claim(Because.FATAL_CLEARING, number=score)
        clearing = 0
    falls = Because.FATAL_FALL_RISK if fall == GAME else Because.FALL_RISK
    clears = Because.FATAL_CLEARING_RISK if clearing == GAME else Because.CLEARING_RISK
    risks = (fall, falls, this.fallen_on), (clearing, clears, this.cleared)
    cost, because, rate = max(risks, key=lambda each: each[0] * each[2])
    return Claim(because, rate, number=score) if cost * rate >= FALL * LEAST_RISK else None


def answer(view: FortyView, values: MoveValues, move: str) -> Claim:
    """The next player's likeliest reply, but a fall or a clearing if that is a real risk."""
    facts, (rival, *_) = values.facts[move], _reply(view)
    if _wins(view, view.throw_for(move)):
        return Claim(Answer.GAME_OVER)
    if not view.hand_sizes[rival]:
        return Claim(Answer.NEW_DEAL)
    if view.throw_for(move).clearing:
        return Claim(Answer.EMPTY_TABLE, seat=rival)
    scoring = {Answer.FALL: facts.fallen_on, Answer.CLEARING: facts.cleared}
    plain = {Answer.CAPTURE: facts.captured, Answer.NO_CAPTURE: 1 - facts.captured}
    among = scoring if max(scoring.values()) >= LEAST_RISK else plain
    likeliest = max(among, key=among.__getitem__)
    return Claim(likeliest, among[likeliest], seat=rival)


def _wins(view: FortyView, throw: Throw) -> bool:
    return view.scores[view.side_of(throw.seat)] + throw.points >= TARGET


def _reply(view: FortyView) -> tuple[int, int, int, int]:
    """The next seat, its score, and what a fall and a clearing by it would cost."""
    rival = view.after(view.seat or 0)
    side = view.side_of(rival)
    score, fall, clearing = view.scores[side], FALL, CLEARING * (view.limit(side) != 38)
    if clearing and not view.table:
        # A lone card can be taken only by a fall, which clears the table too.
        fall, clearing = view.options.fall_and_clearing, 0
    fall, clearing = (GAME if score + points >= TARGET else points for points in (fall, clearing))
    return rival, score, fall, clearing


def _over_guesses(view: FortyView, ours: Throw, this: FortyFacts, that: FortyFacts) -> Differences:
    rival, _, fall, clearing = _reply(view)
    safe = ours.taken or not any(view.alike(ours.card, card) for card in view.unseen)
    on_38 = view.limit(view.side_of(ours.seat)) == 38
    for worth, because, fact in (
        (-fall, Because.NO_FALL if safe else Because.FEWER_FALLS, "fallen_on"),
        (-clearing, Because.FEWER_CLEARINGS, "cleared"),
        (FALL, Because.FALLS_LATER if on_38 else Because.SCORES_LATER, "scores_later"),
        (FALL, Because.PARTNER_SCORES, "partner_scores"),
        (-FALL, Because.RIVALS_SCORE, "rivals_score_later"),
        (GOING_OUT, Ending.WINS_IN_DEAL, "won"),
        (-GOING_OUT, Ending.LOSES_IN_DEAL, "lost"),
    ):
        yield difference(worth, Claim(because, getattr(this, fact), getattr(that, fact), rival))


def _piles(
    view: FortyView, ours: Throw, theirs: Throw, this: FortyFacts, that: FortyFacts
) -> Differences:
    """The two piles are one difference, told in the plainest way that fits."""
    side, last_deal = view.side_of(ours.seat), view.deal == view.deals
    gain = 0 if view.limit(side) else this.pile - that.pile
    held_back = 0 if view.limit(1 - side) else that.rival_pile - this.rival_pile
    counted = this.counted - that.counted + that.rival_counted - this.rival_counted
    worth = counted if last_deal else CARD * (gain + held_back)
    if last_deal and gain > 0 and this.reaches_count - that.reaches_count >= LEAST_RISK:
        yield worth, Claim(Because.REACHES_COUNT, this.reaches_count, that.reaches_count)
    elif len(ours.captured) > len(theirs.captured) and gain > 0:
        yield worth, Claim(Because.TAKES, len(ours.captured), len(theirs.captured))
    elif gain >= max(held_back, LEAST_CARDS):
        yield worth, Claim(Because.PILE, this.pile, that.pile)
    elif held_back >= LEAST_CARDS:
        yield worth, Claim(Because.RIVAL_PILE, this.rival_pile, that.rival_pile)


def _with_best_play(view: FortyView, this: FortyFacts, that: FortyFacts) -> Differences:
    rival, _, fall, clearing = _reply(view)
    if this.played_out and that.played_out and this.pile > that.pile:
        piles = Claim(Because.KNOWN_COUNT, this.pile, that.pile, number=round(this.counted))
        yield this.counted - that.counted, piles
    if this.played_out and that.played_out and this.rival_pile < that.rival_pile:
        sizes, points = (this.rival_pile, that.rival_pile), round(that.rival_counted)
        yield points - this.rival_counted, Claim(Because.KNOWN_RIVAL_COUNT, *sizes, rival, points)
    for worth, because, fact in (
        (-fall, Because.KNOWN_FALL, "fallen_on"),
        (-clearing, Because.KNOWN_CLEARING, "cleared"),
        # The scores sum up all the rest, so they are told only if no part explains half of them.
        (0.5, Because.KNOWN_SCORE, "score"),
        (-0.5, Because.KNOWN_RIVAL_SCORE, "rival_score"),
    ):
        yield difference(worth, Claim(because, getattr(this, fact), getattr(that, fact), rival))
