"""Every legal move, with its chance and its likely answer."""

from rich.cells import cell_len, set_cell_size
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from forty_tui.ui.keys import Key
from forty_tui.ui.toolkit.page import Popup
from forty_tui.words.advice import MOST_COMPARED, Hint, left_out
from forty_tui.words.translator import Words

GAP = 2


class Comparison(Popup):
    def __init__(self, words: Words, hint: Hint) -> None:
        head = words.say("Move"), words.say("Wins"), words.say("Likely answer")
        moves = hint.moves[:MOST_COMPARED]
        rows = [(each.name, f"{each.chance:6.1%}", each.answer) for each in moves]
        name_width = max(cell_len(row[0]) for row in (head, *rows)) + GAP

        def line(name: str, chance: str, answer: str) -> str:
            return f"{set_cell_size(name, name_width)}{chance:>6}  {answer}"

        def text(table: list[Content], classes: str) -> Static:
            lines = [Content(hint.text), Content(), *table, *map(Content, left_out(words, hint))]
            return Static(Content("\n").join(lines), classes=classes)

        across = [Content.styled(line(*head), "$soft")]
        # Upright, each answer goes under its move.
        down = [Content.styled(" · ".join(head), "$soft")]
        for n, (name, chance, answer) in enumerate(rows):
            style = "" if n else "bold $gold"
            across.append(Content.styled(line(name, chance, answer), style))
            down.append(Content.styled(f"{name} · {chance.strip()}", style))
            if answer:
                down.append(Content.styled(f"  {answer}", "$soft"))
        both = VerticalScroll(text(across, "across"), text(down, "down"))
        super().__init__(words.say("All moves"), both, "a")

    def keys(self) -> list[Key]:
        return [Key("up,down", self.say("scroll"), ""), *super().keys()]
