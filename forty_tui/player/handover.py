"""Giving a file to a player on a server, where no file on the disk is theirs."""

from forty_tui.errors import translatable
from forty_tui.player.person import Terminal
from forty_tui.player.sheets import Action, Sheet, making
from forty_tui.words.translator import Words


def text_to_keep(words: Words, terminal: Terminal, title: str, name: str, text: str) -> Sheet:
    """A browser downloads it under that name. Anywhere else it is copied from the screen."""
    if not terminal.browser:
        return Sheet(title, text.splitlines(), to_copy=text)
    label, about = words.say("download"), words.say("Download it as {file}", file=name)
    download = making(terminal.browser.download, name, text)
    actions = [Action(translatable("Download"), "d", label, about, download)]
    return Sheet(title, text.splitlines(), actions=actions)
