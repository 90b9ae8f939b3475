"""One person's part in the chat of a room."""

from typing import Protocol

from forty_tui.errors import FortyError, translatable
from forty_tui.player.person import Person
from forty_tui.storage.settings import Settings
from forty_tui.table.chat import Chat, Kind, Remark
from forty_tui.words.translator import Words

__all__ = ["Remark", "Talk"]

_REMARKS: dict[Kind, str] = {
    "left": translatable("{name} has left"),
    "away": translatable("{name} is away"),
    "returned": translatable("{name} is back"),
    "replaced": translatable("A bot plays for {name}"),
    "late": translatable("{name} ran out of time"),
    "rematch": translatable("{name} wants a rematch"),
    "new partners": translatable("{name} wants new partners"),
    "resigned": translatable("{name} has resigned"),
    "unseated": translatable("A host has unseated {name}"),
    "gone": translatable("{name} has been away too long"),
    "waits": translatable("{name} joins at the next deal"),
    "no room": translatable("{name} cannot join, with no room to save the game"),
    "busy": translatable("{name} is in another game"),
    "not dealt": translatable("The rematch could not be saved. Try again later"),
    "sat down": translatable("{name} has sat down"),
    "admitted": translatable("{name} takes a bot's place from the next round"),
    "rated": translatable("{name} is now {text}"),
}


class Speaker(Protocol):
    person: Person

    @property
    def words(self) -> Words: ...
    @property
    def settings(self) -> Settings: ...


class Talk:
    def __init__(self, chat: Chat, owner: Speaker, may_speak: bool = True, recap: int = 0) -> None:
        """The last `recap` remarks count as news, though they were made before."""
        self.changed, self.length, self.may_speak = chat.changed, chat.length, may_speak
        self._chat, self._owner = chat, owner
        self._told = chat.added - recap

    def heard(self) -> list[Remark]:
        """Someone's going is dropped once they are back, or reloads would crowd out the talk."""
        heard: list[Remark] = []
        for remark in filter(self._hears, self._chat.remarks):
            own = (
                [each for each in heard if each.person == remark.person]
                if remark.kind == "returned"
                else []
            )
            if own and own[-1].kind == "away":
                heard.remove(own[-1])
            else:
                heard.append(remark)
        return heard

    def news(self) -> list[Remark]:
        """What has been heard since the last call."""
        new, self._told = self._chat.added - self._told, self._chat.added
        return list(filter(self._hears, list(self._chat.remarks)[-new:])) if new else []

    def spell(self, remark: Remark, name: str = "") -> str:
        """`name` is a shorter form of the speaker's."""
        name = name or remark.name
        if remark.kind == "said":
            return f"{name}: {remark.text}"
        return self._owner.words.say(_REMARKS[remark.kind], name=name, text=remark.text)

    def say(self, text: str) -> None:
        person = self._owner.person
        if not self.may_speak:
            raise FortyError(translatable("You are only watching."))
        if person.silenced:
            raise FortyError(translatable("A host has silenced you."))
        self._chat.say(person.id, person.name, text)

    def _hears(self, remark: Remark) -> bool:
        muted = self._owner.settings.mute or remark.person in self._owner.person.muted
        return remark.kind != "struck" and not (remark.kind == "said" and muted)
