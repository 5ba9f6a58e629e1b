"""The three ways in which a browser reaches a hosted world, and the URLs that lead to them."""

import re
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import Message, Receive, Scope, Send

from webtown.hosting import town_pages
from webtown.hosting.host import INBOX, hostnames_of, serve_from
from webtown.hosting.remote import WORLD_HEADER
from webtown.service.file_pages import FilePages
from webtown.service.leases import Lease, Leases

COOKIE = "webtown_world"
_INBOX = INBOX.partition(".")[0]
_NAME = r"(?P<name>[a-z0-9_-]+)-(?P<token>[0-9a-f]{32})"
_FILES = re.compile(r"/w/(?P<token>[0-9a-f]{32})/files/(?P<name>[^/]*)")
# On the host's own name, these are never a world's.
_API = re.compile(r"/(v1/.*|healthz|metrics|openapi\.json)")


@dataclass(frozen=True)
class Front:
    """A world is named `SITE-TOKEN`: in a header, in the host name, or in a cookie."""

    leases: Leases
    public_url: str
    domain: str | None  # under which any name leads here
    _file_pages: FilePages = field(default_factory=FilePages)

    def url_of(self, lease: Lease, *, inbox: bool = False, site: str = "") -> str:
        name = f"{_INBOX if inbox else site or lease.site.name}-{lease.token}"
        public = urlsplit(self.public_url)
        if self.domain is None:
            return f"{self.public_url}/w/{name}/"
        return f"{public.scheme}://{name}.{self.domain}{f':{public.port}' if public.port else ''}/"

    def files_url_of(self, lease: Lease) -> str:
        return f"{self.public_url}/w/{lease.token}/files/"

    def with_its_urls(self, text: str, lease: Lease) -> str:
        """In place of those by which webtown's own browser knows the world's sites."""
        for hostname in hostnames_of([lease.site.application]):
            own = self.url_of(lease, site=hostname.partition(".")[0])
            text = text.replace(f"http://{hostname}/", own)
        return text

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> bool:
        """False if the request is for no world. Raises HTTPException if its world has gone."""
        request, path = Request(scope), scope["path"]
        label, _, domain = request.headers.get("Host", "").partition(":")[0].lower().partition(".")
        if found := _FILES.fullmatch(path):
            lease = self.leases.with_token(found["token"])
            lease.requests += 1
            response = await self._file_pages.answer(request, lease.files, found["name"])
            await response(scope, receive, send)
            return True
        if named := request.headers.get(WORLD_HEADER):
            # From webtown's own browser, which knows the site by its usual name.
            scope = _sent_to(named.rpartition("-")[0], scope)
        elif domain == self.domain and re.fullmatch(_NAME, label):
            named = label
        elif path.startswith(f"/w/{_INBOX}-"):
            named = path.removeprefix("/w/").rstrip("/.")
        elif path.startswith("/w/"):
            await self._enter(path.removeprefix("/w/").rstrip("/."))(scope, receive, send)
            return True
        elif _API.fullmatch(path) or not (named := request.cookies.get(COOKIE)):
            return False
        else:
            send = _varying_by_cookie(send)
        name, lease = self._find(named)
        lease.requests += 1
        if name == _INBOX:
            await town_pages.inbox([lease.world])(scope, receive, send)
            return True
        episode = lease.episode
        if name != lease.site.name:
            scope = _sent_to(name, scope)
        site, hostname = partial(lease.site.application.serve, lease.world), f"{name}.localhost"
        served = await serve_from(site, [lease.world], hostname, Request(scope, receive), send)
        if episode:
            await episode.on_request(served)
        return True

    def _find(self, named: str) -> tuple[str, Lease]:
        found = re.fullmatch(_NAME, named)
        lease = self.leases.with_token(found["token"] if found else "")
        if not found or f"{found['name']}.localhost" not in hostnames_of([lease.site.application]):
            raise HTTPException(404, "That world has no such site.")
        return found["name"], lease

    def _enter(self, named: str) -> RedirectResponse:
        """The sites' paths start at the root, so on one host name a cookie names the world."""
        self._find(named)
        response = RedirectResponse("/", 303, {"Cache-Control": "no-store"})
        response.set_cookie(
            COOKIE, named, httponly=True, secure=self.public_url.startswith("https")
        )
        return response


def _sent_to(site: str, scope: Scope) -> Scope:
    others = [header for header in scope["headers"] if header[0] != b"host"]
    return {**scope, "headers": [(b"host", f"{site}.localhost".encode()), *others]}


def _varying_by_cookie(send: Send) -> Send:
    """So that no cache shows one world's picture in another."""

    async def send_with_vary(message: Message) -> None:
        if message["type"] == "http.response.start":
            message = {**message, "headers": [*message["headers"], (b"vary", b"Cookie")]}
        await send(message)

    return send_with_vary
