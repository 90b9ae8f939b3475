"""Every claim that the coach may make, in any game."""

from enum import Enum
from importlib import import_module
from pkgutil import iter_modules

from forty_tui import coach

_MODULES = [import_module(f"forty_tui.coach.{each.name}") for each in iter_modules(coach.__path__)]


def _members(*names):
    kinds = {getattr(module, name, Enum) for module in _MODULES for name in names}
    return sorted((member for kind in kinds for member in kind), key=lambda member: member.value)


EVERY_REASON = _members("Because", "Ending")
EVERY_ANSWER = _members("Answer")
