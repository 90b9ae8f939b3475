"""A player is the key that they proved they hold."""

import re

import asyncssh
import pytest

from tests.server.harness import new_key, serving


def without_private_half(key):
    """Offers this public key, and signs with another."""
    (pair,) = asyncssh.load_keypairs([new_key()])
    pair.public_data = key.public_data
    return pair


async def person(server, name, **options):
    client = await server.connect(name, **options)
    await client.wait_for("Play Forty")
    return re.findall(r"(\S+) joined", server.log)[-1]


async def test_the_key_counts_and_the_name_does_not(server):
    ana = await person(server, "ana")
    key = server.keys["ana"]
    assert ana.startswith("key-")
    assert await person(server, "other", key=key) == ana
    assert await person(server, "ana", key=new_key()) != ana
    assert (await person(server, "ana", guest=True)).startswith("guest-")

    borrowed = without_private_half(key)
    assert (await person(server, "ana", key=borrowed)).startswith("guest-")
    own = new_key()
    assert await person(server, "ana", client_keys=[borrowed, own]) == await person(
        server, "eve", key=own
    )
    with pytest.raises(asyncssh.PermissionDenied):
        await server.login("ana", key=borrowed, kbdint_auth=False)


async def test_overlapping_requests_do_not_lend_an_offered_key(server):
    """Asks about ana's key and for a guest's entry at once, in both orders."""
    ana = await person(server, "ana")
    offer = [b"\0", asyncssh.packet.String("ssh-ed25519")]
    offer.append(asyncssh.packet.String(server.keys["ana"].public_data))
    for offer_first in (True, False):

        class Overlapping(asyncssh.SSHClient):
            def connection_made(self, conn, offer_first=offer_first):
                send = conn.send_packet

                def send_both(kind, *parts, **options):
                    packets = [parts]
                    if kind == 50 and b"keyboard-interactive" in b"".join(parts):
                        head = map(asyncssh.packet.String, ("ana", "ssh-connection", "publickey"))
                        packets.insert(0 if offer_first else 1, (*head, *offer))
                    for packet in packets:
                        send(kind, *packet, **options)

                conn.send_packet = send_both

            def kbdint_auth_requested(self):
                return ""

        try:
            who = await person(
                server, "ana", guest=True, client_factory=Overlapping, login_timeout=1
            )
        except asyncssh.Error:
            continue
        assert who.startswith("guest-")
    assert server.log.count(f"{ana} joined") == 1


async def test_a_key_file_admits_its_keys_and_no_guests(tmp_path):
    key, listed = new_key(), tmp_path / "keys"
    listed.write_bytes(b"# The club\n\n" + key.export_public_key())
    async with serving(tmp_path / "home", f"--authorized-keys={listed}") as server:
        assert (await person(server, "ana", key=key)).startswith("key-")
        for stranger in ({}, {"guest": True}, {"key": without_private_half(key)}):
            with pytest.raises(asyncssh.PermissionDenied):
                await server.login("ana", **stranger)
