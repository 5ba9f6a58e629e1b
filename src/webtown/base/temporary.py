"""Temporary folders that do not pile up, even when their process is killed."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

_PREFIX = "webtown-scratch-"
_SECONDS_TO_LOCK = 60  # a folder that is younger may be about to get its lock


@contextmanager
def private_folder(parent: Path | None = None) -> Iterator[Path]:
    """It is locked while it is in use, so that one without a lock is known to be abandoned."""
    _clear_abandoned(parent := parent or Path(tempfile.gettempdir()))
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent)).resolve()
    with locking(folder):
        try:
            yield folder
        finally:
            _remove(folder)


@contextmanager
def locking(path: Path, *, wait: bool = False) -> Iterator[None]:
    """Raises BlockingIOError if another holds it. The lock goes with the process."""
    import fcntl  # which Windows lacks

    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)


@cache
def _clear_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            found = folder.lstat()
            is_old = found.st_mtime < time.time() - _SECONDS_TO_LOCK
            if is_old and found.st_uid == os.getuid() and not folder.is_symlink():
                with locking(folder):
                    _remove(folder)


def _remove(folder: Path) -> None:
    run_plainly("chmod", "-R", "u+rwX", folder)
    run_plainly("rm", "-rf", folder)


def run_plainly(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """For programs that follow no link and cope with any depth, which Python's walks do not."""
    plain = {"PATH": os.defpath, "LC_ALL": "C"}
    return subprocess.run(
        command, capture_output=True, text=True, errors="replace", env=plain, check=False
    )
