"""Mine puzzles from self-play, or check the mined ones again.

    python scripts/mine_puzzles.py forty --games 1000
    python scripts/mine_puzzles.py forty --games 3000 --only thirty-eight
    python scripts/mine_puzzles.py forty --check 100

Every game has its own seed. A run that was stopped goes on after the last puzzle in the file, and
finds what an unbroken run would have. To start again, delete the file and raise FIRST_GAME.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from random import Random

from forty_tui.bots.forty import heuristics as forty
from forty_tui.bots.levels import make_bot, rate
from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks import heuristics as tricks
from forty_tui.coach.hints import advise
from forty_tui.coach.ideas import Idea
from forty_tui.coach.puzzles import (
    DIFFICULTIES,
    EASY,
    HARD,
    MEDIUM,
    MINED,
    PUZZLE_GAMES,
    Puzzle,
    options_of,
    read_puzzles,
)
from forty_tui.coach.review import OWN_EFFORT
from forty_tui.coach.themes import Theme, possible_themes, theme_of
from forty_tui.games.events import StageEnded
from forty_tui.games.forty.view import FortyView
from forty_tui.games.match import Match
from forty_tui.games.rules import View
from forty_tui.games.setup import set_up
from forty_tui.storage.position import Position

LEAST_GAP = 0.04
"""The chance of winning by which the answer must lead every other move."""
LEAST_ERRORS = 4
"""The same, in standard errors."""
LEAST_CHANCE = 0.1
"""A game that is lost anyway makes a poor puzzle."""
GLANCE, GLANCE_GAP = 0.1, 0.03
"""The effort of a first look, and the lead that earns a longer one."""
DEEP = 20
"""The effort of the last search. The expert plays at 1."""
LATE = 28
"""Until a side has this score, a throw before the last deal is seldom worth a search."""
FIRST_GAME = 100_000
"""Players' progress holds the numbers of older puzzles, so no new set may use those again."""
EACH = dict.fromkeys(Theme, 15) | {Theme.THROW: 25, Theme.LAST_DEAL: 8, Theme.TWENTY: 5}
"""Puzzles wanted of each theme at each difficulty."""
EASY_HAND = 3
"""The most cards that an easy puzzle asks anyone to solve to the end."""
TABLES = {
    "forty": ((2, "classic"), (2, "classic"), (4, "classic"), (2, "quito"), (4, "quito")),
    "forty-five": ((6, "classic"),),
}
COLUMNS = Puzzle._fields[1:]


def positions(game: str, number: int, players: int, preset: str) -> Iterator[Match]:
    """Each turn of one game between regulars, as a match that starts from the last shuffle."""
    random, bot = Random(f"{game} {number}"), make_bot("regular", number)
    dealer, scores, options = random.randrange(players), None, options_of(game, preset)
    while True:
        seed = random.getrandbits(63)
        match = Match(
            set_up(game, players=players, options=options, seed=seed, dealer=dealer, scores=scores)
        )
        while match.decks_dealt == 1 and not match.finished:
            yield match
            match.play(bot.choose(match.view(match.turn)))
        if match.finished:
            return
        ends = [state for event, state in match.steps if isinstance(event, StageEnded)]
        dealer, scores = match.state.dealer, ends[-1].scores


def which(view: View, move: str) -> object:
    """What tells one move from another. In Forty, suits do not."""
    if isinstance(view, FortyView):
        throw = view.throw_for(move)
        return throw.card.rank, throw.taken
    return move


def runner_up(view: View, values: MoveValues) -> str:
    others = (move for move in values.chances if which(view, move) != which(view, values.choice))
    return max(others, key=values.chances.__getitem__)


def lead(view: View, values: MoveValues) -> float:
    return values.chances[values.choice] - values.chances[runner_up(view, values)]


def is_clear(view: View, values: MoveValues) -> bool:
    best = values.chances[values.choice]
    return best >= LEAST_CHANCE and all(
        best - chance >= max(LEAST_GAP, LEAST_ERRORS * values.noise[move])
        for move, chance in values.chances.items()
        if which(view, move) != which(view, values.choice)
    )


def idea_of(view: View, values: MoveValues) -> Idea | None:
    return advise(view, values).idea


def difficulty_of(view: View, values: MoveValues) -> int | None:
    """None, if the greedy beginner is sure to find the answer."""
    bots, answer = forty if isinstance(view, FortyView) else tricks, which(view, values.choice)
    if {answer} == {which(view, move) for move in bots.beginner(view)}:
        return None
    ideas = {advise(view, values, move).idea for move in view.legal_moves}
    short = not values.exact or len(view.hand) <= EASY_HAND
    if len(ideas) == 1 and short and {answer} == {which(view, m) for m in bots.regular(view)}:
        return EASY
    return HARD if len({which(view, move) for move in view.legal_moves}) > 3 else MEDIUM


