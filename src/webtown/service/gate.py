"""Decide who may call the API, and how often."""

import math
import re
import time
from ipaddress import ip_address

from starlette.exceptions import HTTPException
from starlette.requests import Request

from webtown.service.keys import Key, KeyFile

_BURST_SECONDS = 2
# Of a host that has no keys.
LOCAL = Key(name="local", sha256="", worlds=1_000_000, rate=1e9)


def is_loopback(hostname: str) -> bool:
    try:
        return ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def come_back_in(seconds: float, why: str) -> HTTPException:
    return HTTPException(429, why, {"Retry-After": str(max(1, math.ceil(seconds)))})


class Gate:
    """Once there has been a file of keys, a key is needed, even if all are then revoked."""

    def __init__(self, keys: KeyFile) -> None:
        self.keys = keys
        self._has_keys = keys.path.exists()
        self._allowances: dict[str, tuple[float, float]] = {}  # calls in hand, and as of when

    @property
    def has_keys(self) -> bool:
        self._has_keys = self._has_keys or self.keys.path.exists()
        return self._has_keys

    def is_valid(self, key: Key) -> bool:
        return key.sha256 in [each.sha256 for each in self.keys.read()] if self.has_keys else True

    def admit(self, request: Request, secret: str | None) -> Key:
        if secret is not None and not self.has_keys and _is_a_local_program(request):
            return LOCAL
        if secret is None or not (key := self.keys.key_of(secret)):
            wanted = "a valid key" if self.has_keys else "any key, from a program on this machine,"
            why = f"Send {wanted} as 'Authorization: Bearer KEY'."
            raise HTTPException(401, why, {"WWW-Authenticate": "Bearer"})
        self._count_call(key)
        return key

    def _count_call(self, key: Key) -> None:
        most, now = max(1, key.rate * _BURST_SECONDS), time.monotonic()
        calls, then = self._allowances.get(key.sha256, (most, now))
        calls = min(most, calls + (now - then) * key.rate)
        if calls < 1:
            why = f"This key may make {key.rate:g} calls a second."
            raise come_back_in((1 - calls) / key.rate, why)
        self._allowances[key.sha256] = calls - 1, now


def _is_a_local_program(request: Request) -> bool:
    """Neither a page, which may be an agent's, nor a stranger behind a reverse proxy."""
    signs = ("Sec-Fetch-Site", "Origin", "Forwarded", "X-Forwarded-For", "X-Real-IP")
    hostname = re.sub(r":\d+$", "", request.headers.get("Host", "")).strip("[]")
    # A proxy that names no client often still speaks HTTP/1.0, as nginx does.
    is_direct = request.scope["http_version"] != "1.0"
    return (
        is_loopback(hostname) and is_direct and not any(name in request.headers for name in signs)
    )
