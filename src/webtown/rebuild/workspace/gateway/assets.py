"""The reference's images, fonts and media: those that its pages have loaded, and their content."""

from webtown.base.http_messages import Head
from webtown.browser.errors import ActionError
from webtown.browser.window import Window
from webtown.rebuild.cases.requests import fetch
from webtown.rebuild.workspace.gateway import policy
from webtown.rebuild.workspace.gateway.browsers import Browsers

MAX_ASSET_BYTES = 32 << 20


class Assets:
    def __init__(self) -> None:
        self.types: dict[str, str] = {}  # by path

    def note(self, request: Head, reply: Head) -> None:
        if reply.status == 200 and policy.is_media(content_type := reply.get("content-type")):
            self.types[request.target] = content_type


async def content_of(name: str, window: Window, browsers: Browsers) -> bytes:
    """`name` is a path, or a drawing in the window's page."""
    kind, _, ref = name.partition(":")
    if kind == "drawing" and ref.isdecimal():
        return str(await window.call("drawing", int(ref))).encode(errors="replace")
    url = browsers.url_of(name)
    if url.startswith(browsers.url_of("/")):
        reply = await fetch(window.proxy.url, url, None, MAX_ASSET_BYTES)
        if reply.status_code == 404:
            raise ActionError(f"the reference has no {name}; see `browse assets`")
        if reply.is_server_error:
            raise ActionError(f"the reference's server failed, with status {reply.status_code}")
        if reply.is_success and policy.is_media(reply.headers.get("Content-Type", "")):
            return reply.content
    raise ActionError(f"refused. {policy.REFUSED}")
