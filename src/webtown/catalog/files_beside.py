"""Read the files that a task file names by their paths."""

import os
from pathlib import Path, PureWindowsPath
from typing import Any
from unicodedata import normalize

from webtown.base.errors import UserError, nearest, unknown
from webtown.use.given_files import MAX_FILE_BYTES, GivenFile

MAX_BYTES = 30 << 20  # so that the tasks, exported with their files in base64, can be read again
_KEYS = ("path", "name", "text", "base64")


class FilesBeside:
    """Reads only in the task file's folder: it may be a stranger's, and agents get the files."""

    def __init__(self, task_file: Path) -> None:
        self._folder = task_file.parent.resolve()
        self._bytes_read = 0

    def filled_in(self, files: Any) -> list[Any]:
        """A task's `files`, with the content in place of each path."""
        return [self._filled_in(each) for each in (files if isinstance(files, list) else [files])]

    def _filled_in(self, entry: Any) -> Any:
        entry = {"path": entry} if isinstance(entry, str) else entry
        if not isinstance(entry, dict) or not entry.keys() & {"path", "name"}:
            fix = "Write a path, or an object with a 'path', or one with a 'name' and a 'text'."
            raise UserError(f"{entry!r:.80} in 'files' is not a file.", fix)
        if strange := [key for key in entry if key not in _KEYS]:
            raise unknown("key of a file", str(strange[0]), _KEYS)
        if "path" not in entry:
            return entry
        if entry.keys() & {"text", "base64"}:
            raise UserError(f"The file {entry['path']!r:.200} has a content too.", "Keep only one.")
        others = {key: value for key, value in entry.items() if key != "path"}
        path = PureWindowsPath(normalize("NFC", str(entry["path"]).strip()))  # with either slash
        content = GivenFile.of("file", self._read(path)).base64
        return {"name": path.name, "base64": content} | others

    def _read(self, given: PureWindowsPath) -> bytes:
        named = f"The file {given.as_posix()[:200]!r}"
        try:
            path = self._folder / given.as_posix()
            if not os.path.lexists(path):  # macOS may have stored an accent apart from its letter
                path = self._folder / normalize("NFD", given.as_posix())
            path = Path(os.path.realpath(path))
            if given.anchor or not path.is_relative_to(self._folder):
                fix = f"Copy it into {self._folder}, and give its path from there."
                raise UserError(f"{named} is not a path inside the task file's folder.", fix)
            if any(part.startswith(".") for part in path.relative_to(self._folder).parts):
                raise UserError(f"{named} is hidden, and may hold secrets.", "Use a copy of it.")
            if not path.is_file():
                raise UserError(f"{named} is not a file in {self._folder}.", _guess(path))
            if path.stat().st_size > MAX_FILE_BYTES:
                raise UserError(f"{named} is over {MAX_FILE_BYTES >> 20} MB.")
            content = path.read_bytes()
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise UserError(f"{named} cannot be read: {cause}.") from None
        self._bytes_read += len(content)
        if self._bytes_read > MAX_BYTES:
            cause = f"The tasks so far have over {MAX_BYTES >> 20} MB of files together."
            raise UserError(cause, "Split the task file.")
        return content


def _guess(path: Path) -> str:
    if path.is_dir():
        return "It is a folder; list the files in it."
    others = [each.name for each in path.parent.iterdir()] if path.parent.is_dir() else []
    guess = nearest(path.name, others, 0.7)
    return f"Did you mean {guess!r}?" if guess else ""
