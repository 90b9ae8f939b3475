"""What the cards played say about the other seats: how they play, and what they hold."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from forty_tui.bots.tricks.bits import NO_CARD, Flags, Floats, Ints, count_of, pack_for
from forty_tui.bots.tricks.sampling import NEVER, NUMBERS
from forty_tui.bots.tricks.styles import STYLES, TRAINED, Styles
from forty_tui.bots.tricks.tracker import Tracker, Turn, needs_at
from forty_tui.games.cards import Cards
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.trick import HandSeen, Plays
from forty_tui.games.tricks.view import TrickView

RIVAL_STYLES = np.array([0.35, 0.35, 0.3])
"""How likely each style is before a card is played."""
PARTNER_STYLES = np.array([0.05, 0.1, 0.85])
RANDOM_PLAYS = np.array([[0.04], [0.04], [0.3]])
"""How often each style plays a card at random. A seat that fits no style counts as trained."""
USUAL_CHOICE = 3
"""How many cards a seat may play, where its hand is not known."""


class GameTerms(NamedTuple):
    """What is the same in every hand of a game."""

    players: int
    deck: Cards
    target: int
    bonus: int


class ReplayedHand:
    """A hand replayed card by card. Each seat is given only the cards that it has shown."""

    def __init__(
        self, terms: GameTerms, hand: HandSeen, trick: Plays = (), ace_holder: int | None = None
    ) -> None:
        pack, needs = pack_for(hand.trumps), needs_at(hand.opening_scores, terms.target)
        live, scoring, robbing = pack.mask(terms.deck), terms.bonus > 0, hand.turned is not None
        self.styles = Styles(pack, terms.players, len(needs))
        self.tracker = Tracker(pack, terms.players, live, needs, bonus=scoring, robbing=robbing)
        tricks = [*(done.plays for done in hand.tricks), trick]
        held = np.zeros(terms.players, np.int64)
        for play in sum(tricks, ()):
            held[play.seat] |= pack.mask([play.card])

        # The ace that was shown is not among the cards held, since it may have been the discard.
        aces = np.where(np.arange(terms.players) == ace_holder, 1 << pack.ace, 0)
        turned, rivals = pack.mask([hand.turned] if hand.turned else []), np.array([TRAINED])
        self._choices: list[tuple[Ints | Flags, ...]] = []
        for number, plays in enumerate(tricks):
            for place, play in enumerate(plays):
                seat, card = np.array([play.seat]), np.array([pack.number[play.card]])
                cards = held[seat] & self.tracker.live
                if number < HAND_SIZE - 1:
                    turn = self.tracker.turn(seat, cards, place, rivals)
                    self._choices.append((seat, card, *turn._replace(unseen=turn.unseen & ~turned)))
                self.tracker.play(seat, cards | aces[seat], place, card)
            if number < len(hand.tricks):
                self.tracker.gather()

    def style_fits(self) -> Floats:
        """For each seat and style, the chance of the cards that it played from a known hand."""
        seats, cards, turn = self._turns()
        legal = count_of(self.styles.pack.playable(turn.hand, turn.led))
        fits = np.ones((self.styles.players, len(STYLES)))
        np.multiply.at(
            fits, seats, ((1 - RANDOM_PLAYS) * self._agree(turn, cards) + RANDOM_PLAYS / legal).T
        )
        return fits

    def card_fits(self, styles: Floats, hidden: Flags, sizes: Ints) -> Floats:
        """For each seat, style and card: the chance of the seat's play if it holds that card."""
        fits = np.ones((len(styles), len(STYLES), NO_CARD))
        if not self._choices:
            return fits
        seats, cards, turn = self._turns()
        turn = turn._replace(rivals=styles.argmax(axis=1)[seats - 1])
        # Each choice is made again, with every other card added to the hand in turn.
        again, added = np.divmod(np.arange(len(seats) * NO_CARD), NO_CARD)
        turn, cards = turn.only(again), cards[again]
        turn = turn._replace(hand=turn.hand | 1 << added, unseen=turn.unseen & ~(1 << added))
        lawful = self.styles.pack.playable(turn.hand, turn.led) >> cards & 1
        lawful = lawful.reshape(-1, 1, NO_CARD)
        agree = self._agree(turn, cards).reshape(len(STYLES), -1, NO_CARD).swapaxes(0, 1)
        # The play was meant if the style agrees with it for this card and for each of the seat's
        # other unknown cards. If few cards would do, it was likely random, and says little.
        others = np.maximum(sizes[seats] - 1, 0)[:, None, None]
        meant = agree * agree[..., hidden].mean(axis=-1, keepdims=True) ** others
        allowed = lawful * lawful[..., hidden].mean(axis=-1, keepdims=True) ** others
        np.multiply.at(
            fits, seats, (1 - RANDOM_PLAYS) * meant * lawful + RANDOM_PLAYS * allowed / USUAL_CHOICE
        )
        return fits

    def _turns(self) -> tuple[Ints, Ints, Turn]:
        seats, cards, *fields = map(np.concatenate, zip(*self._choices, strict=True))
        return seats, cards, Turn._make(fields)

    def _agree(self, turn: Turn, cards: Ints) -> Ints:
        """For each style, whether it would play these cards, or equal ones in another suit."""
        powers = self.styles.pack.powers
        agree: Ints = powers[np.array([play(turn) for play in self.styles.all])] == powers[cards]
        return agree


def terms_of(view: TrickView) -> GameTerms:
    return GameTerms(view.players, view.deck, view.target, view.bonus)


class Inference(NamedTuple):
    styles: Floats
    """For each seat, the chance of each style."""
    holdings: Floats
    """For each seat and card, how well holding it fits with the cards that the seat played."""


def infer(view: TrickView, hand: ReplayedHand) -> Inference:
    fits = np.ones((view.players, len(STYLES)))
    for past in view.past_hands:
        # Cards that were thrown in were never shown.
        if sum(len(trick.plays) for trick in past.tricks) == HAND_SIZE * view.players:
            fits *= _style_fits(terms_of(view), past)
    hidden = hand.styles.pack.mask(view.unseen) >> NUMBERS & 1 > 0
    by_card = hand.card_fits(_styles(view, fits), hidden, np.array(view.hand_sizes))
    by_style = np.maximum(by_card[..., hidden].mean(axis=-1), NEVER**3)
    styles = _styles(view, fits * by_style)
    holdings = ((styles / by_style)[..., None] * by_card).sum(axis=1)
    return Inference(styles, np.maximum(holdings, NEVER))


def _styles(view: TrickView, fits: Floats) -> Floats:
    """The rivals are taken to play alike, and partner is judged separately."""
    assert view.seat is not None
    ours = np.arange(view.players) % view.sides == view.side_of(view.seat)
    odds = np.where(ours[:, None], PARTNER_STYLES * fits, RIVAL_STYLES * fits[~ours].prod(axis=0))
    odds[view.seat] = np.equal(STYLES, TRAINED)
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


@lru_cache(maxsize=1024)
def _style_fits(terms: GameTerms, hand: HandSeen) -> Floats:
    """Each seat is judged as if among equals, so that a hand need be replayed only once."""
    return ReplayedHand(terms, hand).style_fits()
