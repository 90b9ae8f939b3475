"""The course of a game of Forty Five: the deal, the turned card, robbing and five tricks."""

from dataclasses import replace

from forty_tui.games.cards import Card, Cards, held, tidy
from forty_tui.games.events import Dealt, Event
from forty_tui.games.forty_five.events import (
    BonusScored,
    HandEnded,
    Jinked,
    NothingToRob,
    Played,
    Robbed,
    TrickWon,
    TurnedDown,
    TurnedUp,
)
from forty_tui.games.forty_five.options import FortyFiveOptions
from forty_tui.games.forty_five.race import (
    BONUS,
    TARGET,
    TRICK,
    best_trump,
    bonus_known,
    jink,
    race_winner,
)
from forty_tui.games.forty_five.ranks import DECK, arranged
from forty_tui.games.forty_five.state import FortyFiveState, dealer_takes, rob_due
from forty_tui.games.forty_five.tricks import Play, Trick, winning
from forty_tui.games.forty_five.view import (
    FortyFiveView,
    asked_of,
    legal_moves,
    seen_by,
    view_of,
)
from forty_tui.games.reasons import NotHeld, Refused, card_in
from forty_tui.games.rules import HAND_SIZE, Public, Rules, Steps, add
from forty_tui.games.turns import turn_to, win


class FortyFive(Rules[FortyFiveState]):
    name = "forty-five"
    aliases = ("45", "fortyfive")
    kind = "forty-five"
    deck = DECK
    sides = {2: 2, 3: 3, 4: 2, 5: 5, 6: 3}
    usual_players = 6
    target = TARGET
    score_step = TRICK
    cuts_for_deal = True
    options = FortyFiveOptions

    def start(self, opening: Public) -> FortyFiveState:
        return FortyFiveState(**opening.public(), opening_scores=opening.scores)

    def deal(self, state: FortyFiveState, deck: Cards) -> Steps[FortyFiveState]:
        dealer = state.after(state.dealer) if state.hand_number else state.dealer
        state = replace(self.start(state), dealer=dealer, hand_number=state.hand_number + 1)
        hands, stock = _three_then_two(state, deck)
        # The card under the deal is turned at once, so the hands can be arranged by it.
        state = replace(
            state, hands=tuple(arranged(hand, stock[0].suit) for hand in hands), stock=stock
        )
        yield Dealt(dealer, state.hand_number), state
        yield from _turn_up(state)

    def read(self, state: FortyFiveState, seat: int, typed: str) -> str:
        text = tidy(typed)
        move = "keep"
        if text != "KEEP":
            card = card_in(typed, text.removeprefix("ROB"))
            if card not in held(state.hands[seat]):
                raise Refused(NotHeld(card))
            move = f"rob {card}" if text.startswith("ROB") else str(card)
        if move in legal_moves(state, seat):
            return move
        asked = asked_of(state, seat)
        wrong_rob = text.startswith(("ROB", "KEEP")) and not rob_due(state, seat)
        raise Refused(NothingToRob() if wrong_rob or asked is None else asked)

    def play(self, state: FortyFiveState, seat: int, move: str) -> Steps[FortyFiveState]:
        rob = rob_due(state, seat)
        state = replace(state, turn=None)
        if rob is None:
            return _play_card(state, Play(seat, Card(move)))
        if move == "keep":
            return _turn_down(state, seat, rob.card)
        return _rob(state, seat, rob.card, discard=Card(move.removeprefix("rob ")))

    def view(self, state: FortyFiveState, seat: int | None) -> FortyFiveView:
        return view_of(state, seat)

    def project(self, event: Event, seat: int | None) -> Event:
        return seen_by(event, seat)


def _three_then_two(state: FortyFiveState, deck: Cards) -> tuple[list[Cards], Cards]:
    hands: list[Cards] = [()] * state.players
    for batch in (3, 2):
        for seat in state.playing_order:
            hands[seat] += deck[:batch]
            deck = deck[batch:]
    return hands, deck


def _turn_up(state: FortyFiveState) -> Steps[FortyFiveState]:
    card = state.stock[0]
    state = replace(state, turned=card, trumps=card.suit, stock=state.stock[1:])
    yield TurnedUp(card, card.suit), state
    yield turn_to(state, state.dealer if dealer_takes(card) else state.after(state.dealer))


def _rob(state: FortyFiveState, seat: int, card: Card, discard: Card) -> Steps[FortyFiveState]:
    rob = Robbed(seat, card, discard)
    state = replace(
        state,
        hands=state.hands_after(seat, discard, card),
        robs=(*state.robs, rob),
        ace_holder=None if dealer_takes(card) else seat,
    )
    yield rob, state
    if state.trumps is None:
        yield from _turn_up(state)
    else:
        yield turn_to(state, state.after(seat) if dealer_takes(card) else seat)


def _turn_down(state: FortyFiveState, seat: int, card: Card) -> Steps[FortyFiveState]:
    state = replace(state, ace_holder=seat)
    yield TurnedDown(seat, card), state
    yield turn_to(state, seat)


def _play_card(state: FortyFiveState, play: Play) -> Steps[FortyFiveState]:
    state = replace(state, hands=state.hands_after(*play), trick=(*state.trick, play))
    yield Played(play.seat, play.card, led=len(state.trick) == 1), state
    if len(state.trick) < state.players or state.trumps is None:
        yield turn_to(state, state.after(play.seat))
    else:
        yield from _take_trick(state, Trick(state.trick, winning(state.trick, state.trumps)))


def _take_trick(state: FortyFiveState, trick: Trick) -> Steps[FortyFiveState]:
    scores = add(state.scores, state.side_of(trick.winner.seat), TRICK)
    state = replace(state, trick=(), tricks=(*state.tricks, trick), scores=scores)
    yield TrickWon(trick, TRICK), state

    best = best_trump(state)
    if best and bonus_known(state) and not state.bonus_scored:
        scores = add(state.scores, state.side_of(best.seat), BONUS)
        state = replace(state, scores=scores, bonus_scored=True)
        yield BonusScored(best.seat, best.card, BONUS), state

    winner = jink(state)
    if winner is not None:
        yield Jinked(winner), state
    else:
        winner = race_winner(state)
    if winner is None and len(state.tricks) < HAND_SIZE:
        yield turn_to(state, trick.winner.seat)
        return
    gains = tuple(now - then for now, then in zip(state.scores, state.opening_scores, strict=True))
    yield HandEnded(gains, state.scores), state
    if winner is not None:
        yield win(state, winner)
