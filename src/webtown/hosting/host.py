"""Route each request to the world that it belongs to."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from webtown.hosting import town_pages
from webtown.kit.application import Application
from webtown.kit.world import World

KEY_HEADER = "X-Webtown-Key"
INBOX = "inbox.localhost"

Worlds = Mapping[Application, World]


class Host:
    """An ASGI application.

    A request's key says whose worlds it may reach, and its host name which of them. The
    browser's proxy adds the key, so every episode sees the same URLs. Requests without a
    key reach `public`, which `webtown serve` uses.
    """

    def __init__(self, public: Worlds | None = None) -> None:
        self._worlds: dict[str, Worlds] = {"": public} if public else {}

    @contextmanager
    def admit(self, worlds: Worlds) -> Iterator[str]:
        """Serve these worlds to whoever has the key that this yields."""
        key = secrets.token_urlsafe(16)
        self._worlds[key] = worlds
        try:
            yield key
        finally:
            del self._worlds[key]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        worlds = self._worlds.get(request.headers.get(KEY_HEADER, ""))
        if worlds is None:
            return await Response("No such world.", 404)(scope, receive, send)
        hostname = request.headers.get("Host", "").partition(":")[0].lower()
        for application, world in worlds.items():
            if hostname == application.hostname:
                return await application.serve(world, scope, receive, send)
        if hostname == INBOX:
            page = town_pages.inbox(worlds.values())
        else:
            page = town_pages.directory(
                [*(app.hostname for app in worlds), INBOX], request.url.port
            )
        return await page(scope, receive, send)
