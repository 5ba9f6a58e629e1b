"""The files that a window's pages have downloaded."""

import asyncio
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from webtown.browser.cdp import BROWSER, Connection, Message
from webtown.browser.errors import ActionError

MAX_BYTES = 32 << 20
_MAX_FILES = 20
_PATIENCE_SECONDS = 3


@dataclass(frozen=True)
class Download:
    name: str  # as the page suggested it: text, never a path to write to
    content: bytes


class Downloads:
    def __init__(self, connection: Connection, context: str, folder: Path) -> None:
        self._connection = connection
        self._context = context
        self._folder = folder
        self._names: dict[str, str] = {}
        self._finished: asyncio.Queue[str] = asyncio.Queue()
        self._send(
            "Browser.setDownloadBehavior",
            behavior="allowAndName",
            downloadPath=str(folder),
            eventsEnabled=True,
        )

    def clear(self) -> None:
        self._names.clear()
        self._finished = asyncio.Queue()
        shutil.rmtree(self._folder, ignore_errors=True)

    async def take(self) -> Download:
        """The oldest that has not been taken yet."""
        with suppress(TimeoutError):
            guid = await asyncio.wait_for(self._finished.get(), _PATIENCE_SECONDS)
            download = Download(self._names.pop(guid), (self._folder / guid).read_bytes())
            (self._folder / guid).unlink()
            return download
        raise ActionError("nothing was downloaded")

    def on_event(self, method: str, event: Message) -> None:
        if method == "Browser.downloadWillBegin" and len(self._names) < _MAX_FILES:
            self._names[event["guid"]] = event["suggestedFilename"]
        elif method == "Browser.downloadProgress":
            if event["guid"] not in self._names or event["receivedBytes"] > MAX_BYTES:
                self._send("Browser.cancelDownload", guid=event["guid"])
                (self._folder / event["guid"]).unlink(missing_ok=True)
            elif event["state"] == "completed":
                self._finished.put_nowait(event["guid"])

    def _send(self, method: str, /, **params: object) -> None:
        self._connection.send(BROWSER, method, browserContextId=self._context, **params)
