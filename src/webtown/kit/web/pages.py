"""Routes, and what happens around every handler: session, CSRF check and transaction."""

import hmac
import re
from collections.abc import Callable
from dataclasses import dataclass
from email import message_from_bytes, policy
from urllib.parse import parse_qsl

from jinja2 import Environment
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from webtown.kit.ui.forms import Form
from webtown.kit.variants.wording import AS_WRITTEN, Wording
from webtown.kit.web import repeats
from webtown.kit.web.sessions import COOKIE, Session
from webtown.kit.web.visit import Redirect, Visit
from webtown.kit.world.world import World

Handler = Callable[..., Response]
MAX_FORM_BYTES = 1 << 20
_LONGEST_FILE_NAME = 255  # as on a visitor's disk


@dataclass(frozen=True)
class Page:
    path: str
    methods: tuple[str, ...]
    handler: Handler
    checks_csrf: bool = True


class Pages(list[Page]):
    """Collects handlers. Each takes a `Visit`, and its path's parameters by name."""

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._route(path, "GET")

    def post(self, path: str) -> Callable[[Handler], Handler]:
        return self._route(path, "POST")

    def form(self, path: str) -> Callable[[Handler], Handler]:
        """A page that shows a form and receives it."""
        return self._route(path, "GET", "POST")

    def api(self, path: str) -> Callable[[Handler], Handler]:
        """A POST for programs. It has no CSRF check, so it must not act on the session."""
        return self._route(path, "POST", checks_csrf=False)

    def _route(
        self, path: str, *methods: str, checks_csrf: bool = True
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.append(Page(path, methods, handler, checks_csrf))
            return handler

        return register


async def read_form(request: Request) -> Form:
    """Only a POST has one, since no other request has its CSRF token checked."""
    if request.method != "POST":
        return Form()
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_FORM_BYTES:
            raise HTTPException(413)
    content_type = request.headers.get("Content-Type", "")
    if content_type.startswith("multipart/form-data"):
        return _multipart_form(content_type, body)
    form = Form()
    for name, value in parse_qsl(body.decode(errors="replace"), keep_blank_values=True):
        form.add(name, value)
    return form


def _multipart_form(content_type: str, body: bytes) -> Form:
    form = Form()
    message = message_from_bytes(
        f"Content-Type: {content_type}\r\n\r\n".encode() + body, policy=policy.HTTP
    )
    for part in message.walk():
        name = part.get_param("name", header="Content-Disposition")
        content = part.get_payload(decode=True)
        if isinstance(name, str) and isinstance(content, bytes):
            if (file_name := part.get_filename()) is None:
                form.add(name, content.decode(errors="replace"))
            else:
                form.files[name] = content
                form.file_names[name] = re.split(r"[/\\]", file_name)[-1][:_LONGEST_FILE_NAME]
    return form


def answer(
    handler: Handler,
    request: Request,
    form: Form,
    world: World,
    templates: Environment,
    wording: Wording = AS_WRITTEN,
) -> Response:
    """Run a handler as one transaction. It never awaits, so requests cannot interleave."""
    with world.transaction():
        sent = repeats.first_sending(world, request, form)
        session = Session(world, sent["session"] if sent else request.cookies.get(COOKIE))
        visit = Visit(request, world, session, form, templates, wording)
        response = repeats.answer_again(visit, sent) if sent else _run(handler, visit)
        session.save()
    if session.token != request.cookies.get(COOKIE):
        response.set_cookie(COOKIE, session.token, httponly=True, samesite="lax")
    response.headers.setdefault("Cache-Control", "no-store")
    if wording.paths:
        _rename_links(response, wording)
    return response


def _run(handler: Handler, visit: Visit) -> Response:
    before = repeats.state_of(visit) if visit.posted else None
    try:
        response = handler(visit)
    except Redirect as redirect:
        response = visit.redirect(redirect.location)
    if visit.posted and repeats.state_of(visit) != before:
        repeats.remember(visit, response)
    return response


def _rename_links(response: Response, wording: Wording) -> None:
    if location := response.headers.get("Location"):
        response.headers["Location"] = wording.link(location)
    if response.media_type in ("text/html", "application/json"):
        response.body = wording.link(bytes(response.body).decode()).encode()
        response.headers["Content-Length"] = str(len(response.body))


def check_csrf(visit: Visit) -> None:
    token = visit.form.secret("csrf") or visit.request.headers.get("X-CSRF-Token", "")
    sent = token.partition("_")[0]  # without its page's number
    if visit.posted and not hmac.compare_digest(sent.encode(), visit.session.csrf_token.encode()):
        raise HTTPException(403)
