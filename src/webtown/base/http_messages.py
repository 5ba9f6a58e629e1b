"""The little of HTTP that a proxy needs: the head of a message, and copying the rest."""

import asyncio
import re
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass(frozen=True)
class Head:
    first_line: str
    lines: list[str]

    @property
    def method(self) -> str:
        return self.first_line.partition(" ")[0]

    @property
    def target(self) -> str:
        """Of a request; of a reply, its status."""
        return self.first_line.partition(" ")[2].partition(" ")[0]

    def get(self, name: str) -> str:
        """A header's value in lower case, or an empty string."""
        return self.headers.get(name, "").lower()

    @cached_property
    def headers(self) -> dict[str, str]:
        """By their names in lower case. Of several with one name, the first."""
        pairs = (line.partition(":") for line in reversed(self.lines))
        return {name.lower(): value.strip() for name, _, value in pairs}

    def for_server(self) -> "Head":
        """A request to a proxy names the whole URL; one to a server, only the path."""
        return Head(re.sub(r"^(\S+) http://[^/ ]*/?", r"\1 /", self.first_line), self.lines)

    def encode(self, added: Mapping[str, str] | None = None) -> bytes:
        """Asks for the connection to be closed afterwards, unless it is being upgraded."""
        added = {**(added or {}), **({} if self.get("upgrade") else {"Connection": "close"})}
        replaced = {"proxy-connection", *map(str.lower, added)}
        kept = [line for line in self.lines if line.partition(":")[0].lower() not in replaced]
        lines = [self.first_line, *kept, *(f"{name}: {value}" for name, value in added.items())]
        return "\r\n".join([*lines, "", ""]).encode("latin-1")


async def read_head(reader: asyncio.StreamReader) -> Head:
    """Raises EOFError or ValueError if there is none."""
    try:
        first_line, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").split("\r\n")
    except asyncio.LimitOverrunError as error:
        raise ValueError("the head is too long") from error
    return Head(first_line, lines[:-2])


async def copy(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, kept: bytearray | None = None
) -> None:
    with suppress(OSError):
        while chunk := await reader.read(1 << 16):
            if kept is not None:
                kept += chunk
            writer.write(chunk)
            await writer.drain()


async def carry(*directions: Coroutine[None, None, None]) -> None:
    """Until one of them ends."""
    tasks = [asyncio.create_task(direction) for direction in directions]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()


def refuse(writer: asyncio.StreamWriter, status: str, text: str) -> None:
    body = text.encode()
    lines = ["Content-Type: text/plain; charset=utf-8", f"Content-Length: {len(body)}"]
    writer.write(Head(f"HTTP/1.1 {status}", lines).encode() + body)
