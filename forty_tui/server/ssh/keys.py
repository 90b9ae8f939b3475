"""The server's own key, and the keys that it admits."""

from pathlib import Path

import asyncssh

from forty_tui.errors import SetupError, later
from forty_tui.storage.files import reading, write_atomically, writing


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
            raise SetupError(later("It is not a private key without a passphrase.")) from None


def authorized_keys(path: Path) -> frozenset[str]:
    """The fingerprints in a file of public keys. A bad line is an error, and is never skipped."""
    with reading(path):
        text = path.read_text(encoding="utf-8", errors="replace")
        if "\0" in text:
            raise SetupError(later("It is not plain text. Save it as UTF-8."))
        # Files that were joined may each have brought a byte-order mark.
        lines = enumerate((line.strip("\ufeff \t") for line in text.split("\n")), 1)
        keys = frozenset(_fingerprint(n, line) for n, line in lines if line and line[:1] != "#")
        if not keys:
            raise SetupError(later("It holds no keys."))
        return keys


def _fingerprint(number: int, line: str) -> str:
    try:
        return asyncssh.import_public_key(line.encode()).get_fingerprint()
    except ValueError:
        raise SetupError(
            later("Line {line} is not a public key. Options before a key are not supported."),
            line=number,
        ) from None
