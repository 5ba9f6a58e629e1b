"""One request as a handler sees it, and the ways to answer it."""

import re
from functools import cached_property
from typing import Any

from jinja2 import Environment
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from webtown.kit.ui.forms import Form, parse_int
from webtown.kit.variants.wording import AS_WRITTEN, Wording
from webtown.kit.web.sessions import Session
from webtown.kit.world.mail import send_written
from webtown.kit.world.world import Row, World

FLASH, PAGES = "flash", "pages"  # in a session's data


class Redirect(Exception):  # noqa: N818 - it is an answer, not an error
    """Raised by a guard that sends the visitor elsewhere."""

    def __init__(self, location: str) -> None:
        self.location = location


class Visit:
    def __init__(
        self,
        request: Request,
        world: World,
        session: Session,
        form: Form,
        templates: Environment,
        wording: Wording = AS_WRITTEN,
    ) -> None:
        self.request = request
        self.world = world
        self.session = session
        self.form = form
        self.query = request.query_params
        self.wording = form.wording = wording
        self._templates = templates

    @property
    def posted(self) -> bool:
        return self.request.method == "POST"

    @property
    def address(self) -> str:
        """The path and query of this page."""
        url = self.request.url
        return f"{url.path}?{url.query}" if url.query else url.path

    @property
    def user(self) -> Row | None:
        user_id = self.session.user_id
        return None if user_id is None else self.world.find("users", id=user_id)

    @cached_property
    def form_token(self) -> str:
        """The CSRF token and this page's number, by which a form that is sent twice is known."""
        number = self.session.data[PAGES] = self.session.data.get(PAGES, 0) + 1
        return f"{self.session.csrf_token}_{number}"

    def owned(self, table: str, row_id: int | str) -> Row:
        """A row of the member who is signed in. Anyone else's is not found."""
        user_id = self.session.user_id
        row = self.world.find(table, id=parse_int(str(row_id)), user_id=user_id)
        if row is None or user_id is None:
            raise HTTPException(404)
        return row

    def flash(self, message: str) -> None:
        """Leave a message for the next page."""
        self.session.data[FLASH] = self.wording.say(message)

    def take_flash(self) -> str:
        return str(self.session.data.pop(FLASH, ""))

    def fill(self, template: str, /, **context: Any) -> str:
        usual = {"visit": self, "form": self.form, "user": self.user, "today": self.world.today}
        return self._templates.get_template(template).render(usual | context)

    def render(self, template: str, /, status: int | None = None, **context: Any) -> Response:
        """A page; by default with status 422 when the form has errors."""
        status = status or (200 if self.form.valid else 422)
        page = self.fill(template, **context)
        if 'name="csrf"' in page and (static := self._templates.globals.get("static")):
            script = f'<script type="module" src="{static}/js/after-back.js"></script>'
            page = page.replace("</head>", f"{script}</head>", 1)
        return HTMLResponse(page, status)

    def picture(self, template: str, /, **context: Any) -> Response:
        """An SVG that depends on its URL and the variant alone, so a browser may keep it."""
        svg = self._templates.get_template(template).render(context)
        headers = {"Cache-Control": "private, max-age=600, immutable"}
        return Response(svg, media_type="image/svg+xml", headers=headers)

    def redirect(self, location: str, flash: str = "") -> Response:
        """To a path on this site. Anything else leads to the home page."""
        if flash:
            self.flash(flash)
        is_local = re.fullmatch(r"/(?![/\\])[^\x00-\x1f]*", location)
        return RedirectResponse(location if is_local else "/", 303)

    def mail(self, recipient: str, template: str, /, **context: Any) -> None:
        """Send a template that starts with a `From:` line, a `Subject:` line and an empty one."""
        send_written(self.world, recipient, self.fill(template, **context), self.wording)
