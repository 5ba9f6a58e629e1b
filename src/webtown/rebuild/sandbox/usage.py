"""Measure what a sandbox uses, from outside it."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from webtown.rebuild.limits import MB, Caps

_BLOCK = 512
_BYTES_A_FILE = 4096  # so that endless empty files reach the cap too


def descendants(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return list(psutil.Process(pid).children(recursive=True))
    return []


def excess_of_processes(pid: int, caps: Caps) -> str | None:
    memory = threads = 0
    for process in descendants(pid):
        with suppress(psutil.Error):
            memory += process.memory_info().rss
            threads += process.num_threads()
        if threads > caps.processes:
            return f"it ran more than {caps.processes} processes and threads"
    return (
        f"it used more than {caps.memory_mb} MB of memory" if memory > caps.memory_mb * MB else None
    )


def excess_of_disk(folders: Iterable[Path], caps: Caps) -> str | None:
    used = 0
    for top in folders:
        for folder, subfolders, files in os.walk(top):
            for name in (*subfolders, *files):
                with suppress(OSError):
                    used += max(_BYTES_A_FILE, _BLOCK * Path(folder, name).lstat().st_blocks)
                if used >= caps.disk_mb * MB:
                    return f"it wrote more than {caps.disk_mb} MB to disk"
    return None
