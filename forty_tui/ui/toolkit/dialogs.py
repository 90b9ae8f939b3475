"""Small questions over another screen."""

from collections.abc import Awaitable, Callable

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Static

from forty_tui.errors import FortyError
from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.page import Popup

Work = Callable[[], Awaitable[object]]


class Dialog(Popup):
    """It stays open, with the cause, if its work fails. Without `no`, only a thumb has buttons."""

    uses_tab = True

    def __init__(self, title: str, rows: list[Widget], work: Work, yes: str, no: str) -> None:
        self._problem = Static(markup=False, classes="problem")
        agree = Button(Content(yes), id="yes", compact=True)
        self.cancel = Button(Content(no or self.say("Cancel")), id="no", compact=True)
        buttons = Horizontal(agree, self.cancel, classes="buttons" if no else "buttons -spare")
        super().__init__(title, Vertical(*rows, self._problem, buttons, classes="form"))
        self.yes = yes
        self._work = work
        self._busy = False

    def on_button_pressed(self, message: Button.Pressed) -> None:
        if message.button.id == "yes":
            self.agree()
        else:
            self.close()

    def agree(self) -> None:
        if not self._busy:
            self._busy = True
            self.call_later(self._do_work)

    async def _do_work(self) -> None:
        # Awaited here and not in a worker, so that Esc cannot close it with the work half done.
        try:
            await self._work()
            self.close()
        except FortyError as error:
            self._problem.update(self.player.report(error))
            self._busy = False


class TextDialog(Dialog):
    """Asks for one line of text, which `work` reads from the field."""

    def __init__(
        self, title: str, field: TextField, work: Work, yes: str, no: str = "", about: str = ""
    ) -> None:
        super().__init__(title, [_question(about), field] if about else [field], work, yes, no)
        self._field = field

    def keys(self) -> list[Key]:
        return [Key("enter", self.yes.lower(), self.yes), self.back_key()]

    def agree(self) -> None:
        # If the work fails, the text is what must be mended.
        self._field.input.focus()
        super().agree()

    def on_input_submitted(self) -> None:
        self.agree()


class ConfirmDialog(Dialog):
    """Asks before something that cannot be undone. Enter alone says no."""

    AUTO_FOCUS = "#no"
    drops_doubled_taps = True

    def __init__(self, title: str, question: str, work: Work, yes: str, no: str) -> None:
        super().__init__(title, [_question(question)], work, yes, no)

    def keys(self) -> list[Key]:
        say = self.say
        return [
            # Not in a thumb's bar, where the second half of a double tap could land on it.
            Key("y", "" if self.app.large_targets else self.yes.lower(), self.yes, self.agree),
            Key("left,right", say("choose"), say("Choose"), self.focus_next),
            Key("n", "", say("Go back"), self.close),
            *super().keys(),
        ]


def _question(text: str) -> Static:
    return Static(text, markup=False, classes="question")
