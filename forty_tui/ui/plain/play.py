"""A seat at a live table, in lines."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from forty_tui.errors import FortyError, later
from forty_tui.games.events import Summing
from forty_tui.games.reasons import Refused
from forty_tui.games.rules import Frame, View
from forty_tui.table.table import News, Table, not_being_saved
from forty_tui.ui.plain.line import Talk
from forty_tui.ui.plain.rules import read_rules
from forty_tui.ui.plain.typed import moves_meant
from forty_tui.words.advice import HINT_EFFORT, hint
from forty_tui.words.narrators import narrator_for
from forty_tui.words.reasons import explain

RECALLED = 8
"""Lines of the log that someone who sits down in mid-game is told."""


class Leave(Exception):
    """The player asked for the menu."""


class PlainSeat:
    view: View

    def __init__(self, talk: Talk, table: Table) -> None:
        self.talk = talk
        self.table = table
        self.seat = table.seat_of(talk.player.person)
        self.narrator = narrator_for(talk.player.words, table.setup.rules, table.seats, self.seat)
        self.changed = asyncio.Event()
        self._log: list[str] = []
        self._number = 0
        self._unsaved = False

    async def play(self) -> None:
        """Until the match is over. Raises Leave or Quit if the player goes first."""
        talk, narrator = self.talk, self.narrator
        sides = talk.say(" against ").join(map(narrator.side_name, range(narrator.sides)))
        game = talk.player.words.game(self.table.setup.rules.name)
        talk.tell(f"{game}: {sides}.", talk.say("Type help for the commands."))
        await self.table.join(self.seat, self._hear)
        try:
            while self.view.winner is None:
                await self.step()
        finally:
            self.table.leave(self._hear)

    async def step(self) -> None:
        # Input is read only on the player's turn, so that piped moves wait for theirs.
        if self.view.legal_moves:
            await self.obey(await self.talk.ask())
        else:
            self.changed.clear()
            await self.changed.wait()

    def commands(self) -> dict[str, Callable[[], Sequence[str]]]:
        narrator, view = self.narrator, self.view
        return {
            later("hand"): lambda: [narrator.hand_in_words(view)],
            later("table"): lambda: narrator.table_in_words(view),
            later("score"): lambda: narrator.score_in_words(view),
            later("moves"): lambda: narrator.moves_in_words(view.unprompted()),
            later("log"): lambda: self._log[-40:],
            later("help"): self.help,
        }

    def help(self) -> list[str]:
        say = self.talk.say
        names = [*map(say, self.commands())]
        if self.table.alone:
            names.append(say("hint"))
        robbing = say("Nobody will offer you the rob: type rob and your discard, or turn it down.")
        return [
            robbing if self.view.offences else "",
            say("To play, type a slot number, a card's name, or a move such as 5H."),
            say(
                "Commands: {commands}.",
                commands=", ".join((*names, say("rules"), say("menu"), say("quit"))),
            ),
        ]

    async def obey(self, typed: str) -> None:
        talk, say = self.talk, self.talk.say
        for name, answer in self.commands().items():
            if talk.means(typed, name, say(name)) or (name == "help" and talk.means(typed, "?")):
                talk.tell(*answer())
                return
        if talk.means(typed, "menu", say("menu")):
            raise Leave
        if talk.means(typed, "rules", say("rules"), "r"):
            await read_rules(talk, self.table.setup.rules.name, self.table.setup.options)
        elif not self.view.legal_moves:
            talk.tell(say("It is not your turn."))
        elif self.table.alone and talk.means(typed, "hint", say("hint"), "h"):
            await self._hint()
        elif typed:
            await self._move(typed)
        else:
            self._prompt()

    async def _hint(self) -> None:
        try:
            ratings = await self.talk.player.thinker.rate(self.view, self._number, HINT_EFFORT)
            self.talk.tell(hint(self.narrator, self.view, ratings.choice))
        except FortyError as error:
            self.talk.complain(error)

    async def _move(self, typed: str) -> None:
        talk, view, number = self.talk, self.view, self._number
        empty = [str(number) for number, card in enumerate(view.slots, 1) if card is None]
        if typed in empty and not view.calls:
            talk.tell(talk.say("That slot is empty."), self.narrator.hand_in_words(view))
            return
        moves = moves_meant(self.narrator, view.unprompted(), typed)
        index: int | None = 0
        if len(moves) > 1:
            index = await self._which(moves)
        try:
            if index is not None and self.seat is not None:
                await self.table.play(self.seat, moves[index], number)
        except Refused as refused:
            talk.tell(explain(talk.player.words, refused.reason))

    async def _which(self, moves: Sequence[str]) -> int | None:
        talk, view, narrator = self.talk, self.view.unprompted(), self.narrator
        if any(set(moves) == set(view.moves_with(card)) for card in view.hand):
            ways = [narrator.preview_move(view, move) for move in moves]
            return await talk.pick(talk.say("Which capture?"), ways)
        return await talk.pick(talk.say("Which card?"), [narrator.move(view, m) for m in moves])

    def _hear(self, news: News) -> None:
        talk, narrator = self.talk, self.narrator
        if news.unsaved and not self._unsaved:
            talk.complain(not_being_saved(news.unsaved))
        if news.fault:
            talk.complain(news.fault)
        self._number, self._unsaved = news.number, bool(news.unsaved)
        earlier = [narrator.spell(line) for event in news.earlier for line in narrator.log(event)]
        talk.tell(*earlier[-RECALLED:])
        self._log += earlier
        for frame in news.frames:
            self._tell(frame)
        self.view = news.frames[-1].view
        if self.view.legal_moves:
            self._prompt()
        self.changed.set()

    def _tell(self, frame: Frame) -> None:
        view: Any = frame.view
        told = self.narrator.in_words(frame.event, view)
        if isinstance(frame.event, Summing):
            told += self.narrator.score_in_words(view)[:1]
        self._log += told
        self.talk.tell(*told)

    def _prompt(self) -> None:
        narrator, view = self.narrator, self.view.unprompted()
        self.talk.tell(*narrator.table_in_words(view), narrator.hand_in_words(view))
        self.talk.tell(narrator.request_in_words(view))