def is_candidate(view: View, preset: str) -> bool:
    theme = possible_themes(view)[0]
    if theme in (Theme.ROB, Theme.CALL) or (preset == "quito") != (theme is Theme.THIRTY_EIGHT):
        return False
    if theme is Theme.THROW and max(view.scores) < LATE:
        return False
    if theme is Theme.THIRTY_EIGHT and view.deal == view.deals:
        return False
    # Whether to hold a top trump back is a choice of two by nature.
    fewest = 2 if theme in (Theme.COVER, Theme.RENEGE) else 3
    return len({which(view, move) for move in view.legal_moves}) >= fewest


def solve(match: Match, found: Counter) -> tuple[Theme, Idea, int, str] | None:
    """The theme, idea, difficulty and answer, if this is a puzzle of a kind still wanted."""
    view, seed = match.view(match.turn), len(match.moves) + 1

    def kind(values: MoveValues) -> tuple[Theme, int] | None:
        theme, difficulty = (
            theme_of(view, values, runner_up(view, values)),
            difficulty_of(view, values),
        )
        wanted = difficulty and idea_of(view, values) and found[theme, difficulty] < EACH[theme]
        return (theme, difficulty) if wanted else None

    if all(found[t, d] >= EACH[t] for t in possible_themes(view) for d in DIFFICULTIES):
        return None
    glance = rate(view, 0, GLANCE)
    if lead(view, glance) < GLANCE_GAP or not kind(glance):
        return None
    # This is the search that gives the player the reason.
    shown = glance if glance.exact else rate(view, seed, OWN_EFFORT)
    if not (is_clear(view, shown) and (wanted := kind(shown))):
        return None
    deep = glance if glance.exact else rate(view, 1000 + seed, DEEP)
    if not (
        which(view, deep.choice) == which(view, shown.choice)
        and is_clear(view, deep)
        and idea_of(view, deep) is idea_of(view, shown)
        and theme_of(view, deep, runner_up(view, deep)) is wanted[0]
    ):
        return None
    return wanted[0], idea_of(view, shown), wanted[1], shown.choice


def puzzle_in(game: str, number: int, found: Counter) -> Puzzle | None:
    """At most one from a game, so that no two are alike."""
    players, preset = TABLES[game][number % len(TABLES[game])]
    for match in positions(game, number, players, preset):
        if is_candidate(match.view(match.turn), preset) and (solved := solve(match, found)):
            at = Position.before(len(match.moves) + 1, match)
            table = players, preset, at.dealer, " ".join(map(str, at.scores))
            return Puzzle(game, number, *solved, *table, at.decks[0], at.moves)
    return None


def mine(path: Path, games: int, only: Collection[Theme]) -> None:
    if not path.exists():
        path.write_text("\t".join(COLUMNS) + "\n", encoding="utf-8")
    puzzles = read_puzzles(path)
    found = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
    # A theme that is not wanted counts as full.
    full = Counter({(t, d): EACH[t] for t in Theme if t not in only for d in DIFFICULTIES})
    for number in range(puzzles[-1].number + 1 if puzzles else FIRST_GAME, FIRST_GAME + games):
        if puzzle := puzzle_in(path.stem, number, found + full):
            found[puzzle.theme, puzzle.difficulty] += 1
            with path.open("a", encoding="utf-8") as file:
                print(*puzzle[1:], sep="\t", file=file)
    for theme in Theme:
        if any(counts := [found[theme, difficulty] for difficulty in DIFFICULTIES]):
            print(theme, *counts)


def check(path: Path, count: int, seed: int) -> None:
    """Search a sample again, on deals that the mining never saw."""
    random, puzzles, tally = Random(seed), read_puzzles(path), Counter()
    for puzzle in random.sample(puzzles, min(count, len(puzzles))):
        match = puzzle.position.match()
        view = match.view(match.turn)
        values = rate(view, random.getrandbits(63), DEEP)
        held = which(view, values.choice) == which(view, puzzle.answer)
        tally.update(checked=1, exact=values.exact, held=held)
        tally.update(clear=held and is_clear(view, values))
    print(", ".join(f"{name} {number}" for name, number in tally.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=PUZZLE_GAMES)
    parser.add_argument("--games", type=int, default=1000, help="stop after so many, in all")
    parser.add_argument("--only", type=Theme, nargs="+", default=[*Theme], help="these themes")
    parser.add_argument("--check", type=int, metavar="N", help="check N again, and mine none")
    parser.add_argument("--seed", type=int, default=1, help="of the check")
    parser.add_argument("--folder", type=Path, default=MINED)
    args = parser.parse_args()
    path = args.folder / f"{args.game}.tsv"
    if args.check:
        check(path, args.check, args.seed)
    else:
        mine(path, args.games, args.only)


if __name__ == "__main__":
    main()
