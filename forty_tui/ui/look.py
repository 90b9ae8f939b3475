"""Colours. Each is chosen to survive a terminal that has only 256."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from rich.style import Style
from textual.theme import Theme

FELT = {
    "felt": "#0c5a2c",
    "felt-mark": "#2f875f",
    "felt-faint": "#5faf87",
    "felt-soft": "#87d7af",
    "felt-text": "#ffffff",
    "rail": "#875f00",
    "page": "#1c1c1c",
    "bar": "#303030",
    "line": "#4e4e4e",
    "soft": "#9e9e9e",
    "ink": "#e4e4e4",
    "red-ink": "#ff8787",
    "gold": "#ffd75f",
    "on-gold": "#1c1c1c",
    "alarm": "#af0000",
    "on-alarm": "#ffffff",
    "ivory": "#ffffd7",
    "lit": "#ffd75f",
    "dimmed": "#afaf87",
    "red": "#d70000",
    "black": "#080808",
    "back": "#005f87",
    "back-mark": "#5fafd7",
    "side-0": "#87d7ff",
    "side-1": "#ffaf87",
    "side-2": "#d7afff",
    "side-3": "#d7ff87",
    "side-4": "#ffafd7",
}


@dataclass(frozen=True, eq=False)
class Look:
    name: str
    colours: Mapping[str, str]

    @property
    def theme(self) -> Theme:
        """The same colours for the stylesheets, as $felt, $gold and so on."""
        colours = self.colours
        return Theme(
            self.name,
            primary=colours["gold"],
            accent=colours["gold"],
            error=colours["alarm"],
            foreground=colours["ink"],
            background=colours["page"],
            surface=colours["page"],
            panel=colours["bar"],
            variables=dict(colours),
        )


@cache
def style(look: Look, paper: str, ink: str | None, bold: bool) -> Style:
    return Style(color=look.colours[ink] if ink else None, bgcolor=look.colours[paper], bold=bold)


USUAL = Look("felt", FELT)
