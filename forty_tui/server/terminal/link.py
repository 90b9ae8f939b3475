"""A connection to a remote terminal, over SSH or anything else."""

from typing import Protocol


class Link(Protocol):
    @property
    def unsent(self) -> int:
        """Bytes that the far end has made no room for."""

    def write(self, data: bytes) -> None:
        """It does nothing once the link is lost."""

    async def round_trip(self) -> None:
        """Wait until all that was written has arrived, or the link is lost."""

    def hold_input(self, held: bool) -> None:
        """Have input wait at the far end, or come again."""

    def close(self, status: int) -> None:
        """End the link once all that was written has arrived."""

    def abort(self) -> None: ...
