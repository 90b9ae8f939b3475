"""Stacked decks and set positions, written in the games' own notation."""

from dataclasses import replace
from random import Random

from forty_tui import Game
from forty_tui.games.cards import cards
from forty_tui.games.forty.throws import in_order
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up


def deck_of(game, top):
    """A whole deck that starts with these cards. Each None, and the rest, is any other card."""
    rest = [card for card in GAMES[game].deck if card not in top]
    stacked = [card or rest.pop() for card in top]
    # Suit by suit, so that later deals of Forty hold no four of a kind.
    return stacked + sorted(rest, key=lambda card: card[-1])


def _five(hand):
    return [*cards(hand), *[None] * 5][:5]


def forty_deck(*hands):
    """Hands in the order of dealing, which starts with seat 0 when the last seat deals."""
    return deck_of("forty", [card for hand in hands for card in _five(hand)])


def forty_five_deck(*hands, turned, game="forty-five"):
    """A hand for every seat from the dealer's left, and then the top of the stock."""
    full = [_five(hand) for hand in hands]
    threes = [card for hand in full for card in hand[:3]]
    twos = [card for hand in full for card in hand[3:]]
    return deck_of(game, [*threes, *twos, *cards(turned)])


def forty(*hands, players=2, **setup):
    """A match of Forty in which seat 0 throws first."""
    return Match(set_up("forty", players=players, seed=0, **setup), [forty_deck(*hands)])


def forty_five(*hands, turned, game="forty-five", **setup):
    """A match of Forty Five with a seat for each hand. The last seat deals, so seat 0 leads."""
    agreed = set_up(game, players=len(hands), dealer=len(hands) - 1, seed=0, **setup)
    return Match(agreed, [forty_five_deck(*hands, turned=turned, game=game)])


def one_ten(*hands, stock="", **setup):
    """The same for 110. The first five cards of the stock are the kitty."""
    return forty_five(*hands, turned=stock, game="110", **setup)


def one_twenty(*hands, stock="", **setup):
    """The same for 120, in which the kitty is the first three."""
    return forty_five(*hands, turned=stock, game="120", **setup)


def forty_position(table, hand, *, last=None, rival="KS", piles=(0, 0), stock=True, **setup):
    """Seat 0 is to throw, in the middle of a pack. `piles` gives the number of cards in each."""
    match = forty("AS 2S 3S 4S 5S", "AH 2H 3H 4H 5H", **setup)
    spare = tuple(card for card in match.rules.deck if card not in cards(f"{table} {hand} {rival}"))
    match.state = replace(
        match.state,
        table=in_order(cards(table)),
        last=last,
        hands=(cards(hand), cards(rival)),
        piles=(spare[: piles[0]], spare[piles[0] : sum(piles)]),
        stock=spare[sum(piles) :] if stock else (),
    )
    return match


def play(match, moves):
    """Make moves that are written with commas between them."""
    for move in moves.split(","):
        match.play(move.strip())
    return match


def happened(match, kind, seat=None):
    """The events of one kind, as this seat or a watcher saw them."""
    return [event for event in match.events(seat) if isinstance(event, kind)]


def random_move(view, random, offending=0):
    """Any move, but seldom a bid above 15: a side that bids blindly sinks for ever."""
    if offending and view.offences and random.random() < offending:
        return random.choice(view.offences)
    moves = view.legal_moves
    if "pass" in moves and random.random() > 0.05:
        moves = [move for move in moves if move in ("pass", "bid 15", "hold")]
    return random.choice(moves)


def play_at_random(game, seed=0, moves=10_000, offending=0):
    """Play a Game or a Match to its end, or for so many moves, offending at this rate."""
    random = Random(seed)
    for _ in range(moves):
        if game.turn is None:
            break
        game.play(random_move(game.view(game.turn), random, offending))
    return game


def saved_game(path, name="forty", moves=6, **setup):
    """Write a save of a game that has been played for a while."""
    game = play_at_random(Game(name, **{"seed": 1, **setup}), moves=moves)
    path.parent.mkdir(parents=True, exist_ok=True)
    game.save(path)
    return game
