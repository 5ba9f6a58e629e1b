"""The agent's way out of its sandbox: a proxy that knows a few hosts and logs every request."""

import asyncio
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.http_messages import carry, copy, read_request, respond
from webtown.sandbox.endpoint import ConnectionHandler
from webtown.sandbox.log import Log
from webtown.sandbox.process import LOOPBACK

NETWORK_LOG = "network.jsonl"
_CONNECT_SECONDS = 30


def allowed_addresses(hosts: Iterable[str]) -> set[tuple[str, int]]:
    """A host with no port stands for ports 80 and 443."""
    allowed = set()
    for host in hosts:
        found = re.fullmatch(r"([a-z0-9][a-z0-9._-]*)(?::(\d{1,5}))?", host.strip().lower())
        if not found or int(found[2] or 0) > 65535:
            fix = "Write HOST or HOST:PORT, with no scheme, path or wildcard."
            raise UserError(f"--allow-host cannot take {host!r}.", fix)
        allowed |= {(found[1], port) for port in ([int(found[2])] if found[2] else [80, 443])}
    return allowed


def local_ports(hosts: Iterable[str]) -> set[int]:
    """Of the allowed servers on this machine. Clients reach those directly, and not by proxy."""
    named = (host.strip().lower().partition(":") for host in hosts)
    return {int(port) for name, _, port in named if port and name in ("localhost", LOOPBACK)}


def logged_requests(log: Path) -> Iterator[Json]:
    if log.exists():
        for line in log.read_bytes().splitlines():
            with suppress(ValueError):  # the log was cut here
                yield json.loads(line)


def refused_hosts(log: Path) -> list[str]:
    """As `--allow-host` would take them."""
    refused = {(each["host"], each["port"]) for each in logged_requests(log) if not each["allowed"]}
    return sorted({host if port in (80, 443) else f"{host}:{port}" for host, port in refused})


def forwarding_to(port: int) -> ConnectionHandler:
    """Passes a connection from the sandbox on to a port of this machine's loopback."""

    async def handle(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        replies, server = await asyncio.open_connection(LOOPBACK, port)
        with closing(server):
            await carry(copy(reader, server), copy(replies, writer))

    return handle


def egress_proxy(allowed: set[tuple[str, int]], log: Log) -> ConnectionHandler:
    async def handle(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request = await read_request(reader)
        is_tunnel = request.method == "CONNECT"
        url = urlsplit(f"//{request.target}" if is_tunnel else request.target)
        host, port = (url.hostname or "")[:255], url.port or 80
        is_allowed = (host, port) in allowed
        when = datetime.now(UTC).isoformat(timespec="seconds")
        entry = {"time": when, "host": host, "port": port, "allowed": is_allowed}
        log.write(json.dumps(entry).encode() + b"\n")
        if not is_allowed:
            return respond(writer, 403, f"{host}:{port} is not an allowed host (--allow-host).\n")
        try:
            replies, server = await asyncio.wait_for(
                asyncio.open_connection(host, port), _CONNECT_SECONDS
            )
        except OSError as error:
            return respond(writer, 502, f"{host}:{port} cannot be reached: {error}\n")
        with closing(server):
            if is_tunnel:
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            else:
                request.drop_origin()
                server.write(request.encode({"Host": url.netloc.rpartition("@")[2]}))
            return await carry(copy(reader, server), copy(replies, writer))

    return handle
