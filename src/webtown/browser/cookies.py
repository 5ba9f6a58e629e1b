"""The browser expires cookies by the real date, so we age them when our clock moves."""

from collections.abc import Iterable
from datetime import timedelta

from webtown.browser.cdp import Message

_KEPT = ("name", "value", "domain", "path", "secure", "httpOnly", "sameSite")
_LONG_AGO = 1  # a time before that would mean no expiry


def aged(cookies: Iterable[Message], by: timedelta) -> list[Message]:
    """Those that have an expiry, to be set again."""
    return [
        {key: cookie[key] for key in _KEPT if key in cookie}
        | {"expires": max(_LONG_AGO, cookie["expires"] - by.total_seconds())}
        for cookie in cookies
        if cookie["expires"] > 0
    ]
