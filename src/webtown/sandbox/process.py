"""One program in one sandbox: start it, reach its network, watch it, and end all of it."""

import asyncio
import json
import os
import signal
import socket
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path

import psutil

from webtown.base import pauses
from webtown.base.http_messages import Streams
from webtown.sandbox import usage
from webtown.sandbox.limits import MB, Caps
from webtown.sandbox.log import Log
from webtown.sandbox.sandbox import Mount, Sandbox, base_python, search_path
from webtown.sandbox.syscalls import memory_filter

LOOPBACK = "127.0.0.1"
_WATCH_SECONDS = 0.25
_WATCHES_A_DISK_CHECK = 4
_STDOUT_BYTES = MB


class Confined:
    """The sandbox's network is its own, so we use it through sockets that were made inside."""

    def __init__(
        self, process: asyncio.subprocess.Process, control: socket.socket, caps: Caps, tmp: str
    ) -> None:
        self.excess: str | None = None  # the cap that it was ended for
        self.last_line = ""
        self.stdout = b""  # the end of it, if it is kept apart from standard error
        self._process = process
        self._control = control
        self._caps = caps
        self._basics = {"PATH": search_path(), "HOME": tmp, "TMPDIR": tmp, "LANG": "C.UTF-8"}
        self._asking = asyncio.Lock()
        self._printing: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._process.returncode is None and self.excess is None

    def run(self, command: Sequence[str], folder: str, environment: Mapping[str, str]) -> None:
        program = {
            "command": command,
            "folder": folder,
            "environment": {**self._basics, **environment},
            # Hard stops, for what is faster than the watch.
            "limits": {"RLIMIT_CORE": 0, "RLIMIT_FSIZE": 2 * self._caps.disk_mb * MB},
        }
        self._order(b"r" + json.dumps(program).encode() + b"\n")

    async def listen(self, port: int = 0) -> socket.socket:
        """On the sandbox's loopback, by default on a free port."""
        listener = await self._socket()
        listener.bind((LOOPBACK, port))
        listener.listen()
        return listener

    async def connect(self, port: int) -> Streams:
        connection = await self._socket()
        try:
            await asyncio.get_running_loop().sock_connect(connection, (LOOPBACK, port))
            if connection.getsockname() == connection.getpeername():
                raise ConnectionRefusedError  # with no listener, TCP can connect a port to itself
        except BaseException:
            connection.close()
            raise
        return await asyncio.open_connection(sock=connection)

    async def wait(self, seconds: float) -> int | None:
        """Its exit status, or None if it is still running after so long."""
        with suppress(TimeoutError):
            async with pauses.timeout(seconds):
                await self._process.wait()
        # Outside that limit, which may end between the process and its last words.
        if self._process.returncode is not None and self._printing:
            await asyncio.wait([self._printing], timeout=1)
        return self._process.returncode

    def terminate(self) -> None:
        self._order(b"t")

    def kill(self) -> None:
        if self._process.returncode is not None:
            return
        for process in usage.descendants(self._process.pid):
            with suppress(psutil.Error):
                process.kill()
        with suppress(ProcessLookupError):
            # Not `Process.kill`, which may reap the child before asyncio does.
            os.kill(self._process.pid, signal.SIGKILL)

    def _order(self, order: bytes) -> None:
        with suppress(OSError):  # it has ended, which `wait` reports
            self._control.sendall(order)

    async def _socket(self) -> socket.socket:
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        async with self._asking:
            self._control.send(b"s")
            descriptor = self._control.fileno()
            loop.add_reader(descriptor, readable.set)
            try:
                await readable.wait()
            finally:
                loop.remove_reader(descriptor)
            _, received, _, _ = socket.recv_fds(self._control, 1, 1)
        if not received:
            raise ConnectionRefusedError("the sandbox has ended")
        made = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, received[0])
        made.setblocking(False)
        return made

    def _end_for(self, excess: str | None) -> None:
        if excess and self.running:
            self.excess = excess
            self.kill()

    async def _print(self, log: Log) -> None:
        printed, stdout, stderr = 0, self._process.stdout, self._process.stderr

        async def copy(pipe: asyncio.StreamReader | None) -> None:
            nonlocal printed
            while pipe and (chunk := await pipe.read(1 << 16)):
                log.write(chunk)
                if stderr and pipe is stdout:
                    self.stdout = (self.stdout + chunk)[-_STDOUT_BYTES:]
                printed += len(chunk)
                if printed > self._caps.log_mb * MB:
                    self._end_for(f"it printed more than {self._caps.log_mb} MB")

        await asyncio.gather(copy(stdout), copy(stderr))
        log.write(b"")
        self.last_line = log.tail.strip().rpartition("\n")[2][-300:] if printed else ""

    async def _watch(self, writable: list[Path]) -> None:
        while self.running:
            for _ in range(_WATCHES_A_DISK_CHECK):
                await asyncio.sleep(_WATCH_SECONDS)
                self._end_for(usage.excess_of_processes(self._process.pid, self._caps))
            measured = self._process.pid, writable, self._caps
            self._end_for(await asyncio.to_thread(usage.excess_of_files, *measured))


@cache
def _init_source() -> str:
    return (Path(__file__).parent / "init.py").read_text(encoding="utf-8")


@asynccontextmanager
async def confine(
    sandbox: Sandbox,
    mounts: Sequence[Mount],
    scratch: Path,
    caps: Caps,
    log: Log,
    *,
    keeps_stdout: bool = False,
    is_agent: bool = False,
) -> AsyncIterator[Confined]:
    """Yields it before any program runs. Nothing of it is left afterwards.

    An agent's own tools, such as a browser, need the system calls that a candidate is denied.
    """
    ours, theirs = socket.socketpair()
    with ours:
        is_filtered = sandbox.kind == "bubblewrap" and not is_agent
        with theirs, memory_filter() if is_filtered else nullcontext() as seccomp:
            process = await asyncio.create_subprocess_exec(
                *sandbox.wrapper(mounts, scratch, seccomp),
                *(str(base_python()), "-I", "-S", "-c", _init_source()),
                *(str(theirs.fileno()), sandbox.kind),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE if keeps_stdout else asyncio.subprocess.STDOUT,
                pass_fds=[theirs.fileno(), *([seccomp] if seccomp else [])],
                env={},
                start_new_session=True,
            )
        ours.setblocking(False)
        confined = Confined(process, ours, caps, sandbox.path_of(Mount(scratch, "/tmp")))
        writable = {scratch, *(mount.host for mount in mounts if mount.writable)}
        outermost = [path for path in writable if not writable & set(path.parents)]
        confined._printing = asyncio.create_task(confined._print(log))
        watching = asyncio.create_task(confined._watch(outermost))
        try:
            yield confined
        finally:
            watching.cancel()
            confined.kill()
            await confined.wait(5)
            confined._printing.cancel()
