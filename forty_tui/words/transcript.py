"""A whole game as text."""

from collections.abc import Iterator
from typing import Any

from forty_tui.games.events import Dealt, StageEnded
from forty_tui.games.match import Match
from forty_tui.games.stops import Stop, stops_of
from forty_tui.storage.record import Record
from forty_tui.words.narrator import Narrator
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words


def transcript(words: Words, record: Record, seat: int) -> str:
    """What this seat saw. Once the game is finished, everyone's hands are given too."""
    match = record.match
    narrator = narrator_for(words, match.rules, record.seats, seat, record.shared)
    game, date = words.game(match.rules.name), f"{record.created.astimezone():%Y-%m-%d}"
    lines = [" · ".join(dict.fromkeys((record.title or game, game, date)))]
    lines.append(words.against(map(narrator.side_name, range(narrator.sides))))
    for stop in stops_of(match):
        lines += _tell(match, stop, narrator, seat)
    if not match.finished:
        lines += ["", words.say("Unfinished: {score}", score=narrator.score(match.state.scores))]
    return "\n".join(lines) + "\n"


def _tell(match: Match, stop: Stop, narrator: Narrator[Any], seat: int) -> Iterator[str]:
    first, *rest = stop.events(match, seat)
    if narrator.opens(first) or isinstance(first, StageEnded):
        yield ""
    indent = "" if isinstance(first, Dealt | StageEnded) else "  "
    yield from (indent + narrator.spell(line) for line in narrator.log(first))
    if isinstance(first, Dealt):
        for holder in range(match.setup.players) if match.finished else [seat]:
            hand = narrator.words.cards(match.frame(holder, stop.steps[0]).view.hand)
            yield narrator.say(
                "  Dealt to {name}: {cards}", name=narrator.names[holder], cards=hand
            )
    yield from (f"  {narrator.spell(line)}" for event in rest for line in narrator.log(event))
    if isinstance(first, StageEnded):
        yield narrator.say("Score: {score}", score=narrator.score(stop.view(match, seat).scores))
