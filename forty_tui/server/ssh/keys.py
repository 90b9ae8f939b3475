"""The server's own key, and the keys that it admits."""

import logging
import time
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import asyncssh

from forty_tui.errors import FortyError, SetupError, translatable
from forty_tui.storage.files import reading, write_atomically, writing

log = logging.getLogger(__name__)

SAVING_SECONDS = 1.5
"""How long a key still counts after it is missed, since an editor may empty the file to save it."""


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start. A damaged one is never replaced: players' clients know it."""
    if not path.exists():
        with writing(path):
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_atomically(path, key.export_private_key().decode())
    with reading(path):
        try:
            return asyncssh.read_private_key(path)
        except ValueError:
            raise SetupError(
                translatable("It is not a private key without a passphrase.")
            ) from None


class KeyFile:
    """The fingerprints in a file of public keys. A bad line is never skipped.

    It misses a key only when it is asked about the keys, so it must be asked regularly.
    """

    def __init__(self, path: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._path, self._clock = path, clock
        self._missed_at: dict[str, float] = {}
        self._as_read = self._stamp()
        self._keys = _read_keys(path)
        if not self._keys:
            with reading(path):
                raise SetupError(translatable("It holds no keys."))

    def __contains__(self, fingerprint: object) -> bool:
        return fingerprint in self._current()

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._current()))

    def __len__(self) -> int:
        return len(self._current())

    def _current(self) -> Collection[str]:
        if (stamp := self._stamp()) != self._as_read:
            self._as_read = stamp
            self._read_again()
        for key, missed in list(self._missed_at.items()):
            if self._clock() - missed >= SAVING_SECONDS:
                del self._missed_at[key]
                self._keys.remove(key)
        return self._keys

    def _read_again(self) -> None:
        try:
            listed = _read_keys(self._path)
            log.info("The key file has changed, and holds %d keys", len(listed))
        except FortyError as error:
            listed = self._keys
            log.error("The keys stay as they were. %s", error)
        now = self._clock()
        self._missed_at = {key: self._missed_at.get(key, now) for key in self._keys - listed}
        self._keys |= listed

    def _stamp(self) -> tuple[int, ...]:
        try:
            stat = self._path.stat()
        except OSError:
            return ()
        return stat.st_ino, stat.st_ctime_ns, stat.st_size


def _read_keys(path: Path) -> set[str]:
    with reading(path):
        text = path.read_text(encoding="utf-8", errors="replace")
        if "\0" in text:
            raise SetupError(translatable("It is not plain text. Save it as UTF-8."))
        # Files that were joined may each have brought a byte-order mark.
        lines = enumerate((line.strip("\ufeff \t") for line in text.split("\n")), 1)
        return {_fingerprint(n, line) for n, line in lines if line and line[:1] != "#"}


def _fingerprint(number: int, line: str) -> str:
    try:
        return asyncssh.import_public_key(line.encode()).get_fingerprint()
    except ValueError:
        raise SetupError(
            translatable(
                "Line {line} is not a public key. Options before a key are not supported."
            ),
            line=number,
        ) from None
