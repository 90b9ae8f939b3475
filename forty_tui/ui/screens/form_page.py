"""What the screens that are a form share."""

from functools import partial

from textual.binding import Binding

from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Page


class FormPage(Page):
    BINDINGS = [Binding("up", "app.focus_previous"), Binding("down", "app.focus_next")]
    fits_upright = True

    def action_keys(self) -> list[Key]:
        return [Key("enter", self.say("done"), self.say("Go back"), self.close)]

    def keys(self) -> list[Key]:
        say = self.say
        if self.phone_keyboard_up:
            leave = partial(self.set_focus, None)
            return [Key("enter", say("done"), "", leave), Key("escape", "", "", leave)]
        return [
            Key("up,down", say("move"), say("Move between the rows")),
            Key("left,right", say("change"), say("Change the choice")),
            *self.action_keys(),
            *super().keys(),
        ]
