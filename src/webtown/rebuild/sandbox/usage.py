"""Measure what a sandbox uses, from outside it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from webtown.rebuild.limits import MB, Caps
from webtown.rebuild.trees import kilobytes_in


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
    used = kilobytes_in(folders)
    if used is None:
        return "it made a folder that cannot be read, so its size cannot be checked"
    return f"it wrote more than {caps.disk_mb} MB to disk" if used > caps.disk_mb * 1024 else None
