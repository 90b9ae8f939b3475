"""Values that never change: the base of every event and reason, and a copy with changes."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Each subclass is a frozen dataclass, and takes no decorator of its own."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


if TYPE_CHECKING:
    # mypy checks the names and types of the changes only for this one.
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        """The standard one goes through every field twice, which was a third of a move's time."""
        new = object.__new__(type(old))
        vars(new).update(vars(old), **changes)
        return new
