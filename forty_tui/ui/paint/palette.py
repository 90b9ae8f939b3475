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
    "blue-ink": "#87afff",
    "green-ink": "#87d787",
    "gold": "#ffd75f",
    "on-gold": "#1c1c1c",
    "alarm": "#af0000",
    "on-alarm": "#ffffff",
    "ivory": "#ffffd7",
    "edge": "#ffffd7",
    "lit": "#ffd75f",
    "dimmed": "#afaf87",
    "red": "#d70000",
    "black": "#080808",
    "blue": "#005fd7",
    "green": "#008700",
    "back": "#005f87",
    "back-mark": "#5fafd7",
    "side-0": "#87d7ff",
    "side-1": "#ffaf87",
    "side-2": "#d7afff",
    "side-3": "#d7ff87",
    "side-4": "#ffafd7",
}
LIGHT = FELT | {
    "felt": "#afd7af",
    "felt-mark": "#5f875f",
    "felt-faint": "#5f875f",
    "felt-soft": "#005f00",
    "felt-text": "#080808",
    "rail": "#af875f",
    "page": "#e4e4e4",
    "bar": "#c6c6c6",
    "line": "#b2b2b2",
    "soft": "#585858",
    "ink": "#121212",
    "red-ink": "#af0000",
    "blue-ink": "#005fd7",
    "green-ink": "#005f00",
    "gold": "#875f00",
    "on-gold": "#ffffff",
    "ivory": "#ffffff",
    "edge": "#585858",
    "dimmed": "#b2b2b2",
    "side-0": "#005f87",
    "side-1": "#af0000",
    "side-2": "#5f00af",
    "side-3": "#005f00",
    "side-4": "#87005f",
}
CONTRAST = FELT | {
    "felt": "#000000",
    "felt-mark": "#8a8a8a",
    "felt-faint": "#d0d0d0",
    "felt-soft": "#ffffff",
    "rail": "#585858",
    "page": "#000000",
    "bar": "#3a3a3a",
    "line": "#6c6c6c",
    "soft": "#d0d0d0",
    "ink": "#ffffff",
    "gold": "#ffff00",
    "on-gold": "#000000",
    "ivory": "#ffffff",
    "edge": "#ffffff",
    "lit": "#ffff00",
    "dimmed": "#b2b2b2",
    "red": "#af0000",
    "black": "#000000",
    "back": "#0000af",
    "back-mark": "#ffffff",
    "side-0": "#5fffff",
}
THEMES = {"felt": FELT, "light": LIGHT, "contrast": CONTRAST}


@dataclass(frozen=True, eq=False)
class Palette:
    name: str
    colours: Mapping[str, str]
    four_colours: bool
    large_index: bool
    """Whether a card's rank and suit are enlarged, which only the page in a browser can do."""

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
            dark=colours is not LIGHT,
            variables=dict(colours),
        )

    def on_card(self, face: str) -> str:
        """The colour of a card's face, or of a suit's sign, on a card."""
        colours = {"♠": "black", "♥": "red", "♣": "black", "♦": "red"}
        if self.four_colours:
            colours |= {"♣": "green", "♦": "blue"}
        return colours.get(face[-1], "back")

    def on_page(self, face: str) -> str:
        fg = self.on_card(face)
        return "ink" if fg in ("black", "back") else f"{fg}-ink"


@cache
def palette_for(theme: str = "felt", deck: str = "usual", large_index: bool = False) -> Palette:
    """One object for each palette, so that a drawing can tell that its own has changed."""
    return Palette(f"{theme}-{deck}", THEMES[theme], deck == "four-colour", large_index)


@cache
def style(palette: Palette, bg: str, fg: str | None, bold: bool, scale: str = "") -> Style:
    """`scale` is one of the sizes of index in `deck`."""
    usual = Style(color=palette.colours[fg] if fg else None, bgcolor=palette.colours[bg], bold=bold)
    return usual + Style.parse(scale)
