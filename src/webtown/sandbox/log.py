"""A log file that untrusted output cannot grow without end, and that holds no passed secret."""

from collections.abc import Iterable
from pathlib import Path

from webtown.base.secret_text import spellings_of
from webtown.sandbox.limits import MB

_TAIL_BYTES = 2000


class Log:
    def __init__(self, path: Path, megabytes: int, secrets: Iterable[str] = ()) -> None:
        self._path = path
        self._room = megabytes * MB
        self._secrets = [each.encode(errors="replace") for each in spellings_of(*secrets)]
        self._held = b""
        self._tail = b""
        path.write_bytes(b"")

    def write(self, data: bytes) -> None:
        """Holds back an end that could be the start of a secret. Write nothing to release it."""
        text = self._held + data
        for secret in self._secrets:
            text = text.replace(secret, b"[secret]")
        keep = max(map(len, self._secrets), default=0) if data else 0
        cut = max(0, len(text) - keep)
        text, self._held = text[:cut], text[cut:]
        self._tail = (self._tail + text)[-_TAIL_BYTES:]
        if text and self._room > 0:
            with self._path.open("ab") as file:
                file.write(text[: self._room] + (b"\n[cut]\n" if len(text) >= self._room else b""))
            self._room -= len(text)

    @property
    def tail(self) -> str:
        return self._tail.decode(errors="replace")
