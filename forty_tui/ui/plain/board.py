"""A game in lines: what is told of it, and how typed text becomes a move."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from forty_tui.errors import translatable
from forty_tui.games.events import Event, StageEnded
from forty_tui.games.forty.view import FortyView
from forty_tui.games.reasons import Refused
from forty_tui.games.rules import Frame, View
from forty_tui.ui.plain.console import Console, Leave
from forty_tui.ui.plain.rules import read_rules
from forty_tui.ui.plain.typed import moves_meant
from forty_tui.words.advice import Hint, comparison
from forty_tui.words.narrator import Narrator
from forty_tui.words.reasons import explain

RECAP_LINES = 8
"""Lines of the log that someone who sits down in mid-game is told."""

Answers = dict[str, Callable[[], Sequence[str]]]
"""The commands that only tell something."""


def position_answers(narrator: Narrator[Any], view: View) -> Answers:
    return {
        translatable("hand"): lambda: [narrator.hand_in_words(view)],
        translatable("table"): lambda: narrator.table_in_words(view),
        translatable("score"): lambda: narrator.score_in_words(view),
    }


def tell_events(
    console: Console, narrator: Narrator[Any], events: Iterable[Event], view: View
) -> None:
    """What a move or a deal did, with the position that it left."""
    console.tell(*(line for event in events for line in narrator.in_words(event, view)))


class PlainBoard:
    view: View
    may_hint = False
    hears_bots = False

    def __init__(self, console: Console, game: str, narrator: Narrator[Any]) -> None:
        self.console = console
        self.game = game
        self.narrator = narrator
        self._log: list[str] = []

    async def make(self, move: str) -> None:
        """Raises Refused."""
        raise NotImplementedError

    async def hint(self, compare: bool) -> None:
        """With `compare`, every move is told too."""
        raise NotImplementedError

    def tell_hint(self, hint: Hint, compare: bool) -> None:
        self.console.tell(hint.text, *(comparison(self.narrator.words, hint) if compare else ()))

    def add_to_log(self, events: Iterable[Event], aloud: bool = True) -> None:
        lines = [self.narrator.spell(line) for event in events for line in self.narrator.log(event)]
        if aloud:
            self.console.tell(*lines[-RECAP_LINES:])
        self._log += lines

    def show(self, frames: Iterable[Frame]) -> None:
        for event, self.view in frames:
            lines = self.narrator.in_words(event, self.view)
            if isinstance(event, StageEnded):
                lines += self.narrator.score_in_words(self.view)[:1]
            self._log += lines
            self.console.tell(*lines)
            if self.hears_bots and not self.console.player.settings.mute:
                self.console.tell(
                    *map(self.narrator.spell, self.narrator.remarks(event, self.view))
                )

    def prompt(self) -> None:
        narrator, view = self.narrator, self.view.unprompted()
        self.console.tell(*narrator.table_in_words(view), narrator.hand_in_words(view))
        self.console.tell(narrator.request_in_words(view))

    def answers(self) -> Answers:
        narrator, view = self.narrator, self.view
        return {
            **position_answers(narrator, view),
            translatable("moves"): lambda: narrator.moves_in_words(view.unprompted()),
            translatable("log"): lambda: self._log[-40:],
            translatable("help"): self.help,
        }

    def help(self) -> list[str]:
        say = self.console.say
        hints = ["hint", "compare"] if self.may_hint else []
        names = [*self.answers(), *hints, "rules", "menu", "quit"]
        robbing = say("Nobody will offer you the rob: type rob and your discard, or turn it down.")
        marking = say("Name all that you pick up, as in: 5H takes 2 3 6. A card alone takes none.")
        # Forty's offences would give away that there is a capture.
        by_hand = isinstance(self.view, FortyView) and self.view.options.pick_up_by_hand
        return [
            marking if by_hand else robbing if self.view.offences else "",
            say("To play, type a slot number, a card's name, or a move such as 5H."),
            say("Commands: {commands}.", commands=", ".join(map(say, names))),
        ]

    async def handle(self, typed: str) -> None:
        """Raises Leave if the player asks for the menu."""
        try:
            with self.console.showing_errors():
                await self.command(typed)
        except Refused as refused:
            self.console.tell(explain(self.narrator.words, refused.reason))

    async def command(self, typed: str) -> None:
        console = self.console
        for name, answer in self.answers().items():
            if console.means(typed, name, *(["?"] if name == "help" else [])):
                console.tell(*answer())
                return
        if console.means(typed, translatable("menu")):
            raise Leave
        if console.means(typed, translatable("rules"), "r"):
            await read_rules(console, self.game, self.view.options)
        elif not self.view.legal_moves:
            console.tell(console.say("It is not your turn."))
        elif console.means(typed, translatable("hint"), "h"):
            await self.hint(compare=False)
        elif console.means(typed, translatable("compare")):
            await self.hint(compare=True)
        elif not typed:
            self.prompt()
        elif move := await self._move_meant(typed):
            await self.make(move)

    async def _move_meant(self, typed: str) -> str | None:
        console, view, narrator = self.console, self.view.unprompted(), self.narrator
        empty = [str(number) for number, card in enumerate(view.slots, 1) if card is None]
        if typed in empty and not view.calls:
            console.tell(console.say("That slot is empty."), narrator.hand_in_words(view))
            return None
        moves, asked_of = moves_meant(narrator, view, typed), self.view
        if len(moves) == 1:
            return moves[0]
        if any(set(moves) == set(view.moves_with(card)) for card in view.hand):
            question, name = translatable("Which capture?"), narrator.preview_move
        else:
            question, name = translatable("Which card?"), narrator.move
        move = await console.pick(console.say(question), ((name(view, m), m) for m in moves))
        # A bot or another connection may have moved for this seat meanwhile.
        return move if self.view is asked_of else None
