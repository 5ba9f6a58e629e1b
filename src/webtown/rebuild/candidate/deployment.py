"""A built candidate, or the reference, running under the contract with a data folder."""

import json
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from datetime import timedelta
from pathlib import Path

from webtown.base import pauses
from webtown.base.http_messages import Head, Streams, read_reply
from webtown.base.temporary import private_folder
from webtown.browser.proxy import Upstream
from webtown.kit.world.clock import EPOCH
from webtown.rebuild.candidate.build import TREE, how_it_ended
from webtown.rebuild.candidate.given_file import VARIABLE, GivenFile
from webtown.rebuild.candidate.mailbox import Mailbox
from webtown.sandbox.limits import CandidateError, EndedEarlyError, Limits
from webtown.sandbox.log import Log
from webtown.sandbox.process import LOOPBACK, Confined, confine
from webtown.sandbox.sandbox import Mount, Sandbox
from webtown.sandbox.trees import state_of_files

SEED = 0  # never the variant's, which a candidate must not learn
_POLL_SECONDS = 0.015
_PROBE_SECONDS = 2
_PROBE = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
_MAX_PROBE_BYTES = 1 << 16


class Deployment:
    def __init__(
        self,
        tree: Path,
        sandbox: Sandbox,
        limits: Limits,
        log: Log,
        *,
        watches_data: bool = False,
        data_file: GivenFile | None = None,
    ) -> None:
        self.mailbox = Mailbox()
        self.limits = limits
        self.writes = 0  # requests that may have changed its data
        self.is_unseen = False  # whether it runs on the unseen data file
        self.now = EPOCH
        self.server_errors: list[str] = []
        self.upstream = Upstream(self.connect, on_request=self._note, objection=self._note_reply)
        self._tree = Mount(tree, TREE)
        self._sandbox = sandbox
        self._log = log
        self._data_folder = ExitStack()
        self._running = AsyncExitStack()
        self._process: Confined | None = None
        self._is_used = True
        self._watches_data = watches_data
        self._fresh_files = ""
        self._data_file = data_file
        self._given: dict[str, Mount] = {}  # by the variable that names it

    async def __aenter__(self) -> "Deployment":
        return self

    async def __aexit__(self, *_: object) -> None:
        with self._data_folder:
            await self._running.aclose()

    @property
    def program(self) -> str:
        """The same for all deployments of one build on one file, which may share a cache."""
        return f"{self._tree.host} {self.is_unseen}"

    @property
    def data_folder(self) -> Path:
        return self._data.host

    async def refresh(self, *, always: bool = False, unseen: bool = False) -> None:
        """Have it run on fresh data. One that was only read from, and is well, is fresh."""
        is_used = always or self._is_used or self._files() != self._fresh_files
        if is_used or unseen != self.is_unseen or not await self._is_healthy():
            await self._running.aclose()
            self._data_folder.close()
            self._data = Mount(self._data_folder.enter_context(private_folder()), "/data", True)
            self.now, self.is_unseen, self._is_used = EPOCH, unseen, True
            if self._data_file:
                folder = self._data_folder.enter_context(private_folder()) / "given"
                self._given = {VARIABLE: self._data_file.write(folder, unseen=unseen)}
            await self._start()
            self._is_used, self._fresh_files = False, self._files()
        self.mailbox.mails.clear()
        self.server_errors.clear()

    async def restart(self, later: timedelta = timedelta()) -> None:
        """On the same data."""
        assert self._process is not None
        self._is_used = True
        self._process.terminate()
        if await self._process.wait(self.limits.stop_seconds) is None:
            raise CandidateError(f"it did not end within {self.limits.stop_seconds:g} s of SIGTERM")
        await self._running.aclose()
        self.now += later
        await self._start()

    async def death(self) -> str | None:
        """Why it is no longer running, if it is not."""
        assert self._process is not None
        if self._process.running and await self._is_healthy():
            return None
        status = await self._process.wait(0.2)
        if status is None and not self._process.excess:
            return None
        return f"the server ended: {how_it_ended(self._process, status)}"

    async def connect(self) -> Streams:
        if self._process is None:
            raise ConnectionRefusedError
        return await self._process.connect(self._port)

    def _files(self) -> str:
        return state_of_files(self._data.host) if self._watches_data else ""

    def _note(self, request: Head) -> None:
        if request.method not in ("GET", "HEAD") or request.get("upgrade"):
            self._is_used = True
            self.writes += 1

    def _note_reply(self, request: Head, reply: Head) -> None:
        if reply.status >= 500:
            self.server_errors.append(f"{request.method} {request.target} answered {reply.status}")

    async def _start(self) -> None:
        enter, scratch = self._running.enter_async_context, self._data.host / ".tmp"
        if scratch.is_symlink() or scratch.is_file():  # a link would be followed out here
            scratch.unlink()
        scratch.mkdir(exist_ok=True)
        mounts, caps = [self._tree, self._data, *self._given.values()], self.limits.candidate
        process = self._process = await enter(
            confine(self._sandbox, mounts, scratch, caps, self._log)
        )
        mail = await enter(self.mailbox.serving(await process.listen()))
        with await process.listen() as free:
            self._port = free.getsockname()[1]
        root = self._sandbox.path_of(self._tree)
        environment = {
            "HOST": LOOPBACK,
            "PORT": str(self._port),
            "DATA_DIR": self._sandbox.path_of(self._data),
            "SEED": str(SEED),
            "TZ": "UTC",
            "WEBTOWN_NOW": self.now.isoformat(),
            **{name: self._sandbox.path_of(file) for name, file in self._given.items()},
            "WEBSITEBENCH_BUILD_ROOT": root,
            **mail,
        }
        # Through `env`, which as a shell would also runs a script that has no #! line.
        process.run(["env", "./executable"], root, environment)
        await self._become_healthy(process)

    async def _become_healthy(self, process: Confined) -> None:
        with suppress(TimeoutError):
            async with pauses.timeout(self.limits.ready_seconds):
                while not await self._is_healthy():
                    if (status := await process.wait(_POLL_SECONDS)) is not None:
                        raise EndedEarlyError(how_it_ended(process, status), process.last_line)
                return
        seconds = self.limits.ready_seconds
        raise CandidateError(f'GET /healthz did not answer {{"status":"ok"}} within {seconds:g} s')

    async def _is_healthy(self) -> bool:
        with suppress(OSError, EOFError, ValueError, RecursionError):
            async with pauses.timeout(_PROBE_SECONDS):
                reader, writer = await self.connect()
                with closing(writer):
                    writer.write(_PROBE)
                    reply = await read_reply(reader)
                    body = await reply.read_body(reader, _MAX_PROBE_BYTES)
            return reply.status == 200 and json.loads(body) == {"status": "ok"}
        return False
