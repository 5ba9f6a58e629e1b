"""Share jobs among a few workers, each of which borrows a browser for one job at a time."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def default_workers() -> int:
    return min(os.cpu_count() or 1, 8)


async def share_out(
    jobs: Sequence[T], workers: int, work: Callable[[Iterator[T]], Coroutine[None, None, None]]
) -> None:
    """Every worker draws from the same iterator. The first error ends them all, and is raised."""
    waiting = iter(jobs)
    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(min(workers, len(jobs))):
                group.create_task(work(waiting))
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def first_of(*rivals: Coroutine[None, None, T]) -> T:
    """What the first to end returns or raises, once the others are cancelled and gone."""
    tasks = [asyncio.create_task(rival) for rival in rivals]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return min(done, key=tasks.index).result()
