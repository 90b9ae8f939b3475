"""A push service on loopback, and the browsers' ends of its subscriptions."""

import asyncio
import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import asynccontextmanager

import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.harness import until

ORIGIN = "https://fcm.googleapis.com"


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Phone:
    """`answer` is the service's status, or None for it to hang."""

    def __init__(self, name):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._secret)}
        self.subscription = {"endpoint": f"{ORIGIN}/{name}", "keys": keys}
        self.answer, self.posts, self._read = 201, [], 0

    @property
    def messages(self):
        return [self._decrypt(body) for _, body in self.posts]

    async def next(self):
        await until(lambda: self.posts[self._read :])
        self._read += 1
        return self.messages[self._read - 1]

    def claims(self, server_key):
        """Those of the last post, which must be signed by the key that the browser was given."""
        token, key = self.posts[-1][0]["Authorization"].removeprefix("vapid t=").split(", k=")
        assert key == server_key
        return jwt.decode(token, point(urlsafe_b64decode(f"{key}=")), ["ES256"], audience=ORIGIN)

    def _decrypt(self, body):
        """As RFC 8291 says."""
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        info = b"WebPush: info\0" + self._public + sender
        material = HKDF(SHA256(), 32, self._secret, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).removesuffix(b"\2"))


class PushService:
    """A server that is changed by `pushes_go_to` posts here, whatever the endpoint."""

    def __init__(self):
        self.phones, self.address = {}, ""

    def phone(self):
        name = secrets.token_hex()
        return self.phones.setdefault(name, Phone(name))

    async def take(self, request):
        phone = self.phones[request.match_info["name"]]
        answer = phone.answer
        phone.posts.append((request.headers, await request.read()))
        if answer is None:
            await asyncio.Future()
        return web.Response(status=answer, headers={"Location": self.address + request.path})


@asynccontextmanager
async def push_service():
    service, app = PushService(), web.Application()
    app.router.add_post("/{name}", service.take)
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    service.address = f"http://127.0.0.1:{runner.addresses[0][1]}"
    yield service
    await runner.cleanup()
