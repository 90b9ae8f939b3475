"""Codes that people read out and type back."""

import secrets
from hashlib import sha256

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")

GUEST_CODE = 4, 4
ONE_TIME_CODE = 3, 4
TABLE_CODE = 2, 3
"""Each is the number of groups, and of characters in a group."""


def new_code(groups: int, size: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(size)) for _ in range(groups))


def normalised(typed: str) -> str:
    return "".join(typed.replace("-", " ").split()).upper().translate(_MISREAD)


def as_given(typed: str, kind: tuple[int, int]) -> str:
    code, size = normalised(typed), kind[1]
    return "-".join(code[n : n + size] for n in range(0, len(code), size))


def hashed(secret: str) -> str:
    """A code holds 60 random bits or more, so a plain hash cannot be searched back."""
    return sha256(secret.encode()).hexdigest()[:32]
