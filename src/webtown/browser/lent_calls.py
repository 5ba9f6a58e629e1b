"""Which DevTools calls an agent may send to a lent browser."""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from webtown.browser.cdp import Message
from webtown.browser.errors import ProtocolError

_OPENING = ("Page.navigate", "Target.createTarget", "Network.loadNetworkResource")
_SCHEMES = ("", "http", "https", "data", "blob")
# It would carry commands that we do not see.
_TUNNEL = "Target.sendMessageToTarget"


def check_call(method: str, params: Message) -> None:
    """Raises ProtocolError for what could open the run's files or harm the browser."""
    if not any(fnmatchcase(method, pattern) for pattern in _allowed()):
        hint = "; attach with flatten set to true" if method == _TUNNEL else ""
        raise ProtocolError(f"{method[:100]} is not allowed{hint}")
    if method in _OPENING:
        url = urlsplit(params.get("url", "").strip())
        # Chromium takes any other about: address for one of its own, such as chrome://crash.
        if url.scheme not in _SCHEMES and (url.scheme, url.path) != ("about", "blank"):
            raise ProtocolError("only http addresses can be opened")


@cache
def _allowed() -> list[str]:
    text = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")
    rows = [line.split() for line in text.splitlines() if line and not line.startswith("#")]
    return [f"{domain}.{call}" for domain, *calls in rows for call in calls]
