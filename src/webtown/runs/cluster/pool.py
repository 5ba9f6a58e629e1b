"""The driver's side: keep a worker on each of the cluster's cores, and replace any that is lost."""

import asyncio
import logging
import os
import re
import socket
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar, cast

from webtown.base.errors import UserError
from webtown.base.extras import require_extra
from webtown.base.files import Json
from webtown.catalog.lookup import any_site, versions_of
from webtown.runs.cluster.worker import DONE, RAISED, Worker, digest_of_code, get_ready
from webtown.runs.sameness import differences

T = TypeVar("T")
OnMessage = Callable[[str, Any], Awaitable[Any]]
LOST = "lost"  # the message when a job's worker has died, before the job starts again
_MAX_LOSSES = 5
_PATIENCE_SECONDS = 300
_CONNECT_SECONDS = 5
_CLOSING_SECONDS = 10


class ClusterError(Exception):
    """One job has lost too many workers. Never an agent's or a candidate's fault."""


async def _ignore(kind: str, content: Any) -> None:
    pass


class Cluster:
    surroundings: Json

    def __init__(self, ray: Any, sites: list[str], size: int) -> None:
        self.size = size
        self._ray = ray
        self._own = versions_of(map(any_site, sites))
        self._idle: asyncio.Queue[Any] = asyncio.Queue()  # workers, and why one cannot be had
        self._workers: list[Any] = []
        self._hiring: set[asyncio.Task[None]] = set()
        self._busy = 0

    def share(self, value: object) -> Any:
        """A large argument of several jobs is sent to each node once."""
        return self._ray.put(value)

    async def run(
        self, job: Callable[..., Awaitable[T]], *arguments: Any, on_message: OnMessage = _ignore
    ) -> T:
        """`job(worker, *arguments)` on any worker, and again on another if that one dies."""
        for _ in range(_MAX_LOSSES):
            worker = await self._idle_worker()
            self._busy += 1
            try:
                kind, content = await _see_through(worker, job, arguments, on_message)
            except self._ray.exceptions.RayActorError:
                warnings.warn("A Ray worker was lost, and its work starts again.", stacklevel=1)
                self._ray.kill(worker)
                self._hire()
                await on_message(LOST, None)
                continue
            finally:
                self._busy -= 1
            self._idle.put_nowait(worker)
            if kind == RAISED:
                raise content
            return cast(T, content)
        raise ClusterError(f"{_MAX_LOSSES} Ray workers in a row died at this")

    async def _idle_worker(self) -> Any:
        while True:
            try:
                worker = await asyncio.wait_for(self._idle.get(), _PATIENCE_SECONDS)
            except TimeoutError:
                if self._busy:
                    continue
                cause = f"The cluster gave no worker in {_PATIENCE_SECONDS} s."
                raise UserError(
                    cause, "See `ray status` for free CPUs.", wrong_call=False
                ) from None
            if isinstance(worker, Exception):
                raise worker
            try:
                await worker.__ray_ready__.remote()
            except self._ray.exceptions.RayActorError:  # it went with its node while it was idle
                self._hire()
            else:
                return worker

    def _hire(self) -> None:
        """It may wait long for a core, so no job is given to it until it is ready."""
        worker = self._ray.remote(num_cpus=1)(Worker).remote()
        self._workers.append(worker)
        task = asyncio.create_task(self._take_on(worker))
        self._hiring.add(task)
        task.add_done_callback(self._hiring.discard)

    async def _take_on(self, worker: Any) -> None:
        try:
            kind, found = await _see_through(worker, get_ready, [[*self._own["sites"]]], _ignore)
        except self._ray.exceptions.RayActorError as error:
            if len(self._workers) < _MAX_LOSSES * self.size:
                return self._hire()
            kind, found = RAISED, str(error).strip().rpartition("\n")[2]
        if kind == DONE:
            is_same_code = found.pop("code") == digest_of_code()
            self.surroundings = getattr(self, "surroundings", found | self._own)
            unlike = differences(self.surroundings, found)
            if not is_same_code:
                unlike.append("its webtown is not the driver's")
            if not unlike:
                return self._idle.put_nowait(worker)
            found = f"{'; '.join(unlike)}."
        fix = "Install the same webtown and Chromium on every node."
        return self._idle.put_nowait(
            UserError(f"A node cannot work: {found}", fix, wrong_call=False)
        )

    async def _close(self) -> None:
        for task in self._hiring:
            task.cancel()
        closing = [asyncio.ensure_future(_quietly(each.close.remote())) for each in self._workers]
        # One that still waits for a core never answers, and has nothing to close.
        await asyncio.wait(closing, timeout=_CLOSING_SECONDS if not self._hiring else 2)


async def _quietly(reply: Awaitable[object]) -> None:
    with suppress(Exception):
        await reply


async def _see_through(worker: Any, job: Any, arguments: Any, on_message: OnMessage) -> Any:
    kind, content = await worker.start.remote(job, *arguments)
    while kind not in (DONE, RAISED):
        kind, content = await worker.go_on.remote(await on_message(kind, content))
    return kind, content


@asynccontextmanager
async def open_cluster(
    address: str, sites: list[str], workers: int | None
) -> AsyncIterator[Cluster]:
    """By default it has a worker for each of the cluster's CPUs."""
    require_extra("ray", "ray")
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    import ray

    try:
        if place := re.fullmatch(r"(?:ray://)?\[?(.+?)\]?:(\d{1,5})", address):
            # Ray itself would try for minutes, and hear no Ctrl-C meanwhile.
            socket.create_connection((place[1], int(place[2])), _CONNECT_SECONDS).close()
        elif address != "auto":
            raise ValueError("write HOST:PORT, or auto")
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, ValueError, OverflowError, RuntimeError) as error:
        cause = f"Cannot join the Ray cluster at {address}: {str(error).rstrip('.')}."
        raise UserError(cause, "Start one with `ray start --head`.", wrong_call=False) from None
    cluster = Cluster(ray, sites, workers or max(1, int(ray.cluster_resources().get("CPU", 1))))
    try:
        for _ in range(cluster.size):
            cluster._hire()
        cluster._idle.put_nowait(await cluster._idle_worker())  # so that `surroundings` is known
        yield cluster
    finally:
        await cluster._close()
        ray.shutdown()
