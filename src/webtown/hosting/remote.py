"""Worlds on the `webtown host` that `WEBTOWN_URL` names."""

import asyncio
import os
import re
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from webtown.base.errors import UserError
from webtown.base.variant import Variant
from webtown.base.versions import version_differences
from webtown.kit.web.application import Application
from webtown.kit.world.events import Event

WORLD_HEADER = "X-Webtown-World"
_PATIENCE_SECONDS = 600  # with a quota that others are using up
_IDLE_SECONDS = 3600
_NOT_FORWARDED = {
    b"host",
    b"connection",
    b"keep-alive",
    b"transfer-encoding",
    b"content-length",
    b"content-encoding",
    b"accept-encoding",
    b"x-webtown-key",
    b"date",
    b"server",
}


class HostError(Exception):
    """The remote host failed, or has lost the world. Never an agent's fault."""


class RemoteWorld:
    def __init__(self, host: "RemoteHost", made: dict[str, Any], variant: Variant) -> None:
        self.variant = variant
        self.size = "full"
        self.site_error: str | None = None
        self._host = host
        self._id = made["id"]
        self._token = made["token"]
        self._versions = made.get("versions", {"sites": {}})  # the first release sent none
        self._failure: str | None = None

    def require_versions(self, ours: dict[str, Any]) -> None:
        if changes := version_differences(ours, self._versions):
            cause = f"Between this webtown and {self._host.url}, {'; '.join(changes)}."
            raise UserError(cause, "Install the same webtown on both.", wrong_call=False)

    async def events(self, skip: int) -> list[Event]:
        """Raises if a page could not be fetched, since the agent then saw what it should not."""
        if self._failure:
            raise HostError(self._failure)
        listed = await self._host.call("GET", f"/worlds/{self._id}/events?skip={skip}")
        return [Event(**each) for each in listed]

    async def serve(self, hostname: str, scope: Scope, receive: Receive, send: Send) -> None:
        headers = [(name, value) for name, value in scope["headers"] if name not in _NOT_FORWARDED]
        headers.append(
            (WORLD_HEADER.encode(), f"{hostname.partition('.')[0]}-{self._token}".encode())
        )
        query = b"?" + scope["query_string"] if scope["query_string"] else b""
        try:
            url = self._host.client.base_url.copy_with(raw_path=scope["raw_path"] + query)
            body = await Request(scope, receive).body()
            reply = await self._host.client.request(
                scope["method"], url, headers=headers, content=body
            )
        except (ClientDisconnect, httpx.InvalidURL):
            return await Response("That request cannot be sent.", 400)(scope, receive, send)
        except httpx.HTTPError as error:
            self._failure = f"{self._host.url} did not give a page: {error!r}"
            return await Response("The host does not answer.", 502)(scope, receive, send)
        if reply.status_code in (502, 503, 504):  # no site says these, but a reverse proxy does
            self._failure = f"{self._host.url} answered {reply.status_code} for a page"
        response = Response(reply.content, reply.status_code)
        response.raw_headers += [
            (k.lower(), v) for k, v in reply.headers.raw if k.lower() not in _NOT_FORWARDED
        ]
        return await response(scope, receive, send)


class RemoteHost:
    def __init__(self, url: str, key: str, client: httpx.AsyncClient) -> None:
        self.url = url
        self.client = client
        self._authorization = {"Authorization": f"Bearer {key}"}

    @asynccontextmanager
    async def world(
        self, application: Application, variant: Variant, salt: str = "", setup: str = ""
    ) -> AsyncIterator[RemoteWorld]:
        wanted = {"site": application.name, "variant": variant.seed, "idle_seconds": _IDLE_SECONDS}
        made = await self.call("POST", "/worlds", wanted | {"salt": salt, "setup": setup})
        try:
            yield RemoteWorld(self, made, variant)
        finally:
            with suppress(HostError, UserError, TimeoutError):  # it will expire
                await asyncio.wait_for(self.call("DELETE", f"/worlds/{made['id']}"), 10)

    async def call(self, method: str, path: str, body: object = None) -> Any:
        """Waits while the key is over its quota or rate."""
        waited = 0
        while True:
            try:
                reply = await self.client.request(
                    method, f"/v1{path}", json=body, headers=self._authorization
                )
            except httpx.HTTPError as error:
                raise HostError(f"{self.url} does not answer: {error!r}") from None
            if reply.status_code != 429 or waited >= _PATIENCE_SECONDS:
                return self._content_of(reply, is_new=method == "POST")
            if not waited and method == "POST":
                warnings.warn(
                    f"Waiting for {self.url}, where a limit of the key is reached.", stacklevel=1
                )
            asked = reply.headers.get("Retry-After", "")
            waited += (seconds := min(60, max(1, int(asked))) if asked.isdecimal() else 1)
            await asyncio.sleep(seconds)

    def _content_of(self, reply: httpx.Response, *, is_new: bool) -> Any:
        try:
            content = reply.json() if reply.status_code != 204 else None
            said = "" if reply.is_success else f"{self.url} says: {content['detail']}"  # type: ignore[index]
        except (ValueError, KeyError, TypeError):
            raise HostError(
                f"{self.url} answered {reply.status_code}, not as a webtown host"
            ) from None
        if reply.status_code == 401:
            raise UserError(said, "Check WEBTOWN_API_KEY.", wrong_call=False)
        if is_new and reply.is_client_error:
            raise UserError(said, wrong_call=False)
        if said:
            raise HostError(said)
        return content


@asynccontextmanager
async def remote_host() -> AsyncIterator[RemoteHost | None]:
    """None unless `WEBTOWN_URL` is set."""
    if not (url := os.environ.get("WEBTOWN_URL", "").strip().rstrip("/")):
        yield None
        return
    key = os.environ.get("WEBTOWN_API_KEY", "").strip() or "none"
    found = re.fullmatch(r"https?://(?:[\w.-]+|\[[0-9a-fA-F:]+\])(?::([0-9]{1,5}))?", url, re.ASCII)
    if not found or int(found[1] or 0) >= 1 << 16 or not re.fullmatch(r"[!-~]+", key):
        fix = "Set them to http(s)://HOST[:PORT], and to what `webtown keys create` printed."
        raise UserError("WEBTOWN_URL or WEBTOWN_API_KEY is malformed.", fix)
    # The browsers have the cookies. A jar here would carry them from one world to another.
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=2)
    async with httpx.AsyncClient(
        base_url=url, cookies=no_cookies, timeout=60, limits=limits
    ) as client:
        host = RemoteHost(url, key, client)
        try:
            await host.call("GET", "/worlds")
        except HostError as error:
            raise UserError(
                f"{error}.", "Check WEBTOWN_URL, or unset it.", wrong_call=False
            ) from None
        yield host
