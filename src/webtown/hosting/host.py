"""Route each request to the world that it belongs to."""

import re
import secrets
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from webtown.hosting import town_pages
from webtown.hosting.remote import RemoteWorld
from webtown.kit.application import Application
from webtown.kit.events import Event
from webtown.kit.world import World

KEY_HEADER = "X-Webtown-Key"
INBOX = "inbox.localhost"

AnyWorld = World | RemoteWorld
Worlds = Mapping[Application, AnyWorld]
# Told the method and the URL of each request that a world has answered.
OnRequest = Callable[[str, str], Awaitable[None]]


def keyed(hostname: str, key: str) -> str:
    """The host name that leads a browser with no proxy of ours to one key's worlds."""
    return hostname.replace(".", f".{key}.", 1)


async def events_of(world: AnyWorld, skip: int) -> list[Event]:
    return world.events(skip) if isinstance(world, World) else await world.events(skip)


class Host:
    """An ASGI application.

    A request's key says whose worlds it may reach, and its host name which of them. The
    browser's proxy adds the key, so every episode sees the same URLs; any other browser has it
    in the host name. Requests without a key reach `public`, which `webtown serve` uses.
    """

    def __init__(self, public: Worlds | None = None) -> None:
        self._worlds: dict[str, Worlds] = {"": public} if public else {}
        self._watchers: dict[str, OnRequest | None] = {}

    @contextmanager
    def admit(self, worlds: Worlds, on_request: OnRequest | None = None) -> Iterator[str]:
        """Serve these worlds to whoever has the key that this yields."""
        key = secrets.token_hex(16)
        self._worlds[key], self._watchers[key] = worlds, on_request
        try:
            yield key
        finally:
            del self._worlds[key], self._watchers[key]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        hostname, key = request.headers.get("Host", "").partition(":")[0].lower(), ""
        if found := re.fullmatch(r"([^.]+)\.([0-9a-f]{32})\.localhost", hostname):
            hostname, key = f"{found[1]}.localhost", found[2]
        key = request.headers.get(KEY_HEADER, key)
        if (worlds := self._worlds.get(key)) is None:
            return await Response("No such world.", 404)(scope, receive, send)
        for application, world in worlds.items():
            if isinstance(world, RemoteWorld) and hostname in (application.hostname, INBOX):
                await world.serve(hostname, scope, receive, send)
            elif isinstance(world, World) and hostname == application.hostname:
                await application.serve(world, scope, receive, send)
            else:
                continue
            if on_request := self._watchers.get(key):
                await on_request(request.method, str(request.url.replace(netloc=hostname)))
            return None
        if hostname == INBOX:
            page = town_pages.inbox(each for each in worlds.values() if isinstance(each, World))
        else:
            page = town_pages.directory(
                [*(app.hostname for app in worlds), INBOX], request.url.port
            )
        return await page(scope, receive, send)
