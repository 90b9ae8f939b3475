"""Small questions over another screen. Their work is done off the event loop."""

import asyncio
from collections.abc import Callable
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Static

from forty_tui.errors import FortyError
from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Popup
from forty_tui.ui.widgets.form import TextField

Work = Callable[[], str | None]
"""Does the thing, and may give a sentence to say so."""


class Dialog(Popup):
    """It stays open, with the cause, if its work fails."""

    def __init__(self, title: str, content: Widget, yes: str, no: str) -> None:
        self._problem = Static(markup=False, classes="problem")
        buttons = Horizontal(
            Button(Content(yes), id="yes", compact=True),
            Button(Content(no), id="no", compact=True),
            classes="buttons",
        )
        super().__init__(title, Vertical(content, self._problem, buttons, classes="form"))
        self._busy = False

    def work(self) -> Work:
        raise NotImplementedError

    def on_button_pressed(self, message: Button.Pressed) -> None:
        if message.button.id == "yes":
            self.agree()
        else:
            self.close()

    def agree(self) -> None:
        if not self._busy:
            self._busy = True
            self.call_later(self._do, self.work())

    async def _do(self, work: Work) -> None:
        # Awaited here and not in a worker, so that Esc cannot close it with the work half done.
        try:
            done = await asyncio.to_thread(work)
        except FortyError as error:
            self._problem.update(self.host.player.report(error))
            self._busy = False
            return
        if done:
            self.notify(done, markup=False)
        self.close()


class Ask(Dialog):
    """Asks for one line of text."""

    def __init__(
        self, title: str, field: TextField, act: Callable[[str], str | None], yes: str, no: str
    ) -> None:
        super().__init__(title, field, yes, no)
        self._field = field
        self._act = act
        self._yes = yes

    def keys(self) -> list[Key]:
        return [Key(("enter",), "enter", self._yes.lower(), self._yes), self.back_key()]

    def agree(self) -> None:
        # If the work fails, the text is what must be mended.
        self._field.input.focus()
        super().agree()

    def work(self) -> Work:
        return partial(self._act, self._field.text)

    def on_input_submitted(self) -> None:
        self.agree()


class Confirm(Dialog):
    """Asks before something that cannot be undone. Enter alone says no."""

    AUTO_FOCUS = "#no"

    def __init__(self, title: str, question: str, act: Work, yes: str, no: str) -> None:
        super().__init__(title, Static(question, markup=False, classes="question"), yes, no)
        self._act = act
        self._yes = yes

    def keys(self) -> list[Key]:
        say = self.say
        return [
            Key(("y",), "y", self._yes.lower(), self._yes, lambda _: self.agree()),
            Key(("left", "right"), "←→", say("choose"), say("Choose"), lambda _: self.focus_next()),
            Key(("n",), "n", "", say("Go back"), lambda _: self.close()),
            *super().keys(),
        ]

    def work(self) -> Work:
        return self._act
