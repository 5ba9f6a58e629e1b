"""Hard conditions: what the real web does to a visitor, done to any site's pages by the dice.

They stand between the browser and the site, which knows nothing of them.
"""

import re
from collections.abc import Collection, Iterable
from functools import partial
from typing import Literal, cast, get_args
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from webtown.base.dice import Dice
from webtown.base.errors import unknown
from webtown.hosting.town_pages import fill
from webtown.kit.web.sessions import COOKIE, ON_SIGN_IN

Condition = Literal["slow", "flaky", "expiry", "popup"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

# What a visitor is shown, and an oracle knows each one by.
SAYS = {
    "loading": "Still loading",
    "failed": "This page is not available right now",
    "expired": "Your session has expired. Please sign in again.",
    "offer": "Stay in the loop",
    "declining": "No thanks",
}
_SLOW_PERCENT = 35


def conditions_named(names: Iterable[str]) -> list[Condition]:
    """Each name may be several with commas between them, or `all`."""
    listed = [names] if isinstance(names, str) else names
    wanted = {word.lower() for name in listed for word in re.findall(r"[^,;\s]+", name)}
    for word in sorted(wanted - {*CONDITIONS, "all"}):
        raise unknown("condition", word, CONDITIONS, f"They are {', '.join(CONDITIONS)} and all.")
    return [each for each in CONDITIONS if wanted & {each, "all"}]


class Conditions:
    """Those of one visit. A page is a document that the browser asks for, outside any frame."""

    def __init__(self, wanted: Collection[Condition], *key: object) -> None:
        self._wanted = wanted
        self._key = key
        self._pages = 0
        self._failing_page = self._dice("flaky").between(1, 3)
        self._offer_from_page: int | None = self._dice("popup").between(1, 3)
        self._sign_in: tuple[str, str] | None = None  # its host and path, once it has succeeded
        self._pages_signed_in = 0
        self._must_explain = False

    async def serve(self, site: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if "expiry" in self._wanted and not self._sign_in:
            scope = {**scope, ON_SIGN_IN: partial(self._note_sign_in, request)}
        if not _is_for_a_page(request):
            return await site(scope, receive, send)
        self._pages += 1
        if instead := self._failure() or self._expiry(request):
            return await instead(scope, receive, send)
        return await site(scope, receive, self._adding_to_the_page(send))

    def _dice(self, *purpose: object) -> Dice:
        return Dice("conditions", *self._key, *purpose)

    def _failure(self) -> Response | None:
        if "flaky" not in self._wanted or self._pages != self._failing_page:
            return None
        page = fill("conditions/failed.html", says=SAYS)
        return HTMLResponse(page, 503, {"Cache-Control": "no-store", "Retry-After": "1"})

    def _expiry(self, request: Request) -> Response | None:
        """At the page after the one that signing in led to."""
        if not self._sign_in or self._sign_in[0] != request.url.netloc:
            return None
        self._pages_signed_in += 1
        if self._pages_signed_in != 2:
            return None
        self._must_explain = True
        wanted = request.url.replace(scheme="", netloc="")
        response = RedirectResponse(f"{self._sign_in[1]}?{urlencode({'next': wanted})}", 303)
        response.delete_cookie(COOKIE)
        return response

    def _note_sign_in(self, request: Request) -> None:
        self._sign_in = request.url.netloc, request.url.path

    def _adding_to_the_page(self, send: Send) -> Send:
        addition = b""

        async def add(message: Message) -> None:
            nonlocal addition
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("Content-Type", "").startswith("text/html"):
                    addition = self._addition().encode()
                    del headers["Content-Length"]
            elif not message.get("more_body"):
                message = {**message, "body": cast(bytes, message.get("body", b"")) + addition}
            await send(message)

        return add

    def _addition(self) -> str:
        """A browser takes what follows the end of a document as the end of its body."""
        parts, dice = [], self._dice("slow", self._pages)
        if self._must_explain:
            parts.append(fill("conditions/expired.html", says=SAYS))
            self._must_explain = False
        if "popup" in self._wanted and self._pages >= (self._offer_from_page or self._pages + 1):
            parts.append(fill("conditions/popup.html", says=SAYS))
            self._offer_from_page = None
        if "slow" in self._wanted:
            late = [dice.chance(_SLOW_PERCENT) for _ in range(24)]
            parts.append(fill("conditions/slow.html", says=SAYS, late=late))
        return "".join(parts)


def _is_for_a_page(request: Request) -> bool:
    is_html = "text/html" in request.headers.get("Accept", "")
    destination = request.headers.get("Sec-Fetch-Dest", "document")
    return request.method == "GET" and is_html and destination == "document"
