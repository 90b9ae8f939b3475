"""Codes that people read out and type back."""

import re
import secrets
from hashlib import sha256

from forty_tui.storage.text import folded

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OILU", "011V")
_IN_A_LINK = re.compile(r"/[a-z]/([\w-]+)")
_GROUPS = re.compile(r"(?:[a-z0-9]{4}[\W_]*){3,4}")

GUEST_CODE = 4, 4
ONE_TIME_CODE = 3, 4
TABLE_CODE = 2, 3
"""Each is the number of groups, and of characters in a group."""


def new_code(groups: int, size: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(size)) for _ in range(groups))


def normalised(typed: str) -> str:
    """However its groups are set apart, and even if its whole link was pasted."""
    code = found[1] if (found := _IN_A_LINK.search(typed)) else typed
    return "".join(filter(str.isalnum, folded(code))).upper().translate(_MISREAD)


def looks_like_a_code(name: str) -> bool:
    """One that was typed in place of a name must not be shown to the club."""
    unlike_a_name = re.search(r"\d.*[a-zA-Z]", name) or ("-" in name and not name.istitle())
    return bool(unlike_a_name and _GROUPS.fullmatch(folded(name)))


def as_given(typed: str, kind: tuple[int, int]) -> str:
    code, size = normalised(typed), kind[1]
    return "-".join(code[n : n + size] for n in range(0, len(code), size))


def hashed(secret: str) -> str:
    """A code holds 60 random bits or more, so a plain hash cannot be searched back."""
    return sha256(secret.encode()).hexdigest()[:32]
