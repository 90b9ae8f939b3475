"""The course of a game of Forty: deals, rounds, throws and the count."""

from collections import Counter
from collections.abc import Generator

from forty_tui.errors import translatable
from forty_tui.games.cards import Cards, held, tidy
from forty_tui.games.events import Dealt, Event
from forty_tui.games.forty import events, scoring
from forty_tui.games.forty.options import PRESETS, FortyOptions
from forty_tui.games.forty.pick_up import marked_throw
from forty_tui.games.forty.state import FortyState
from forty_tui.games.forty.throws import DECK, Throw, in_order
from forty_tui.games.forty.view import FortyView, view_of
from forty_tui.games.frozen import replace
from forty_tui.games.reasons import NotHeld, Refused, card_in
from forty_tui.games.rules import HAND_SIZE, Family, Public, Rules, Steps, add, put
from forty_tui.games.turns import turn_to, win


class Forty(Rules[FortyState]):
    name = "forty"
    aliases = ("cuarenta", "40")
    family = Family.FORTY
    title = translatable("Forty")
    about = translatable("Cuarenta, Ecuador's fishing game")
    bot_names = ("Rosa", "Inés", "Lucho", "Pepe")
    contents = """quick-start deal throwing points count counters matches house-rules knockout
        tactics dichos rulings glossary"""
    deck = DECK
    sides = {2: 2, 4: 2}
    usual_players = 2
    target = scoring.TARGET
    score_step = scoring.TANTO
    cuts_for_deal = False
    options = FortyOptions
    presets = PRESETS

    def start(self, opening: Public) -> FortyState:
        return FortyState(**opening.public())

    def deal(self, state: FortyState, deck: Cards) -> Steps[FortyState]:
        dealer = state.after(state.dealer) if state.deal else state.dealer
        fresh = replace(self.start(state), dealer=dealer, stock=deck, last_pack=state.throws)
        return _deal_hands(fresh)

    def read(self, state: FortyState, seat: int, typed: str) -> str:
        return _find_throw(state, seat, typed).move

    def play(self, state: FortyState, seat: int, move: str) -> Steps[FortyState]:
        throw = _with_fall_on_round(state, _find_throw(state, seat, move))
        state = yield from _throw(replace(state, turn=None), throw)
        if max(state.scores) >= scoring.TARGET:
            yield _win(state, state.side_of(seat))
        elif any(state.hand_sizes):
            yield turn_to(state, state.after(seat))
        elif state.stock:
            yield from _deal_hands(state)
        else:
            yield from _count(state)

    def view(self, state: FortyState, seat: int | None) -> FortyView:
        return view_of(state, seat)


def _find_throw(state: FortyState, seat: int, typed: str) -> Throw:
    marking = state.options.pick_up_by_hand and "X" not in tidy(typed)
    thrown, takes, rest = tidy(typed).partition(":" if marking else "X")
    card = card_in(typed, thrown)
    wanted = tuple(card_in(typed, part) for part in rest.split("+")) if takes else ()
    if card not in state.hands[seat]:
        raise Refused(NotHeld(card))
    throws = state.throws_with(seat, card)
    if marking:
        throws += state.short_throws_with(seat, card)
        return marked_throw(throws, dict.fromkeys(wanted), state.table, state.options)
    if wanted:
        throws = [throw for throw in throws if sorted(throw.taken) == sorted(wanted)]
    if not throws:
        raise Refused(events.CannotTake(card, wanted))
    if len(throws) > 1:
        raise Refused(events.SeveralCaptures(card))
    return throws[0]


def _with_fall_on_round(state: FortyState, throw: Throw) -> Throw:
    before = (throw.seat - 1) % state.players
    if not throw.fall or (before, throw.card.rank) not in state.rounds:
        return throw
    extra = scoring.fall_on_round_points(state.options, state.scores[state.side_of(throw.seat)])
    return replace(throw, points=throw.points + extra, on_round=extra)


