"""What the screens that are a form share."""

from textual.binding import Binding

from forty_tui.ui.keys import Key
from forty_tui.ui.screens.page import Page


class FormPage(Page):
    BINDINGS = [Binding("up", "app.focus_previous"), Binding("down", "app.focus_next")]

    def action_keys(self) -> list[Key]:
        return [Key("enter", self.say("done"), self.say("Go back"), self.close)]

    def keys(self) -> list[Key]:
        say = self.say
        return [
            Key("up,down", say("move"), say("Move between the rows")),
            Key("left,right", say("change"), say("Change the choice")),
            *self.action_keys(),
            *super().keys(),
        ]
