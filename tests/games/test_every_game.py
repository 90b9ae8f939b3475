"""What every registered game must do, for every number of players and any house rules."""

import re
from functools import cache
from random import Random

import pytest

from forty_tui import Game, IllegalMove
from forty_tui.games.cards import held
from forty_tui.games.forty.state import FortyState
from forty_tui.games.match import Match
from forty_tui.games.reasons import Refused
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.format import Occupant
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import words_in
from tests.stacking import play_at_random, random_move

SEEDS = range(8)
"""Each is played as far as a test needs: `whole_matches` takes fewer of a long game."""
OFFENDING = 0.1


def mixes(rules):
    """Random house rules, in two mixes that between them turn every rule from its classic value."""
    random, classic = Random(rules.name), rules.options()
    choices = {**rules.options.choices(), "games_to_win": (1, 2)}
    pair = [{rule: random.choice(values) for rule, values in choices.items()} for _ in range(2)]
    for rule, values in choices.items():
        random.choice(pair)[rule] = random.choice(
            [value for value in values if value != getattr(classic, rule)]
        )
    return [{"players": random.choice(list(rules.sides)), "options": mix} for mix in pair]


def shortened(rules, setup):
    """110 is long, so it is taken up part of the way through, with one side in the hole."""
    if rules.lowest_score == 0:
        return setup
    return {**setup, "scores": [-15] + [80] * (rules.sides[setup["players"]] - 1)}


def tables():
    """A row is a game and its keyword arguments."""
    for name, rules in GAMES.items():
        for players in rules.sides:
            yield f"{name}-{players}", (name, {"players": players})
        for preset in [preset for preset in rules.presets if preset != "classic"]:
            yield f"{name}-{preset}", (name, {"players": rules.usual_players, "preset": preset})
        for number, mix in enumerate(mixes(rules)):
            yield f"{name}-mix-{number}", (name, mix)
    # A mix may have zapatería in a match of one game, where it does nothing.
    options = {"pick_up_by_hand": True, "zapateria": True}
    by_hand = {"players": 4, "preset": "quito", "options": options, "scores": [30, 0]}
    yield "forty-by-hand", ("forty", by_hand)


TABLES = {table: (name, shortened(GAMES[name], setup)) for table, (name, setup) in tables()}
CARD = re.compile(r"JK|(?:10|[2-9AJQK])[SHCD]")

pytestmark = pytest.mark.parametrize("table", TABLES)


def new_game(table, seed):
    name, setup = TABLES[table]
    return Game(name, seed=seed, **setup)


@cache
def whole_match(table, seed):
    name, setup = TABLES[table]
    return play_at_random(Match(set_up(name, seed=seed, **setup)), seed, offending=OFFENDING)


def whole_matches(table):
    """One for each seed, until they come to a few hundred moves."""
    moves = 0
    for seed in SEEDS:
        yield whole_match(table, seed)
        moves += len(whole_match(table, seed).moves)
        if moves > 250:
            return


def snapshot(game, table):
    views = [game.view(seat) for seat in range(TABLES[table][1]["players"])]
    return game.turn, game.moves, game.scores, game.games_won, game.winner, views


def test_games_end_with_a_winner(table):
    for match in whole_matches(table):
        won = match.state.games_won
        assert match.turn is None
        assert match.setup.options.games_to_win == won[match.state.winner] > sorted(won)[-2]


def test_cards_are_conserved_at_every_step(table):
    for match in whole_matches(table):
        for _, state in match.steps[bool(match.setup.cut) :]:
            cards = sum(map(held, state.hands), (*state.stock, *face_up(state), *face_down(state)))
            assert sorted(cards) == sorted(match.rules.deck)


def test_an_illegal_move_changes_nothing(table):
    game, random = new_game(table, 0), Random(0)
    known = sorted({move for match in whole_matches(table) for move in match.moves})
    for number, made in enumerate([*whole_match(table, 0).moves, None]):
        if number < 40 or number % 25 == 0 or made is None:
            before, legal = snapshot(game, table), game.legal_moves() + game.offences()
            hand = () if game.turn is None else game.view(game.turn).hand
            for move in [*hand, *random.sample(known, 4), "", "nonsense", "AS" * 500, None, 7]:
                # The start of a legal move may be short for it.
                if not (move and any(full.startswith(str(move)) for full in legal)):
                    with pytest.raises(IllegalMove):
                        game.play(move)
            assert snapshot(game, table) == before
        if made:
            game.play(made)


