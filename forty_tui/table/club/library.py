"""A member's saved games, some of which are other people's too."""

from pathlib import Path

from forty_tui.errors import OpenElsewhere, later
from forty_tui.storage.claim import Claim
from forty_tui.table.club.archive import Archive
from forty_tui.table.library import Library
from forty_tui.table.player import Player


class ClubLibrary(Library):
    def __init__(self, player: Player, archive: Archive) -> None:
        super().__init__(player)
        self._archive = archive

    def delete(self, path: Path) -> None:
        if self._is_shared_entry(path):
            with self._claimed(path):
                self._archive.unshare(path)
        else:
            super().delete(path)
            self.player.store.lock_for(path).unlink(missing_ok=True)
        self._archive.count_save(self.player.person, -1)

    def _claim(self, path: Path) -> Claim:
        if not self._is_shared_entry(path):
            return super()._claim(path)
        try:
            return self._archive.claim_shared(path)
        except OpenElsewhere:
            raise OpenElsewhere(later("Someone is at that table now. Try again later.")) from None

    def _is_shared_entry(self, path: Path) -> bool:
        return path.parent == self.player.store.saves and self._archive.is_shared(path)
