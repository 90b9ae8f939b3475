"""Arithmetic that the bots share."""

from collections.abc import Callable, Iterable
from math import comb
from typing import Any, TypeVar

T = TypeVar("T")


def chance_of_none(wanted: int, among: int, drawn: int) -> float:
    """The chance that `drawn` cards out of `among` miss all of the `wanted` ones."""
    return comb(among - wanted, drawn) / comb(among, drawn)


def all_best(items: Iterable[T], key: Callable[[T], Any]) -> list[T]:
    rated = [(key(item), item) for item in items]
    best = max(rating for rating, _ in rated)
    return [item for rating, item in rated if rating == best]
