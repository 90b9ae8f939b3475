"""Remake the example games in saves/: the first seeds at which the bots are worth watching."""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from forty_tui.bots.levels import make_bot
from forty_tui.games.forty.events import Counted, Gathered
from forty_tui.games.forty_five.events import Jinked, Robbed
from forty_tui.games.match import Match
from forty_tui.games.setup import set_up
from forty_tui.storage.record import Record
from forty_tui.table.seating import seat_bots

DATE = datetime(2026, 12, 31, 12, tzinfo=UTC)


def of(match, kind):
    return [event for event in match.events(None) if isinstance(event, kind)]


def fall_and_clearing(match):
    throws = [event.throw for event in of(match, Gathered)]
    return any(throw.fall and throw.clearing and throw.run for throw in throws[:6])


def big_count(match):
    return any(pile.cards >= 31 for count in of(match, Counted)[:1] for pile in count.piles)


def joker_and_ace(match):
    return [rob.card.rank for rob in of(match, Robbed)[:2]] == ["JK", "A"]


def joker_on_ace(match):
    """Whether the first deal turns the joker and then an ace, before a card is played."""
    return match.state.turned == "JK" and match.state.stock[0].rank == "A"


def jink(match):
    return bool(of(match, Jinked)) and max(match.state.opening_scores) >= 35


# The file's name, the title, the game, the players, and what the deal and the play must hold.
EXAMPLES = [
    ("fall-and-clearing", "A fall and clearing", "forty", 2, None, fall_and_clearing),
    ("big-count", "A big count", "forty", 4, None, big_count),
    ("joker-and-ace", "The dealer's joker and ace", "forty-five", 6, joker_on_ace, joker_and_ace),
    ("jink", "A jink", "forty-five", 6, None, jink),
]


def find(game, players, dealt, wanted):
    for seed in count():
        match = Match(set_up(game, players=players, seed=seed))
        if dealt and not dealt(match):
            continue
        bot = make_bot("regular", seed)
        while match.turn is not None:
            match.play(bot.choose(match.view(match.turn)))
        if wanted(match):
            return match
    return None


def main():
    for name, title, *search in EXAMPLES:
        match = find(*search)
        seats = seat_bots(match.setup, {}, "regular")
        record = Record(match, seats, title, id=name, created=DATE, updated=DATE)
        path = Path(__file__).parent.parent / "saves" / f"{name}.json"
        path.write_text(record.as_json(), encoding="utf-8")
        print(f"{path.name}: seed {match.setup.seed}, {len(match.moves)} moves")


if __name__ == "__main__":
    main()
