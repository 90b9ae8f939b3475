"""Every reason that the coach may give, in any game."""

from importlib import import_module
from pkgutil import iter_modules

from forty_tui import coach

EVERY_REASON = [
    because
    for module in iter_modules(coach.__path__)
    for because in getattr(import_module(f"forty_tui.coach.{module.name}"), "Because", ())
]
