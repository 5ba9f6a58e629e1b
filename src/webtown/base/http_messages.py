"""HTTP for a proxy: h11 reads the messages, and bodies pass through as they are."""

import asyncio
from collections.abc import Coroutine, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http.client import responses

import h11

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]
Fields = Sequence[tuple[str, str]]
BYTES = "latin-1"  # a character a byte
_CHUNK_BYTES = 1 << 16
# h11 reads a reply only after a request. These let it be any reply, an upgrade too.
_ASKED = {
    method: h11.Request(method=method, target="/", headers=[("Host", ""), ("Upgrade", "any")])
    for method in ("GET", "HEAD")
}


class Head:
    """The first line and the headers of a request or a reply."""

    def __init__(self, parser: h11.Connection, data: bytes) -> None:
        self._parser = parser
        with _malformed_as_value_error():
            parser.receive_data(data)
            event = parser.next_event()
        if isinstance(event, h11.Request):
            self.method, self.target, self.status = event.method.decode(), event.target.decode(), 0
        elif isinstance(event, h11.Response | h11.InformationalResponse):
            self.method, self.target, self.status = "", "", event.status_code
        else:
            raise EOFError("the message has no head")
        self.first_line = data.splitlines()[0].decode(BYTES)
        self.fields = [(k.decode(), v.decode(BYTES)) for k, v in event.headers.raw_items()]
        # By their names in lower case. Of several with one name, the first.
        self.headers = {name.lower(): value for name, value in reversed(self.fields)}

    def get(self, name: str) -> str:
        """A header's value in lower case, or an empty string."""
        return self.headers.get(name, "").lower()

    def drop_origin(self) -> None:
        """A request to a proxy names the whole URL; one to a server, only the path."""
        if self.target.startswith("http://"):
            path = "/" + self.target.removeprefix("http://").partition("/")[2]
            self.first_line, self.target = self.first_line.replace(self.target, path, 1), path

    def encode(self, added: Mapping[str, str] | None = None, fields: Fields | None = None) -> bytes:
        """Asks for the connection to be closed afterwards, unless it is being upgraded."""
        added = {**(added or {}), **({} if self.get("upgrade") else {"Connection": "close"})}
        replaced = {"proxy-connection", *map(str.lower, added)}
        fields = self.fields if fields is None else fields
        kept = [(name, value) for name, value in fields if name.lower() not in replaced]
        lines = [f"{name}: {value}" for name, value in [*kept, *added.items()]]
        return "\r\n".join([self.first_line, *lines, "", ""]).encode(BYTES)

    async def read_body(self, reader: asyncio.StreamReader, max_bytes: int) -> bytes:
        """It stops reading once the body is longer than `max_bytes`."""
        body = bytearray()
        with _malformed_as_value_error():
            while len(body) <= max_bytes:
                if (event := self._parser.next_event()) is h11.NEED_DATA:
                    self._parser.receive_data(await reader.read(_CHUNK_BYTES))
                elif isinstance(event, h11.Data):
                    body += event.data
                else:
                    break
        return bytes(body)

    def body_in(self, passed: bytes) -> bytes:
        """The body in the bytes that followed this head, as far as they go."""
        if not self.get("transfer-encoding"):
            return passed
        body = bytearray()
        self._parser.receive_data(passed)
        with suppress(h11.ProtocolError):
            while isinstance(event := self._parser.next_event(), h11.Data):
                body += event.data
        return bytes(body)


async def read_request(reader: asyncio.StreamReader) -> Head:
    """Raises EOFError or ValueError if there is none."""
    return Head(h11.Connection(h11.SERVER), await _head_from(reader))


async def read_reply(reader: asyncio.StreamReader, method: str = "GET") -> Head:
    """To a request with this method. Raises EOFError or ValueError if there is none."""
    parser = h11.Connection(h11.CLIENT)
    parser.send(_ASKED.get(method, _ASKED["GET"]))
    return Head(parser, await _head_from(reader))


def respond(
    writer: asyncio.StreamWriter,
    status: int,
    text: str = "",
    content_type: str = "text/plain; charset=utf-8",
    fields: Fields = (),
) -> None:
    """Write a whole reply of our own, as the connection's last."""
    body = text.encode()
    own = {"Content-Type": content_type, "Content-Length": str(len(body)), "Connection": "close"}
    headers = [(name.encode(), value.encode()) for name, value in [*own.items(), *fields]]
    with _malformed_as_value_error():
        reply = h11.Response(status_code=status, reason=responses.get(status, ""), headers=headers)
    writer.write(h11.Connection(h11.SERVER).send(reply) + body)


async def _head_from(reader: asyncio.StreamReader) -> bytes:
    try:
        return await reader.readuntil(b"\r\n\r\n")
    except asyncio.LimitOverrunError as error:
        raise ValueError("the head is too long") from error


@contextmanager
def _malformed_as_value_error() -> Iterator[None]:
    try:
        yield
    except h11.ProtocolError as error:
        raise ValueError(f"it is not HTTP: {error}") from error


async def copy(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, kept: bytearray | None = None
) -> None:
    with suppress(OSError):
        while chunk := await reader.read(_CHUNK_BYTES):
            if kept is not None:
                kept += chunk
            writer.write(chunk)
            await writer.drain()


async def carry(*directions: Coroutine[None, None, None]) -> None:
    """Run both directions of a connection, and cancel the other as soon as one ends."""
    tasks = [asyncio.create_task(direction) for direction in directions]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
