"""Who is logging in: the holder of a key, or a guest."""

from collections.abc import Container

import asyncssh


class Identity(asyncssh.SSHServer):
    """asyncssh asks about a key before it checks the signature, so an offer proves nothing.

    Both ways in pass through a method here just before they succeed, and a new request cancels
    the one before it. These methods must not await: then the last call is the one that succeeded.
    """

    def __init__(self, authorized: Container[str] | None) -> None:
        self._authorized = authorized
        self._offered: str | None = None
        self.key: str | None = None
        """The fingerprint of the key that was proved."""

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._offered = key.get_fingerprint()
        return self._authorized is None or self._offered in self._authorized

    def kbdint_auth_supported(self) -> bool:
        return self._authorized is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients try this after their keys. It lets a guest in with no prompt."""
        self._offered = None
        return True

    def auth_completed(self) -> None:
        self.key = self._offered
