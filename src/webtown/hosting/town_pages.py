"""The pages that belong to no site, such as the inbox and the directory of sites."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment
from starlette.responses import HTMLResponse, Response

from webtown.kit.web.templating import environment
from webtown.kit.world.mail import mailbox
from webtown.kit.world.world import World


def inbox(worlds: Iterable[World]) -> Response:
    mails = [mail for world in worlds for mail in mailbox(world)]
    return _render("inbox.html", mails=sorted(mails, key=lambda mail: mail.sent_at)[::-1])


def directory(hostnames: Iterable[str], port: int | None) -> Response:
    return _render("directory.html", hosts=[f"{name}:{port or 80}" for name in hostnames])


@cache
def _templates() -> Environment:
    return environment(Path(__file__).parent / "templates", {})


def fill(template: str, **context: object) -> str:
    return _templates().get_template(template).render(context)


def _render(template: str, **context: object) -> Response:
    return HTMLResponse(fill(template, **context), headers={"Cache-Control": "no-store"})
