"""Typing a code: a guest's own, or an invitation."""

from collections.abc import Awaitable, Callable

from textual.containers import Vertical
from textual.widgets import Static

from forty_tui.errors import FortyError
from forty_tui.player.lobby import Lobby
from forty_tui.ui.host import Host
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Popup
from forty_tui.ui.widgets.form import TextField


class CodePrompt(Popup):
    def __init__(
        self, title: str, about: str, label: str, use: Callable[[str], Awaitable[None]]
    ) -> None:
        self._field = TextField(label, "")
        self._problem = Static(markup=False, classes="problem")
        about_it = Static(about, markup=False, classes="question")
        super().__init__(title, Vertical(about_it, self._field, self._problem, classes="form"))
        self._use = use

    def keys(self) -> list[Key]:
        return [Key(("enter",), "enter", self.say("go"), self.say("Go")), self.back_key()]

    async def on_input_submitted(self) -> None:
        try:
            if self._field.text:
                await self._use(self._field.text)
            self.close()
        except FortyError as error:
            self._problem.update(self.host.player.report(error))


def guest_prompt(host: Host, lobby: Lobby) -> CodePrompt:
    async def use(code: str) -> None:
        await lobby.use_code(code)
        host.go(lobby.come_back)

    say = host.player.words.say
    about = say(
        "You came with no SSH key, so this code is the only way back to your games. "
        "Write it down:\n\n    {code}\n\nIf you have been here before, type your old code instead.",
        code=host.player.person.guest_code,
    )
    return CodePrompt(say("Your guest code"), about, say("Old code"), use)
