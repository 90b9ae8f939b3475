"""Any form: up and down move between its fields, and left and right change one."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Input

from forty_tui.errors import FortyError
from forty_tui.player.sheets import Act, Done, Form, Next, Pick, Sheet, Text
from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.form import Chooser, TextField
from forty_tui.ui.toolkit.page import Page

ROOMY = 6
"""Up to this many fields have a blank row each."""


class FormScreen(Page):
    uses_tab = True

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.form, self._fields = form, form.fields()
        if self.app.touch:
            # A field in focus would raise the phone's keyboard over a form that has yet to be read.
            self.AUTO_FOCUS = ""  # type: ignore[misc]

    def titles(self) -> tuple[str, str, str]:
        return self.form.title, self.form.subtitle, ""

    def rule_topic(self) -> tuple[str | None, str | None]:
        return self.form.rule_topic

    def body(self) -> ComposeResult:
        self._rows = [self._row(n, field) for n, field in enumerate(self._fields)]
        self._action_buttons = [
            Button(Content(self.say(a.word)), compact=True) for a in self.form.actions()
        ]
        rows, wide = self._rows, self.form.wordy
        classes = "form -wide" if wide else "form -full" if len(rows) > ROOMY else "form"
        buttons = (
            [Horizontal(*self._action_buttons, classes="buttons")] if self._action_buttons else []
        )
        yield VerticalScroll(*rows, *buttons, classes=classes, can_focus=False)

    def keys(self) -> list[Key]:
        say = self.say
        if self.app.touch and isinstance(self.focused, Input):
            # The phone's keyboard is up until the field is left.
            done = say("done")
            return [Key("escape,enter", done, "", partial(self.set_focus, None), taps=(done,))]
        actions = [Key.of(action, self._submit) for action in self.form.actions()]
        if self.focused in self._action_buttons[1:]:
            key = actions[self._action_buttons.index(self.focused)]
            actions[0] = Key("enter", say("Open").lower(), key.about, key.act)
        return [
            Key("up,down", say("move"), say("Move between the rows"), act_on=self._move),
            Key("left,right", say("change"), say("Change the choice")),
            *(actions or [Key("enter", say("done"), say("Go back"), self.close)]),
            *super().keys(),
        ]

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self._submit(self.form.actions()[self._action_buttons.index(message.button)].act)

    async def on_descendant_blur(self) -> None:
        with self.app.showing_errors():
            await self._keep_text()
        if self.is_active:
            self.refresh_bars()

    def on_screen_resume(self) -> None:
        self.reload()

    async def on_unmount(self) -> None:
        # A form with actions may be a draft, to which the player comes back.
        with suppress(FortyError) if self.form.actions() else self.app.showing_errors():
            await self._keep_text()

    async def show(self, found: Next) -> None:
        """A form that is done gives way to what it has made."""
        if isinstance(found, Done):
            self.close()
        elif isinstance(found, Sheet) and (screen := await self.app.screen_for(found, self)):
            self.app.switch_screen(screen)
        else:
            await super().show(found)

    def reload(self) -> None:
        before, self._fields = self._fields, self.form.fields()
        self.app.apply_palette()
        self.refresh_bars()
        if [field.label for field in before] != [field.label for field in self._fields]:
            self.call_later(self._build_again)
            return
        for row, field in zip(self._rows, self._fields, strict=True):
            if isinstance(row, Chooser) and isinstance(field, Pick):
                row.set_choices(field.choices, field.value)

    async def _build_again(self) -> None:
        """For another language."""
        await self.recompose()
        self.query(Chooser).first().focus()

    def _row(self, n: int, field: Pick | Text) -> Chooser | TextField:
        if isinstance(field, Text):
            return TextField(field.label, field.value, field.hint, field.limit, field.about)
        return Chooser(field, self.form.wordy, partial(self._pick, n))

    def _pick(self, n: int, value: object) -> None:
        with self.app.showing_errors():
            if isinstance(field := self._fields[n], Pick):
                field.set(value)
        self.reload()

    async def _keep_text(self) -> None:
        for row, field in zip(self._rows, self.form.fields(), strict=True):
            if isinstance(row, TextField) and isinstance(field, Text) and row.text != field.value:
                await field.set(row.text)

    def _submit(self, act: Act) -> None:
        async def with_the_text() -> Next:
            await self._keep_text()
            self.app.clear_notifications()
            return await act()

        self.follow(with_the_text)

    def _move(self, key: str) -> None:
        (self.focus_next if key == "down" else self.focus_previous)()
