"""What of the reference an agent may see: pages as they are drawn, media and downloads."""

from webtown.base.http_messages import Head
from webtown.browser.errors import ActionError

REFUSED = "The gateway shows pages, images, fonts and media: never source code or an API's reply."
_FAILED = "The site's server failed, and sent no page."
_SHOWN_AS_A_PAGE = ("document", "iframe", "frame", "embed", "object")
_SOURCE_WORDS = ("html", "css", "script", "json", "wasm")
_OLD_FONT_TYPES = ("application/font-", "application/x-font-", "application/vnd.ms-fontobject")


def is_media(content_type: str) -> bool:
    return content_type.lower().startswith(
        ("image/", "font/", "audio/", "video/", *_OLD_FONT_TYPES)
    )


def objection(request: Head, reply: Head) -> str | None:
    """A browser shows a stylesheet, a script or JSON as text when it is opened as a page."""
    content_type = reply.get("content-type")
    is_redirect = 300 <= reply.status < 400 and reply.get("location")
    if request.get("sec-fetch-dest") not in _SHOWN_AS_A_PAGE or is_redirect:
        return None
    if reply.status >= 500 and not content_type.startswith("text/html"):
        return _FAILED
    if reply.get("content-disposition").startswith("attachment"):
        return REFUSED if any(word in content_type for word in _SOURCE_WORDS) else None
    return None if content_type.startswith("text/html") or is_media(content_type) else REFUSED


def raise_if_refused(status: int, tree: str) -> None:
    """The proxy puts an objection in the page's place."""
    if status == 403 and REFUSED in tree:
        raise ActionError(f"refused. {REFUSED}")
