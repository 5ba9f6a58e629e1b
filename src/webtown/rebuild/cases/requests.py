"""Make a case's HTTP requests, through a window's proxy so that they reach one server alone."""

import asyncio
import json
import re
from collections.abc import Sequence

import httpx

from webtown.base import pauses
from webtown.browser.errors import ActionError
from webtown.browser.steps import with_captured
from webtown.rebuild.cases.definitions import Request
from webtown.rebuild.cases.readings import Value

_MAX_BODY_BYTES = 1 << 20
_MAX_REDIRECTS = 10


async def fetch(
    proxy: str, url: str, form: dict[str, str] | None, max_bytes: int
) -> httpx.Response:
    """Follows redirects, sends no cookies, and refuses a body past `max_bytes` as it arrives."""
    # No TLS is ever spoken, and loading the certificates would take longer than the request.
    transport = httpx.AsyncHTTPTransport(proxy=proxy, verify=False, trust_env=False)
    headers = {"Accept-Encoding": "identity"}
    async with httpx.AsyncClient(transport=transport, trust_env=False, timeout=None) as client:
        request = client.build_request(
            "GET" if form is None else "POST", url, data=form, headers=headers
        )
        try:
            for _ in range(_MAX_REDIRECTS):
                reply = await client.send(request, stream=True)
                if reply.next_request is None:
                    break
                await reply.aclose()
                request = reply.next_request
            else:
                raise ActionError("it redirects in a circle")
            body = bytearray()
            async for chunk in reply.aiter_raw():
                body += chunk
                if len(body) > max_bytes:
                    raise ActionError(f"the reply is over {max_bytes >> 20} MB")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ActionError(f"the request failed: {error or type(error).__name__}") from error
    reply.headers.pop("Content-Encoding", None)
    return httpx.Response(
        reply.status_code, headers=reply.headers, content=bytes(body), request=request
    )


async def read_replies(
    requests: Sequence[Request], proxy: str, origin: str, captured: dict[str, str], seconds: float
) -> list[Value]:
    """Sends them at once."""

    async def send(request: Request) -> httpx.Response:
        form = request.form and {k: with_captured(v, captured) for k, v in request.form.items()}
        url = origin + with_captured(request.path, captured)
        return await fetch(proxy, url, None if form is None else dict(form), _MAX_BODY_BYTES)

    try:
        async with pauses.timeout(seconds):
            replies = await asyncio.gather(*map(send, requests))
    except TimeoutError:
        raise ActionError(f"{requests[0]} got no reply in {seconds:g} s") from None
    return [
        {aspect: _read(aspect, request, reply, captured) for aspect in request.read}
        for request, reply in zip(requests, replies, strict=True)
    ]


def _read(aspect: str, request: Request, reply: httpx.Response, captured: dict[str, str]) -> Value:
    match aspect:
        case "status":
            return reply.status_code
        case "path":
            return reply.url.path
        case "type":
            return reply.headers.get("Content-Type", "").partition(";")[0].strip().lower()
        case "text":
            return reply.text
        case "json":
            try:
                value = json.loads(reply.content)
            except (ValueError, RecursionError):
                return f"not JSON: {reply.text[:80]}"
            if isinstance(value, dict):
                for key, shape in request.generated.items():
                    _capture(key, value.get(key), shape, captured)
            return value
    return reply.headers.get(aspect)


def _capture(name: str, value: Value, shape: str, captured: dict[str, str]) -> None:
    """Under its key, or `key2` and so on if that already stands for another value."""
    if isinstance(value, str) and re.fullmatch(shape, value) and value not in captured.values():
        earlier = sum(other.rstrip("0123456789") == name for other in captured)
        captured[f"{name}{earlier + 1 if earlier else ''}"] = value
