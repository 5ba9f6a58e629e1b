"""Let a person's own browser reach deployments, on a port of this machine."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass

from starlette.types import ASGIApp

from webtown.base.http_messages import (
    BYTES,
    Head,
    Streams,
    carry,
    copy,
    read_reply,
    read_request,
    respond,
)
from webtown.base.temporary import private_folder
from webtown.browser.proxy import Connect, loopback
from webtown.hosting.server import listening, serving
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.cases.subject import Subject
from webtown.sandbox.endpoint import accepting

# Given a request's head and the connection, it may answer in the site's place, and says if it did.
Intercept = Callable[[Head, Streams], Awaitable[bool]]
_ADDRESSES = ("host", "origin", "referer")
_MAX_PAGE_BYTES = 1 << 28


@dataclass(frozen=True)
class Front:
    """An application knows itself by its host name alone, so the port is hidden from it."""

    routes: Mapping[str, Connect]
    otherwise: Connect | None = None  # it gets the other host names' requests as they are
    added: bytes = b""  # to the end of every page
    intercept: Intercept | None = None

    async def handle(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request = await read_request(reader)
        host = request.get("host")
        name = host.partition(":")[0]
        if not (connect := self.routes.get(name, self.otherwise)):
            return respond(writer, 404, f"Open one of: {', '.join(self.routes)}.")
        if (
            name in self.routes
            and self.intercept
            and await self.intercept(request, (reader, writer))
        ):
            return None
        replies, server = await connect()
        with closing(server):
            if name not in self.routes or request.get("upgrade"):
                server.write(request.encode())
                return await carry(copy(reader, server), copy(replies, writer))
            fields = [
                (key, value.replace(host, name, 1) if key.lower() in _ADDRESSES else value)
                for key, value in request.fields
            ]
            server.write(request.encode({"Accept-Encoding": "identity"}, fields))
            return await carry(copy(reader, server), self._reply(request, replies, writer))

    async def _reply(
        self, request: Head, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        host = request.get("host")
        name = host.partition(":")[0]

        def with_port(text: str) -> str:
            return re.sub(rf"//{re.escape(name)}(?![\w.:-])", f"//{host}", text)

        reply = await read_reply(reader, request.method)
        dropped = ("content-security-policy",) if self.added else ()
        fields = [(k, with_port(v)) for k, v in reply.fields if not k.lower().startswith(dropped)]
        if "text/html" not in reply.get("content-type"):
            writer.write(reply.encode(fields=fields))
            return await copy(reader, writer)
        page = await reply.read_body(reader, _MAX_PAGE_BYTES)
        page = with_port(page.decode(BYTES)).encode(BYTES) + self.added if page else b""
        fields = [(key, value) for key, value in fields if key.lower() != "transfer-encoding"]
        writer.write(reply.encode({"Content-Length": str(len(page))}, fields) + page)
        return await writer.drain()


@asynccontextmanager
async def serving_beside(
    app: ASGIApp, subjects: Sequence[Subject], port: int, settings: Settings
) -> AsyncIterator[int]:
    """Serve a copy of each reference on the same port as `app`, and yield that port."""
    async with AsyncExitStack() as stack:
        enter, routes = stack.enter_async_context, {}
        own_port = await enter(serving(app, 0 if subjects else port))
        if subjects:
            listener = stack.enter_context(listening(port))
            for subject in subjects:
                reference = Reference(subject, stack.enter_context(private_folder()), settings)
                deployment = await enter(await reference.deployment())
                await deployment.refresh()
                routes[subject.hostname] = deployment.connect
            await enter(accepting(listener, Front(routes, loopback(own_port)).handle))
        yield listener.getsockname()[1] if subjects else own_port