def _deal_hands(state: FortyState) -> Steps[FortyState]:
    order, stock = state.playing_order, state.stock
    dealt = {seat: stock[n * HAND_SIZE : (n + 1) * HAND_SIZE] for n, seat in enumerate(order)}
    state = replace(
        state,
        hands=tuple(in_order(dealt[seat]) for seat in range(state.players)),
        stock=stock[HAND_SIZE * state.players :],
        deal=state.deal + 1,
        last=None,
        rounds=(),
    )
    yield Dealt(state.dealer, state.deal), state

    most = [(seat, *_commonest_rank(held(state.hands[seat]))) for seat in order]
    for seat, rank, count in most:
        if count == 4:
            yield events.FourOfAKind(seat, rank), state
            yield _win(state, state.side_of(seat))
            return
    for seat, rank, count in most:
        if count == 3:
            side = state.side_of(seat)
            points = scoring.round_points(state.options, state.scores[side])
            scores = add(state.scores, side, points)
            state = replace(state, scores=scores, rounds=(*state.rounds, (seat, rank)))
            yield events.RoundCalled(seat, rank, points), state
            yield from _new_dogs(state, side, points)
            if scores[side] >= scoring.TARGET:
                yield _win(state, side)
                return
    yield turn_to(state, order[0])


def _commonest_rank(hand: Cards) -> tuple[str, int]:
    return Counter(card.rank for card in hand).most_common(1)[0]


def _throw(
    state: FortyState, throw: Throw
) -> Generator[tuple[Event, FortyState], None, FortyState]:
    """Yields the steps of the throw, and returns the state after them."""
    hands = state.hands_after(throw.seat, throw.card)
    state = replace(state, hands=hands, throws=(*state.throws, throw), last=None)
    if not throw.taken:
        state = replace(state, table=throw.leaves(state.table), last=throw.card)
        yield events.Thrown(throw), state
        return state

    yield events.Thrown(throw), replace(state, landing=throw.card)
    side = state.side_of(throw.seat)
    if throw.captured:
        state = _to_pile(state, side, throw.captured)
        state = replace(state, scores=add(state.scores, side, throw.points))
        yield events.Gathered(throw), state
        yield from _new_dogs(state, side, throw.points)
    if throw.missed:
        state = _to_pile(state, 1 - side, throw.missed)
        yield events.Missed(throw), state
    return state


def _to_pile(state: FortyState, side: int, cards: Cards) -> FortyState:
    table = tuple(card for card in state.table if card not in cards)
    return replace(state, table=table, piles=put(state.piles, side, state.piles[side] + cards))


def _win(state: FortyState, side: int) -> tuple[Event, FortyState]:
    options, zapatero = state.options, state.scores[1 - side] < scoring.ZAPATERO
    first_of_several = options.games_to_win > 1 and not any(state.games_won)
    if not (options.zapateria and zapatero and first_of_several):
        return win(state, side)
    games_won = put(state.games_won, side, options.games_to_win)
    return events.Zapateria(side, state.scores), replace(state, winner=side, games_won=games_won)


def _new_dogs(state: FortyState, side: int, points: int) -> Steps[FortyState]:
    """Announce the dogs that the points just scored have completed."""
    score = state.scores[side]
    if earned := score // scoring.DOG - (score - points) // scoring.DOG:
        yield events.DogsEarned(side, earned), state


def _count(state: FortyState) -> Steps[FortyState]:
    sizes, deals_next = list(map(len, state.piles)), state.side_of(state.after(state.dealer))
    piles = tuple(
        scoring.count_pile(state.options, score, sizes[side], sizes[1 - side], side == deals_next)
        for side, score in enumerate(state.scores)
    )
    state = replace(state, scores=tuple(pile.score for pile in piles), last=None)
    yield events.Counted(piles, state.table), state
    for side, pile in enumerate(piles):
        yield from _new_dogs(state, side, pile.points)
    if max(state.scores) >= scoring.TARGET:
        dealing = state.side_of(state.dealer)
        yield _win(state, max((0, 1), key=lambda side: (state.scores[side], side != dealing)))
