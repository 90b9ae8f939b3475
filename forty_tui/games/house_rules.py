"""How a house rule and a preset are described. Each game's own are beside its rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from forty_tui.errors import translatable


@dataclass(frozen=True)
class HouseRule:
    """Annotates a field of a game's options. Its lines may mention the rule's `{value}`."""

    name: str
    about: str
    topics: tuple[str, ...]
    """The sections of the rulebook that it bears on."""
    about_classic: str = ""
    """The line for its classic value, where `about` would be untrue."""


@dataclass(frozen=True)
class Preset:
    name: str
    about: str
    options: Mapping[str, object]


CLASSIC = Preset(translatable("classic"), translatable("One game, with no house rules"), {})
