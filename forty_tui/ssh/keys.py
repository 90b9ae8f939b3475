"""The server's own key, and the keys that it admits."""

from pathlib import Path

import asyncssh

from forty_tui.errors import SetupError, later
from forty_tui.storage.files import reading, write_whole, writing


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start. A damaged one is never replaced: players' clients know it."""
    if not path.exists():
        with writing(path):
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_whole(path, key.export_private_key().decode())
    with reading(path):
        try:
            return asyncssh.read_private_key(path)
        except ValueError:
            raise SetupError(later("It is not a private key without a passphrase.")) from None


def authorized_keys(path: Path) -> frozenset[str]:
    """The fingerprints in a file of public keys. A bad line is an error, and is never skipped."""
    with reading(path):
        lines = enumerate(map(bytes.strip, path.read_bytes().splitlines()), 1)
        keys = frozenset(_fingerprint(n, line) for n, line in lines if line and line[:1] != b"#")
        if not keys:
            raise SetupError(later("It holds no keys."))
        return keys


def _fingerprint(number: int, line: bytes) -> str:
    try:
        return asyncssh.import_public_key(line).get_fingerprint()
    except ValueError:
        raise SetupError(
            later("Line {line} is not a public key. Options before a key are not supported."),
            line=number,
        ) from None
