"""A page's requests to start and stop its notifications, and the words of its bar."""

from aiohttp import web

from forty_tui.club.database import Database
from forty_tui.club.members import subscriptions
from forty_tui.server.web.entrance import Entrance
from forty_tui.server.web.push import own_keys, subscription_from
from forty_tui.server.web.request import words_for
from forty_tui.words.translator import Words

PATH = "/notifications"


class Subscribing:
    def __init__(self, database: Database, entrance: Entrance) -> None:
        self._run, self._entrance = database.run, entrance

    def routes(self) -> list[web.RouteDef]:
        return [web.get(PATH, self._tell), web.put(PATH, self._start), web.delete(PATH, self._stop)]

    async def _tell(self, request: web.Request) -> web.Response:
        await self._member(request)
        endpoint = await self._run(
            subscriptions.endpoint_of, await self._entrance.credential(request)
        )
        keys = await self._run(own_keys)
        return web.json_response({"key": keys.for_browsers, "endpoint": endpoint})

    async def _start(self, request: web.Request) -> web.Response:
        member = await self._member(request)
        try:
            asked = subscription_from(await request.json(), words_for(request).language)
        except (ValueError, LookupError, RecursionError, OSError, web.RequestPayloadError):
            raise web.HTTPBadRequest from None
        await self._run(subscriptions.add, member, await self._entrance.credential(request), asked)
        return web.Response(status=204)

    async def _stop(self, request: web.Request) -> web.Response:
        await self._member(request)
        await self._run(subscriptions.remove, await self._entrance.credential(request))
        return web.Response(status=204)

    async def _member(self, request: web.Request) -> str:
        if not (member := await self._entrance.member(request)):
            raise web.HTTPForbidden
        return member


def bar_texts(words: Words) -> dict[str, str]:
    """For the page's bar. Only the page can tell which of them is true of its browser."""
    say = words.say
    return {
        "off": say("Get a notification when a game waits on you?"),
        "on": say("Notifications are on in this browser."),
        "insecure": say("Notifications need HTTPS. Ask the club's host for an https address."),
        "install": say(
            "For notifications on an iPhone or iPad, first tap Share, then Add to Home Screen, "
            "and open the club from there."
        ),
        "unable": say("This browser cannot show notifications."),
        "blocked": say("This browser blocks the club's notifications. Allow them in its settings."),
        "failed": say("That did not work. Try again, or use another browser."),
        "start": say("Turn on"),
        "stop": say("Turn off"),
        "close": say("Close"),
    }
