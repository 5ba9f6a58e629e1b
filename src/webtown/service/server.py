"""Put the API and the worlds on one port, and keep them until the host is stopped."""

import asyncio
import re
import time
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import Message, Receive, Scope, Send

from webtown.base.errors import UserError
from webtown.base.variant import Variant
from webtown.catalog.registry import all_sites
from webtown.hosting.server import LOOPBACK, serving
from webtown.kit.web.pages import MAX_FORM_BYTES
from webtown.service.api import Service, make_api
from webtown.service.front import Front
from webtown.service.gate import Gate, is_loopback
from webtown.service.keys import KeyFile
from webtown.service.leases import Leases
from webtown.service.watch import PAGE, Watch

_SWEEP_SECONDS = 1


@dataclass(frozen=True)
class HostSettings:
    address: str = LOOPBACK
    port: int = 0
    keys: Path | None = None
    public_url: str | None = None
    world_domain: str | None = None
    variants: tuple[int, ...] = (0,)
    max_worlds: int = 2000


class _Doorman:
    """Limits each request's body, gives it to its world or the API, and logs it."""

    service: Service

    def open(self, service: Service) -> None:
        self.service, self._api = service, make_api(service)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status, route = time.monotonic(), 0, PAGE
        scope["state"] = {}

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            if not (whole := await _whole_body(scope, receive)):
                return
            if not await self.service.front.serve(scope, whole, send_and_note):
                route = "unknown"
                await self._api(scope, whole, send_and_note)
        except HTTPException as error:
            refusal = JSONResponse({"detail": error.detail}, error.status_code, error.headers)
            await refusal(scope, receive, send_and_note)
        except Exception:
            self.service.watch.log("error", traceback=traceback.format_exc())
            if not status:
                await JSONResponse({"detail": "The host failed."}, 500)(
                    scope, receive, send_and_note
                )
        route = getattr(scope.get("route"), "name", route)
        self.service.watch.request(
            route, status, time.monotonic() - started, scope["state"].get("key")
        )


async def _whole_body(scope: Scope, receive: Receive) -> Receive | None:
    """None if the client has left."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    body, more = bytearray(), True
    while more and max(declared, len(body)) <= MAX_FORM_BYTES:
        if (message := await receive())["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        more = message.get("more_body", False)
    if more or len(body) > MAX_FORM_BYTES:
        raise HTTPException(413, f"A body may have {MAX_FORM_BYTES} bytes at most.")
    waiting = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return waiting.pop() if waiting else await receive()

    return receive_again


def _check(settings: HostSettings, gate: Gate) -> None:
    if (settings.public_url or not is_loopback(settings.address)) and not gate.keys.read():
        cause = f"Others could reach this host, and {gate.keys.path} holds no key."
        raise UserError(cause, "Make one with `webtown keys create NAME`.")
    if settings.public_url and not re.fullmatch(r"https?://[\w.\[\]:-]+/?", settings.public_url):
        fix = (
            "Write it as https://HOST or http://HOST:PORT; the sites need the root of a host name."
        )
        raise UserError(f"--public-url cannot be {settings.public_url!r}.", fix)
    if not settings.public_url and settings.address in ("0.0.0.0", "::"):
        raise UserError("The worlds' URLs need the host's name.", "Pass it as --public-url.")
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", settings.world_domain or "none"):
        fix = "Write a name such as worlds.example.com, with no star."
        raise UserError(f"--world-domain cannot be {settings.world_domain!r}.", fix)


@asynccontextmanager
async def hosting(settings: HostSettings, write: Callable[[str], None]) -> AsyncIterator[str]:
    """Yields the host's URL. `write` gets the lines of its log."""
    gate, doorman = Gate(KeyFile(settings.keys)), _Doorman()
    _check(settings, gate)
    leases = Leases(settings.max_worlds, gate.is_valid)
    watch = Watch(leases, write)
    for site in all_sites():  # now, so that no client waits for a variant's data
        for seed in settings.variants:
            site.application.new_world(Variant(seed)).close()
    async with serving(doorman, settings.port, settings.address) as port:
        address = f"[{settings.address}]" if ":" in settings.address else settings.address
        url = (settings.public_url or f"http://{address}:{port}").rstrip("/")
        is_local = is_loopback(urlsplit(url).hostname or "") and not settings.public_url
        front = Front(leases, url, settings.world_domain or ("localhost" if is_local else None))
        doorman.open(Service(gate, leases, front, watch, settings.variants))
        watch.log("listening", url=url, port=port, keys=gate.has_keys)
        sweeping = asyncio.create_task(_sweep(leases, watch))
        try:
            yield url
        finally:
            sweeping.cancel()
            watch.log("stopping", worlds=len(leases))


async def _sweep(leases: Leases, watch: Watch) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        try:
            for lease in leases.sweep():
                watch.world("expired", lease)
        except UserError as error:  # the file of keys is damaged, and may yet be mended
            watch.log("error", cause=str(error))
