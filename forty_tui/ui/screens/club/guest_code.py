"""A guest's code, and going back to an old one."""

from forty_tui.player.club.lobby import Lobby
from forty_tui.ui.screens.sheet import show
from forty_tui.ui.toolkit.dialogs import TextDialog
from forty_tui.ui.toolkit.form import TextField
from forty_tui.ui.toolkit.page import Page


def guest_code_dialog(page: Page, lobby: Lobby) -> TextDialog:
    app = page.app
    say = app.player.words.say
    field = TextField(say("Old code"), "")

    async def use_code() -> None:
        page.call_later(show, page, await lobby.pages.devices.use_code(field.text))

    about = say(
        "You came with no SSH key, so this code is the only way back to your games. "
        "Write it down:\n\n    {code}\n\nIf you have been here before, type your old code, "
        "or one from your other device.",
        code=app.player.person.guest_code,
    )
    dialog = TextDialog(say("Your guest code"), field, use_code, say("Go"), about=about)
    if app.touch:
        # Most come only to read the code, which the phone's keyboard would cover.
        dialog.set_focus(dialog.cancel)
    return dialog
