"""What a player can do at a table. Keys, buttons, menus, help and words all come from here."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal

from forty_tui.errors import FortyError, translatable
from forty_tui.games.rules import Family, View
from forty_tui.player.play.seat import Seat
from forty_tui.player.player import Player
from forty_tui.player.sheets import (
    Action,
    Activity,
    Confirmation,
    Go,
    Next,
    Notice,
    OnBoard,
    Option,
    Sheet,
    going,
    making,
)
from forty_tui.signal import Signal

if TYPE_CHECKING:
    from forty_tui.player.talk import Talk
    from forty_tui.table.turn_clock import TimeLeft


class TablePage:
    """Each method that takes `shown` goes by that view, which may be behind the game."""

    talk: "Talk | None" = None
    clock = 0
    changed: Sequence[Signal] = ()

    def __init__(self, player: Player, seat: Seat) -> None:
        self.seat, self.hall = seat, player.tournament
        self._player, self._say = player, player.words.say
        self.whereabouts: list[str] = []
        if self.hall and self.hall.fixture:
            self.whereabouts = self.hall.announcer().whereabouts(self.hall.fixture)

    def title(self, notes: list[str]) -> str:
        words, game = self._player.words, self.seat.rules.name
        return words.game_briefly(game) if self.hall or len(notes) > 1 else words.game(game)

    def status(self, shown: View | None) -> list[str]:
        """A few notes, for the title bar."""
        words, seat = self._player.words, self.seat
        if seat.unsaved or self.hall:
            return [self._say("NOT SAVED")] if seat.unsaved else self.whereabouts
        notes = [self._say("practice")] if seat.practice else []
        if seat.rivals:
            notes.append(
                words.say_as("title bar", "{level} rivals", level=words.level(seat.rivals))
            )
        if (speed := self._player.settings.speed) != "normal":
            notes.append(words.speed(speed))
        return notes

    def actions(self, shown: View) -> list[Action]:
        over = shown.winner is not None
        return [
            *(self._ending() if over else ()),
            *self._looking_back(over),
            *self._company(),
            *self._hall_actions(over),
            *self._skills(shown),
        ]

    # What only a table with other people has.

    def prompts(self) -> list[str]:
        """For plain mode to say, each when it becomes true."""
        return []

    async def greeting(self) -> list[str]:
        """What the player should know on sitting down."""
        return []

    def notice(self, by_touch: bool) -> str:
        """What the player must do before play goes on, if it is not a move."""
        return ""

    def clock_text(self) -> str:
        return ""

    def time_left(self) -> "TimeLeft | None":
        return None

    def moving_on(self) -> Go | None:
        """Where the player must go now, once all has been shown. Raises if the table has closed."""
        return None

    @property
    def stood_in_for(self) -> bool:
        """Whether a bot has the seat, until the player shows that they are there."""
        return False

    async def reclaim_seat(self) -> None:
        pass

    def colour_of(self, person: str) -> int | None:
        """The side whose colour their talk has."""
        return None

    def _company(self) -> Iterator[Action]:
        yield from ()

    def _ending(self) -> Iterator[Action]:
        say, seat = self._say, self.seat
        if self.hall and (fixture := self.hall.fixture):
            draw = self.hall.announcer().draw
            label = say("winners move on") if draw.kind == "progressive" else say("the bracket")
            label = say("end of the night") if fixture.round + 1 == draw.rounds else label
            about, to_hall = say("See how the other tables did"), making(self._to_hall, True)
            yield Action("", "enter", label, about, to_hall, "ending")
            return
        word = translatable("rematch")
        yield Action(
            word, "enter", say("play again"), say("Play again"), going(seat.go_on), "ending"
        )
        if level := seat.next_level:
            label = say("move up to {level}", level=self._player.words.level(level))
            about = say("Play stronger rivals from now on")
            yield Action(translatable("stronger"), "n", label, about, going(seat.move_up), "ending")

    def _looking_back(self, over: bool) -> Iterator[Action]:
        def look(how: Literal["replay", "review"], key: str, about: str) -> Action:
            act = making(lambda: Activity(how, self.seat.replay()))
            return Action(how, key if over else "", self._say(how), about, act, "ending", over)

        yield look("replay", "v", self._say("Go back through this game"))
        yield look("review", "e", self._say("Have the coach go through it"))

    def _hall_actions(self, over: bool) -> Iterator[Action]:
        if self.hall:
            say, watching = self._say, self.seat.number is None
            about = say("See the hall: the other tables, and the standings")
            act = making(self._to_hall, (over or watching) and not self._player.plain)
            yield Action(
                translatable("hall"), "w", say("hall"), about, act, "main" if watching else "spare"
            )
            yield Action("", "", say("The hall"), say("Winners and standings"), act, "menu")

    def _to_hall(self, to_stay: bool) -> Next:
        assert self.hall
        if not to_stay:
            return Activity("hall", self.hall)
        self.hall.wake()
        return Go(self._player.go_to_hall)

    def _skills(self, shown: View) -> Iterator[Action]:
        say, seat, playing = self._say, self.seat, shown.winner is None
        about, helped = say("Show the expert's choice, and why"), seat.may_hint and playing
        yield Action(
            translatable("hint"),
            "h",
            say("hint"),
            about,
            partial(self._hint, "hint"),
            "turn",
            helped,
        )
        about, compare = (
            say("Compare every move, with its chance"),
            partial(self._hint, "comparison"),
        )
        yield Action(translatable("compare"), "a", say("all moves"), about, compare, "turn", helped)
        about = say("Take back your last move")
        yield Action(
            translatable("undo"), "u", say("undo"), about, self._undo, "spare", seat.may_undo
        )
        about = say("Show the cards that you have not seen")
        unseen = making(lambda: OnBoard("unseen", seat.unseen(shown)))
        yield Action(translatable("unseen"), "o", say("unseen"), about, unseen, "spare", helped)
        word, about = translatable("talk"), say("Say something to the table")
        if seat.rules.family is Family.FORTY:
            word, about = translatable("dicho"), say("Call a dicho")
        sayings = making(self._sayings, about, shown)
        yield Action(word, "d", say(word), about, sayings, "spare", bool(seat.sayings))
        about = say("Mute the table talk, or hear it again")
        yield Action(translatable("mute"), "m", "", about, making(self._mute))
        about, resign = say("Give up this game"), making(self._resign)
        yield Action(
            translatable("resign"), "", say("Resign"), about, resign, "menu", seat.may_resign
        )

    async def _hint(self, kind: Literal["hint", "comparison"]) -> OnBoard | None:
        asked_of, hint = self.seat.view, await self.seat.hint()
        return OnBoard(kind, hint) if self.seat.view is asked_of else None

    async def _undo(self) -> Confirmation | None:
        title, cancel = self._say("Take it back"), self._say("Cancel")
        if question := self.seat.about_undoing():
            return Confirmation(title, question, self.seat.undo, no=cancel)
        await self.seat.undo()
        return None

    def _sayings(self, title: str, shown: View) -> Sheet:
        def call(saying: str) -> OnBoard:
            return OnBoard("talk", self.seat.call(saying, shown))

        if not self.seat.sayings:
            raise FortyError(translatable("There is nothing for you to call here."))
        options = [Option(saying, making(call, saying)) for saying in self.seat.sayings]
        return Sheet(title, (), options, layout="popup", numbered=True)

    def _mute(self) -> Notice | None:
        self._player.prefer(mute=(muted := not self._player.settings.mute))
        told = self._say("Table talk is muted.") if muted else self._say("Table talk is on.")
        return Notice("", told) if self._player.plain else None

    def _resign(self) -> Confirmation:
        say, seat = self._say, self.seat
        if not seat.may_resign:
            raise FortyError(translatable("You have no game here to give up."))
        return Confirmation(say("Resign"), seat.about_resigning(), seat.resign, no=say("Play on"))
