"""The API's keys, in a file that holds only their hashes."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path
from pydantic import Field, ValidationError

from webtown.base.errors import UserError, unknown
from webtown.base.files import write_whole
from webtown.base.temporary import locking
from webtown.use.checks import Strict


class Key(Strict):
    name: str
    sha256: str  # a key is 256 random bits, so a quick hash is enough
    worlds: int = Field(ge=1)  # alive at once
    rate: float = Field(gt=0)  # calls of the API a second


class _Stored(Strict):
    version: Literal[1] = 1
    keys: list[Key] = Field(default_factory=list)


class KeyFile:
    """A running host reads it again whenever it has changed."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_config_path("webtown") / "keys.json"
        self._read_at: tuple[int, int] | None = None
        self._keys: list[Key] = []

    def read(self) -> list[Key]:
        try:
            found = self.path.stat()
            if (found.st_ino, found.st_mtime_ns) != self._read_at:
                self._keys = _Stored.model_validate_json(self.path.read_bytes()).keys
                self._read_at = found.st_ino, found.st_mtime_ns
        except FileNotFoundError:
            return []
        except OSError as error:
            raise UserError(f"Cannot read {self.path}: {error.strerror}.") from None
        except ValidationError:
            cause = f"{self.path} is damaged, or is from a newer webtown."
            raise UserError(cause, "Restore it, or delete it and make new keys.") from None
        return self._keys

    def key_of(self, secret: str) -> Key | None:
        digest = _hashed(secret)
        return next(
            (key for key in self.read() if secrets.compare_digest(key.sha256, digest)), None
        )

    def create(self, name: str, worlds: int, rate: float) -> str:
        """Returns the secret, which cannot be had again."""
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._@-]{0,63}", name):
            raise UserError(f"{name!r} cannot name a key.", "Use letters, digits and . _ @ -.")
        secret = f"wt_{secrets.token_urlsafe(32)}"
        with self._changing() as keys:
            if any(key.name == name for key in keys):
                raise UserError(
                    f"There is a key named {name!r}.", "Revoke it, or use another name."
                )
            keys.append(Key(name=name, sha256=_hashed(secret), worlds=worlds, rate=rate))
        return secret

    def revoke(self, name: str) -> None:
        with self._changing() as keys:
            if name not in (names := [key.name for key in keys]):
                raise unknown("key", name, names)
            del keys[names.index(name)]

    @contextmanager
    def _changing(self) -> Iterator[list[Key]]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with locking(self.path.parent, wait=True):
                self._read_at = None
                keys = list(self.read())
                yield keys
                write_whole(self.path, _Stored(keys=keys).model_dump_json(indent=2), sync=True)
        except OSError as error:
            raise UserError(f"Cannot write {self.path}: {error.strerror}.") from None


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
