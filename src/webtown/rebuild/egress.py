"""The agent's way out of its sandbox: a proxy that knows a few hosts and logs every request."""

import asyncio
import json
import re
from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime
from urllib.parse import urlsplit

from webtown.browser.wire import carry, copy, read_head, refuse
from webtown.kit.errors import UserError
from webtown.rebuild.endpoint import Talk
from webtown.rebuild.sandbox.log import Log

NETWORK_LOG = "network.jsonl"
_CONNECT_SECONDS = 30


def allowed_addresses(hosts: Iterable[str]) -> set[tuple[str, int]]:
    """A host with no port stands for ports 80 and 443."""
    allowed = set()
    for host in hosts:
        found = re.fullmatch(r"([a-z0-9][a-z0-9._-]*)(?::(\d{1,5}))?", host.strip().lower())
        if not found:
            fix = "Write HOST or HOST:PORT, with no scheme, path or wildcard."
            raise UserError(f"--allow-host cannot take {host!r}.", fix)
        allowed |= {(found[1], port) for port in ([int(found[2])] if found[2] else [80, 443])}
    return allowed


def egress_proxy(allowed: set[tuple[str, int]], log: Log) -> Talk:
    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request = await read_head(reader)
        is_tunnel = request.method == "CONNECT"
        url = urlsplit(f"//{request.target}" if is_tunnel else request.target)
        host, port = (url.hostname or "")[:255], url.port or 80
        is_allowed = (host, port) in allowed
        when = datetime.now(UTC).isoformat(timespec="seconds")
        entry = {"time": when, "host": host, "port": port, "allowed": is_allowed}
        log.write(json.dumps(entry).encode() + b"\n")
        if not is_allowed:
            return refuse(writer, "403 Forbidden", f"{host}:{port} is not an allowed host.\n")
        try:
            replies, server = await asyncio.wait_for(
                asyncio.open_connection(host, port), _CONNECT_SECONDS
            )
        except OSError as error:
            return refuse(writer, "502 Bad Gateway", f"{host}:{port} cannot be reached: {error}\n")
        with closing(server):
            if is_tunnel:
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                server.write(request.for_server().encode({"Host": url.netloc.rpartition("@")[2]}))
            return await carry(copy(reader, server), copy(replies, writer))

    return talk
