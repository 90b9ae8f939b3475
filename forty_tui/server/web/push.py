"""Web push: one encrypted message, posted to the service of a browser's maker."""

import asyncio
import json
import logging
import re
from base64 import urlsafe_b64decode
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID
from yarl import URL

from forty_tui.club.database import Db
from forty_tui.club.members.subscriptions import Subscription
from forty_tui.storage.text import Language

log = logging.getLogger(__name__)

AT_ONCE = 8
_SERVICES = (
    r"fcm\.googleapis\.com",
    r"jmt17\.google\.com",
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]{1,63}\.push\.apple\.com",
    r"[a-z0-9-]{1,63}\.notify\.windows\.com",
)
# The whole text is matched, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(rf"https://({'|'.join(_SERVICES)})/[A-Za-z0-9_.~%:/?&=+-]{{1,2000}}")
_PUBLIC_KEY = re.compile("[A-Za-z0-9_-]{87}=?")
_SECRET = re.compile("[A-Za-z0-9_-]{22}(==)?")

Outcome = Literal["sent", "gone", "failed"]


class Keys(NamedTuple):
    private: bytes
    public: bytes
    for_browsers: str


def own_keys(db: Db) -> Keys:
    """They are made when they are first wanted."""
    if not (row := db.execute("SELECT * FROM push_keys").fetchone()):
        db.execute("INSERT INTO push_keys VALUES (?, ?, ?)", row := VAPID.generate_keys())
    return Keys(*row)


def is_push_service(endpoint: str) -> bool:
    return bool(_ENDPOINT.fullmatch(endpoint))


def subscription_from(sent: object, language: Language) -> Subscription:
    """Raises ValueError unless it is what a browser's PushManager gives."""
    match sent:
        case {"endpoint": str(endpoint), "keys": {"p256dh": str(key), "auth": str(secret)}} if (
            is_push_service(endpoint) and _PUBLIC_KEY.fullmatch(key) and _SECRET.fullmatch(secret)
        ):
            point = urlsafe_b64decode(f"{key}=")
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            return Subscription(endpoint, key, secret, language)
    raise ValueError


class Courier:
    """`host` is the club's name on the web. `route` says where an endpoint is to be reached."""

    def __init__(
        self, host: str, patience: float, route: Callable[[URL], URL] = lambda url: url
    ) -> None:
        # A contact is required, and Apple refuses one whose domain is not real.
        self._contact, self._patience, self._route = f"forty@{host}", patience, route
        self._http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        self._room = asyncio.Semaphore(AT_ONCE)

    async def send(
        self, keys: Keys, to: Subscription, message: Mapping[str, str], seconds: int
    ) -> Outcome:
        """The service keeps it for so many seconds, if the browser is out of reach."""
        if not is_push_service(to.endpoint):
            return "gone"
        url = URL(to.endpoint, encoded=True)
        try:
            async with self._room, asyncio.timeout(self._patience):
                body, headers = await asyncio.to_thread(self._seal, keys, to, message, seconds)
                async with self._http.post(
                    self._route(url), data=body, headers=headers, allow_redirects=False
                ) as answer:
                    status = answer.status
        except (aiohttp.ClientError, OSError) as error:
            # Its message may quote the endpoint, which is a secret.
            log.warning("A notification through %s failed: %s", url.host, type(error).__name__)
            return "failed"
        if status in (404, 410):
            return "gone"
        if status not in range(200, 300):
            log.warning("A notification through %s was refused: %d", url.host, status)
            return "failed"
        return "sent"

    async def close(self) -> None:
        await self._http.close()

    def _seal(
        self, keys: Keys, to: Subscription, message: Mapping[str, str], seconds: int
    ) -> tuple[bytes, dict[str, str]]:
        browser = WebPushSubscription.model_validate(
            {"endpoint": to.endpoint, "keys": {"p256dh": to.public_key, "auth": to.secret}}
        )
        sender = WebPush(keys.private, keys.public, self._contact, ttl=seconds)
        sealed = sender.get(json.dumps(message, ensure_ascii=False), browser)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        # At any less urgency, a sleeping phone may not be woken.
        return sealed.encrypted, headers | {"urgency": "high"}
