"""The files that a window's pages have downloaded."""

import asyncio
import shutil
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from webtown.base import pauses
from webtown.browser.cdp import BROWSER, Connection, Message
from webtown.browser.errors import ActionError

MAX_BYTES = 32 << 20
# From one reset to the next.
_MAX_FILES = 200
_MAX_BYTES_IN_ALL = 256 << 20
_SECONDS_TO_BEGIN = 3
_SECONDS_TO_END = 10


@dataclass(frozen=True)
class Download:
    name: str  # as the page suggested it: text, never a path to write to
    content: bytes


class Downloads:
    def __init__(self, connection: Connection, context: str, folder: Path) -> None:
        self._connection = connection
        self._context = context
        self._folder = folder
        self._changed = asyncio.Event()
        self.clear()
        self._send(
            "Browser.setDownloadBehavior",
            behavior="allowAndName",
            downloadPath=str(folder),
            eventsEnabled=True,
        )

    def clear(self) -> None:
        self._under_way: dict[str, str] = {}  # each one's name, by its id
        self._untaken: deque[Download] = deque()
        self._news: list[Download | str] = []
        self._files = self._bytes = 0
        shutil.rmtree(self._folder, ignore_errors=True)

    async def take(self) -> Download:
        """The oldest that has not been taken yet."""
        await pauses.until(lambda: self._untaken, self._changed, _SECONDS_TO_BEGIN)
        if not self._untaken:
            raise ActionError("nothing was downloaded")
        return self._untaken.popleft()

    async def news(self, *, is_expected: bool) -> list[Download | str]:
        """What has come since this was last asked, and a sentence for each that has failed."""
        if is_expected:
            await pauses.until(
                lambda: self._under_way or self._news, self._changed, _SECONDS_TO_BEGIN
            )
        await pauses.until(lambda: not self._under_way, self._changed, _SECONDS_TO_END)
        for guid in list(self._under_way):
            self._cancel(guid, "it took too long")
        news, self._news = self._news, []
        return news

    def on_event(self, method: str, event: Message) -> None:
        if method == "Browser.downloadWillBegin":
            self._under_way[event["guid"]] = event["suggestedFilename"]
        elif method == "Browser.downloadProgress" and event["guid"] in self._under_way:
            guid, size = event["guid"], event["receivedBytes"]
            if size > MAX_BYTES:
                self._cancel(guid, f"it is over {MAX_BYTES >> 20} MB")
            elif self._files >= _MAX_FILES or self._bytes + size > _MAX_BYTES_IN_ALL:
                self._cancel(guid, "the folder is full")
            elif event["state"] == "canceled":
                self._cancel(guid, "the server did not send it")
            elif event["state"] == "completed":
                self._keep(guid)
        self._changed.set()

    def _keep(self, guid: str) -> None:
        download = Download(self._under_way.pop(guid), (self._folder / guid).read_bytes())
        (self._folder / guid).unlink()
        self._files, self._bytes = self._files + 1, self._bytes + len(download.content)
        self._untaken.append(download)
        self._news.append(download)

    def _cancel(self, guid: str, reason: str) -> None:
        self._send("Browser.cancelDownload", guid=guid)
        (self._folder / guid).unlink(missing_ok=True)
        self._news[_MAX_FILES:] = [f"{self._under_way.pop(guid)} was not downloaded: {reason}"]

    def _send(self, method: str, /, **params: object) -> None:
        self._connection.send(BROWSER, method, browserContextId=self._context, **params)
