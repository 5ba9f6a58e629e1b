"""The user's files as a real folder, for a lent browser.

Its client may change that folder at any time, perhaps from a sandbox that the browser is outside
of. So the browser never gets a path in it: uploads are copied out, and downloads are moved in.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from webtown.browser.cdp import BROWSER, Connection, Message
from webtown.browser.errors import ProtocolError
from webtown.browser.files import UserFiles, numbered

MAX_BYTES = 32 << 20
# In an episode, each way.
MAX_TRANSFERS = 1000
MAX_TOTAL_BYTES = 256 << 20


class LentFiles:
    def __init__(self, private: Path, files: UserFiles) -> None:
        self.folder = private / "files"
        self.contexts: list[dict[str, str]] = []  # whose downloads it takes
        self._private = private
        self._uploads = count(1)
        self._uploaded_bytes = 0
        self._downloads: dict[str, tuple[str, int]] = {}  # each one's name and bytes, by its id
        self.folder.mkdir()
        for name in files.names():
            (self.folder / name).write_bytes(files.read(name))

    def copy_for_upload(self, given: str) -> str:
        """The path of a copy with the same name. A relative path starts at the folder."""
        try:
            path = Path(os.path.realpath(self.folder / given)).relative_to(self.folder)
        except ValueError:
            raise ProtocolError(f"only files in {self.folder} can be given to a page") from None
        try:
            with self._opened(path) as descriptor:
                if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                    raise ProtocolError(f"{given} is not a file")
                content = os.read(descriptor, MAX_BYTES + 1)
        except OSError as error:
            raise ProtocolError(f"cannot read {given}: {error.strerror}") from None
        if len(content) > MAX_BYTES:
            raise ProtocolError(f"{given} is over {MAX_BYTES >> 20} MB")
        number = next(self._uploads)
        if number > MAX_TRANSFERS or self._uploaded_bytes + len(content) > MAX_TOTAL_BYTES:
            most = f"{MAX_TRANSFERS} files or {MAX_TOTAL_BYTES >> 20} MB"
            raise ProtocolError(f"an episode may upload {most}")
        self._uploaded_bytes += len(content)
        copy = self._private / "uploads" / str(number) / Path(os.path.normpath(given)).name
        copy.parent.mkdir(parents=True)
        copy.write_bytes(content)
        return str(copy)

    @contextmanager
    def _opened(self, path: Path) -> Iterator[int]:
        """It follows no link, since one may have appeared after the path was resolved."""
        flags, descriptor = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, None
        with ExitStack() as closing:
            for part in (str(self.folder), *path.parts):
                descriptor = os.open(part, flags, dir_fd=descriptor)
                closing.callback(os.close, descriptor)
            assert descriptor is not None
            yield descriptor

    def take_downloads(self, connection: Connection, **context: str) -> None:
        """Those of the default context, or of the one named by `browserContextId`."""
        self.contexts.append(context)
        connection.send(
            BROWSER,
            "Browser.setDownloadBehavior",
            behavior="allowAndName",
            downloadPath=str(self._private / "downloads"),
            eventsEnabled=True,
            **context,
        )

    def on_download(self, method: str, event: Message) -> Message | None:
        """The event as clients should get it, or None if the download must be cancelled."""
        guid = event["guid"]
        if method == "Browser.downloadWillBegin":
            if len(self._downloads) < MAX_TRANSFERS:
                self._downloads[guid] = (event["suggestedFilename"], 0)
            return event
        fetched, is_done = self._private / "downloads" / guid, event["state"] == "completed"
        if event["state"] == "canceled":
            return event
        if self._has_room_for(guid, int(event["receivedBytes"])):
            if not is_done:
                return event
            with suppress(OSError):  # the client may have made the folder read-only
                return event | {"filePath": str(self._move_in(fetched, self._downloads[guid][0]))}
        fetched.unlink(missing_ok=True)
        return event | {"state": "canceled", "filePath": ""} if is_done else None

    def _has_room_for(self, guid: str, size: int) -> bool:
        if guid not in self._downloads or size > MAX_BYTES:
            return False
        self._downloads[guid] = (self._downloads[guid][0], size)
        return sum(size for _, size in self._downloads.values()) <= MAX_TOTAL_BYTES

    def _move_in(self, fetched: Path, name: str) -> Path:
        """A rename replaces a link, and never writes through it."""
        paths = (self.folder / each for each in numbered(Path(name).name or "download"))
        return fetched.rename(next(path for path in paths if not os.path.lexists(path)))