def test_only_the_seat_to_act_has_moves_and_views_are_immutable(table):
    match = whole_match(table, 0)
    for seat in (0, None):
        for _, view in match.frames(seat, max(len(match.steps) - 250, 0)):
            assert bool(view.legal_moves) == (seat is not None and view.turn == seat)
            assert view.legal_moves or not view.offences
            assert not {*view.legal_moves} & {*view.offences}
            hash(view)
    with pytest.raises(AttributeError):
        view.scores = ()


@pytest.mark.parametrize(("seed", "moves"), [(3, 0), (None, 0), (None, 90), (3, 10_000)])
def test_save_and_load_give_the_same_game(table, seed, moves, tmp_path):
    game = play_at_random(new_game(table, seed), moves=moves, offending=OFFENDING)
    game.save(tmp_path / "first.json")
    loaded = Game.load(tmp_path / "first.json")
    loaded.save(tmp_path / "second.json")
    assert snapshot(loaded, table) == snapshot(game, table)
    assert (tmp_path / "second.json").read_bytes() == (tmp_path / "first.json").read_bytes()


def test_a_seeded_game_goes_on_after_loading_as_it_would_have(table, tmp_path):
    game = play_at_random(new_game(table, 5), moves=7)
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    for each in (game, loaded):
        play_at_random(each, moves=130)
    assert snapshot(loaded, table) == snapshot(game, table)


def test_a_seat_learns_nothing_from_cards_that_it_has_not_seen(table):
    random, compared = Random(0), 0
    for match in first_sightings(table):
        for seat in (*random.sample(range(match.setup.players), 2), None):
            known = all_known(match, seat)
            for twin in twins(match, seat, random):
                assert all_known(twin, seat) == known
                compared += 1
    assert compared >= 30


def first_sightings(table):
    """Matches stopped in their first deck: twice after each kind of event, and at a few moves."""
    met = []
    for seed in SEEDS:
        name, setup = TABLES[table]
        match, random, start = Match(set_up(name, seed=seed, **setup)), Random(seed), 0
        while match.decks_dealt == 1 and not match.finished:
            number = len(match.moves)
            kinds = {type(event) for event, _ in match.steps[start:]}
            if any(met.count(kind) < 2 for kind in kinds) or (not seed and number in (4, 9, 17)):
                met += kinds
                yield match
            start = len(match.steps)
            match.play(random_move(match.view(match.turn), random, OFFENDING))


def all_known(match, seat):
    seats = [Occupant(bot="beginner")] * match.setup.players
    narrator = narrator_for(words_in("en"), match.rules, seats, seat)
    events = match.events(seat)
    said = [(narrator.log(event), narrator.moment(event)) for event in events]
    return match.view(seat), match.frames(seat), events, said


def unseen_by(match, seat):
    """Worked out from the true states, with no help from any view."""
    unseen = set(match.rules.deck)
    for _, state in match.steps:
        unseen -= {*state.slots(seat), *face_up(state), *shown_by_offences(state)}
    return sorted(unseen)


def face_up(state):
    """The cards outside the hands and the stock that everyone has seen."""
    if isinstance(state, FortyState):
        return sum(state.piles, state.table + held((state.landing,)))
    return held((*(play.card for play in state.plays), getattr(state, "face_up", None)))


def face_down(state):
    discards = (rob.discard for rob in getattr(state, "robs", ()))
    return (*getattr(state, "dead", ()), *getattr(state, "kitty", ()), *discards)


def shown_by_offences(state):
    return {offence.card for offence in getattr(state, "offended", ())}


def exchanges(unseen, random):
    """Ways to disguise the unseen cards: all at random, or rank for rank to keep sets whole."""
    for _ in range(3):
        yield dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    by_rank = {}
    for card in unseen:
        by_rank.setdefault(card.rank, []).append(card)
    for _ in range(2):
        exchange = {}
        for size in (1, 2, 3, 4):
            alike = [cards for cards in by_rank.values() if len(cards) == size]
            for old, new in zip(alike, random.sample(alike, len(alike)), strict=True):
                exchange.update(zip(old, new, strict=True))
        yield exchange


def twins(match, seat, random):
    """The same play with other unseen cards, wherever the rules let it take the same course."""
    for exchange in exchanges(unseen_by(match, seat), random):
        deck = tuple(exchange.get(card, card) for card in match.decks[0])
        twin = Match(match.setup, [deck])
        try:
            for move in match.moves:
                twin.play(disguised(move, exchange))
        except Refused:
            continue
        if deck != match.decks[0] and course(twin) == course(match):
            yield twin


def disguised(move, exchange):
    return CARD.sub(lambda card: exchange.get(card[0], card[0]), move)


def course(match):
    """What anyone can hear: the kinds of event, who they befell, the turns and the scores."""
    return [
        (type(event), getattr(event, "seat", None), state.public()) for event, state in match.steps
    ]
