"""Whose environment counts: the player's, never the server's."""

import os

ACCEPTED = ("TERM", "COLORTERM", "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "TZ")
"""What a client may tell the server about itself."""


def pin_environment() -> None:
    """Call this before Textual is imported, which is when it reads these."""
    for name in list(os.environ):
        if name.startswith("TEXTUAL") or name in ("NO_COLOR", "ESCDELAY"):
            del os.environ[name]
    # Styles remember their codes across apps, so all apps must draw at one depth.
    os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
