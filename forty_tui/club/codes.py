"""Codes that people read out and type back."""

import secrets
from hashlib import sha256

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011", "- ")

GUEST_CODE = 4, 4
TABLE_CODE = 2, 3
"""Each is the number of groups, and of characters in a group."""


def new_code(groups: int, size: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(size)) for _ in range(groups))


def normalised(typed: str) -> str:
    return typed.upper().translate(_MISREAD)


def guest_code(typed: str) -> str:
    """A guest's code as it was given to them."""
    code, size = normalised(typed), GUEST_CODE[1]
    return "-".join(code[n : n + size] for n in range(0, len(code), size))


def hashed(secret: str) -> str:
    """A guest's code holds 80 random bits, so a plain hash cannot be searched back."""
    return sha256(secret.encode()).hexdigest()[:32]
