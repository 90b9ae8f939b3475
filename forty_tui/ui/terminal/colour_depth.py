"""How many colours a terminal has. Rich would take `xterm`, `foot` and others for 16."""

from collections.abc import Mapping


def has_true_colour(environment: Mapping[str, str]) -> bool:
    """Plain ssh does not send COLORTERM, so most players over it get 256 colours."""
    return environment.get("COLORTERM", "").lower() in ("truecolor", "24bit")


def has_sixteen_colours(environment: Mapping[str, str]) -> bool:
    return environment.get("TERM", "").startswith(
        ("linux", "vt1", "vt2", "vt3", "vt4", "vt5", "ansi", "xterm-16", "xterm-color")
    )
