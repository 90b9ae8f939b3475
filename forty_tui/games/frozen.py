"""The base of every event and reason."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Frozen:
    """Each subclass is a frozen dataclass, and takes no decorator of its own."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
