"""Measure what a sandbox uses, from outside it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from webtown.sandbox.limits import MB, Caps
from webtown.sandbox.trees import kilobytes_in


def descendants(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return list(psutil.Process(pid).children(recursive=True))
    return []


def excess_of_processes(pid: int, caps: Caps, in_files: int = 0) -> str | None:
    memory, threads = in_files, 0
    for process in descendants(pid):
        with suppress(psutil.Error):
            memory += process.memory_info().rss
            threads += process.num_threads()
        if threads > caps.processes:
            return f"it ran more than {caps.processes} processes and threads"
    return (
        f"it used more than {caps.memory_mb} MB of memory" if memory > caps.memory_mb * MB else None
    )


def excess_of_files(pid: int, folders: Iterable[Path], caps: Caps) -> str | None:
    """An open file with no name counts too: a memfd as memory, and a deleted one as disk."""
    in_memory, deleted = _bytes_in_nameless_files(pid)
    if in_memory and (excess := excess_of_processes(pid, caps, in_memory)):
        return excess
    used = kilobytes_in(folders)
    if used is None:
        return "it made a folder that cannot be read, so its size cannot be checked"
    is_over = 1024 * used + deleted > caps.disk_mb * MB
    return f"it wrote more than {caps.disk_mb} MB to disk" if is_over else None


def _bytes_in_nameless_files(pid: int) -> tuple[int, int]:
    in_memory: dict[tuple[int, int], int] = {}
    on_disk: dict[tuple[int, int], int] = {}
    for process in descendants(pid):
        with suppress(OSError):
            for link in Path(f"/proc/{process.pid}/fd").iterdir():
                with suppress(OSError):
                    if (target := str(link.readlink())).endswith(" (deleted)"):
                        stat = link.stat()
                        sizes = in_memory if target.startswith("/memfd:") else on_disk
                        sizes[stat.st_dev, stat.st_ino] = 512 * stat.st_blocks
    return sum(in_memory.values()), sum(on_disk.values())
