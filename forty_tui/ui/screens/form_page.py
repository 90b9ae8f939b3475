"""What the screens that are a form share."""

from functools import partial

from textual.widgets import Input

from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.page import Page


class FormPage(Page):
    fits_upright = True

    def action_keys(self) -> list[Key]:
        return [Key("enter", self.say("done"), self.say("Go back"), self.close)]

    def keys(self) -> list[Key]:
        say = self.say
        if self.app.touch and isinstance(self.focused, Input):
            # The phone's keyboard is up until the field is left.
            done = say("done")
            return [Key("escape,enter", done, "", partial(self.set_focus, None), taps=(done,))]
        return [
            Key("up,down", say("move"), say("Move between the rows"), act_on=self._move),
            Key("left,right", say("change"), say("Change the choice")),
            *self.action_keys(),
            *super().keys(),
        ]

    def on_descendant_blur(self) -> None:
        if self.app.touch and self.is_active:
            self.refresh_bars()

    def _move(self, key: str) -> None:
        (self.focus_next if key == "down" else self.focus_previous)()
