"""Route each request to the world that it belongs to."""

import re
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from webtown.hosting import town_pages
from webtown.hosting.conditions import Conditions
from webtown.hosting.remote import RemoteWorld
from webtown.kit.web.application import Application
from webtown.kit.world.events import Event
from webtown.kit.world.world import World

KEY_HEADER = "X-Webtown-Key"
INBOX = "inbox.localhost"

AnyWorld = World | RemoteWorld
Worlds = Mapping[Application, AnyWorld]


class SiteError(Exception):
    """A site answered with a 500, which is its own bug whatever the request was."""


@dataclass(frozen=True)
class Served:
    """A request that a world has answered."""

    method: str
    url: str
    status: int
    is_page: bool  # as against a picture, a style sheet, or data for a script


OnRequest = Callable[[Served], Awaitable[None]]


def keyed(hostname: str, key: str) -> str:
    """The host name that leads a browser with no proxy of ours to one key's worlds."""
    return hostname.replace(".", f".{key}.", 1)


def hostnames_of(applications: Iterable[Application]) -> list[str]:
    """All that a visitor of these may reach."""
    return [*(name for each in applications for name in each.hostnames), INBOX]


async def events_of(world: AnyWorld, skip: int) -> list[Event]:
    """Raises if its site has failed, since the agent then saw what it should not."""
    if world.site_error:
        raise SiteError(world.site_error)
    return world.events(skip) if isinstance(world, World) else await world.events(skip)


@dataclass(frozen=True)
class _Guest:
    worlds: Worlds
    on_request: OnRequest | None
    conditions: Conditions | None


class Host:
    """An ASGI application.

    A request's key says whose worlds it may reach, and its host name which of them. The
    browser's proxy adds the key, so every episode sees the same URLs; any other browser has it
    in the host name. Requests without a key reach `public`, which `webtown serve` uses.
    """

    def __init__(self, public: Worlds | None = None, conditions: Conditions | None = None) -> None:
        self._guests = {"": _Guest(public, None, conditions)} if public else {}

    @contextmanager
    def admit(
        self,
        worlds: Worlds,
        on_request: OnRequest | None = None,
        conditions: Conditions | None = None,
    ) -> Iterator[str]:
        """Serve these worlds to whoever has the key that this yields."""
        key = secrets.token_hex(16)
        self._guests[key] = _Guest(worlds, on_request, conditions)
        try:
            yield key
        finally:
            del self._guests[key]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        hostname, key = request.headers.get("Host", "").partition(":")[0].lower(), ""
        if found := re.fullmatch(r"([^.]+)\.([0-9a-f]{32})\.localhost", hostname):
            hostname, key = f"{found[1]}.localhost", found[2]
        key = request.headers.get(KEY_HEADER, key)
        if (guest := self._guests.get(key)) is None:
            return await Response("No such world.", 404)(scope, receive, send)
        if (site := _site_at(hostname, guest.worlds)) is None:
            return await _town_page(hostname, request, guest.worlds)(scope, receive, send)
        if guest.conditions and hostname != INBOX:
            site = partial(guest.conditions.serve, site)
        served = await serve_from(
            site, [*guest.worlds.values()], hostname, Request(scope, receive), send
        )
        if guest.on_request:
            await guest.on_request(served)
        return None


async def serve_from(
    site: ASGIApp, worlds: list[AnyWorld], hostname: str, request: Request, send: Send
) -> Served:
    """If the site fails, `events_of` raises for these worlds from then on."""
    status, is_html, cause = 0, False, ""

    async def send_and_note(message: Message) -> None:
        nonlocal status, is_html
        if message["type"] == "http.response.start":
            status = message["status"]
            is_html = "html" in Headers(raw=message.get("headers", [])).get("content-type", "")
        await send(message)

    try:
        await site(request.scope, request.receive, send_and_note)
    except ClientDisconnect:  # the browser has left the page, and the site is not at fault
        status = 0
    except Exception as error:
        status, cause = 500, f": {error!r:.200}"
        raise
    finally:
        if status == 500:
            where = f"{request.method} {request.scope['path']!r:.200}"
            for world in worlds:
                world.site_error = world.site_error or f"{hostname} answered 500 to {where}{cause}"
    is_page = (is_html or 300 <= status < 304) and not _is_from_a_page(request.headers)
    url = request.url.replace(scheme="http", netloc=hostname)
    return Served(request.method, str(url), status, is_page)


def _is_from_a_page(headers: Headers) -> bool:
    if destination := headers.get("Sec-Fetch-Dest"):  # sent only over HTTPS and to localhost
        return destination != "document"
    return "Referer" in headers and "text/html" not in headers.get("Accept", "")


def _site_at(hostname: str, worlds: Worlds) -> ASGIApp | None:
    for application, world in worlds.items():
        if isinstance(world, RemoteWorld) and hostname in (*application.hostnames, INBOX):
            return partial(world.serve, hostname)
        if isinstance(world, World) and hostname in application.hostnames:
            return partial(application.serve, world)
    return None


def _town_page(hostname: str, request: Request, worlds: Worlds) -> Response:
    if hostname == INBOX:
        return town_pages.inbox(each for each in worlds.values() if isinstance(each, World))
    return town_pages.directory(hostnames_of(worlds), request.url.port)
