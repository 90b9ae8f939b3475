"""A seat, or a watcher's place, at a table with other people."""

from forty_tui.errors import FortyError, later
from forty_tui.player.seat import Seat
from forty_tui.table.shared import Remark, SharedTable

_REMARKS = {
    "left": later("{name} has left"),
    "returned": later("{name} is back"),
    "replaced": later("A bot plays for {name}"),
    "rematch": later("{name} wants a rematch"),
}


class SharedSeat(Seat):
    _table: SharedTable

    @property
    def code(self) -> str:
        return self._table.access.code

    @property
    def chat(self) -> list[Remark]:
        return list(self._table.chat)

    @property
    def chat_length(self) -> int:
        return self._table.limits.chat_length

    @property
    def watchers(self) -> int:
        return self._table.watchers

    @property
    def stand_ins(self) -> frozenset[int]:
        """The seats that a bot is playing for."""
        return frozenset(self._table.stand_ins)

    @property
    def away(self) -> frozenset[int]:
        return frozenset(self._table.people).difference(self._table.present)

    @property
    def overdue(self) -> int | None:
        """The other seat that this one may hand to a bot."""
        overdue = self._table.overdue
        return None if self.number in (None, overdue) else overdue

    @property
    def deserted(self) -> bool:
        """Whether all the players have left in mid-game, as only a watcher can find."""
        return bool(self._listener) and self._table.closed and not self._table.finished

    @property
    def wants_rematch(self) -> bool:
        return self.number in self._table.want_rematch

    def spell(self, remark: Remark, name: str) -> str:
        if remark.kind == "said":
            return f"{name}: {remark.text}"
        return self.narrator.say(_REMARKS[remark.kind], name=name)

    def say(self, text: str) -> None:
        self._table.say(self._own_seat(), text)

    def let_bot_play(self) -> None:
        self._table.let_bot_play(self._own_seat())

    def take_back(self) -> None:
        """Take the seat back from a bot."""
        self._table.take_back(self._own_seat())

    async def rematch(self) -> None:
        """Ask for another game, and wait until it is dealt. A watcher only waits."""
        table = self._table
        if self.number is None:
            await table.changed.until(lambda: table.rematch)
        elif table.finished:
            await table.ask_for_rematch(self.number, self._owner.words.game(self.rules.name))
        else:
            raise FortyError(later("The game is not over yet."))

    async def go_on(self) -> Seat:
        await self.rematch()
        assert self._table.rematch
        return await self._owner.sit(self._table.rematch)

    def _own_seat(self) -> int:
        if self.number is None:
            raise FortyError(later("You are only watching."))
        return self.number
