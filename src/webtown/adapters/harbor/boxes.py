"""What stands in for an exported task's containers: the agent's sandbox, and the verifier's."""

import asyncio
import os
import shlex
import shutil
import signal
import stat
import sys
import tarfile
import tempfile
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from webtown.adapters.harbor.job import EPISODE, Job
from webtown.adapters.harbor.services import gateway_for
from webtown.base.cache import cache_folder
from webtown.base.temporary import private_folder
from webtown.base.variant import Variant
from webtown.catalog.lookup import any_site
from webtown.rebuild.candidate.build import TREE
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.workspace.workspace import Program, open_workspace
from webtown.sandbox.egress import allowed_addresses
from webtown.sandbox.sandbox import Mount, sandbox_named
from webtown.sandbox.shell import SERVING

_TRANSFER = "/transfer"
_OUTPUT_CHARS = 16 << 20
_TRANSFER_SECONDS = 600
# Folders that Harbor and its agents expect to write in.
_AGENTS_FOLDERS = ("/logs", "/solution", "/installed-agent", "/harbor", "/opt", _TRANSFER)
_VERIFIERS_FOLDERS = ("/logs", "/tests", "/app", EPISODE, _TRANSFER)


@dataclass(frozen=True)
class Box:
    """Files cross as archives that are made and opened inside, where no link leads out."""

    run: Callable[[str, float], Awaitable[tuple[int, str]]]  # gives the status and the output
    transfer: Path  # what the box has as `_TRANSFER`
    kept: Path | None = None  # the gateway's record of the episode
    allowed: set[tuple[str, int]] = field(default_factory=set)  # by its proxy

    def allow_only(self, hosts: Sequence[str]) -> None:
        self.allowed.clear()
        self.allowed.update(allowed_addresses(hosts))

    async def put(self, source: Path, target: str) -> None:
        """A file, or a folder's content."""
        archive, place = f"{uuid.uuid4().hex}.tar", PurePosixPath(target)
        folder, name = (place, ".") if source.is_dir() else (place.parent, place.name)
        with (
            (self.transfer / archive).open("xb") as file,
            tarfile.open(fileobj=file, mode="w") as tar,
        ):
            for path in sorted(source.iterdir()) if source.is_dir() else [source]:
                tar.add(path, path.name if name == "." else name)
        inside = shlex.quote(str(folder))
        await self._must(f"mkdir -p {inside} && tar -xof {_TRANSFER}/{archive} -C {inside}")
        (self.transfer / archive).unlink()

    async def get(self, source: str, target: Path, *, is_folder: bool) -> None:
        """Links and special files are left out."""
        archive, place = f"{uuid.uuid4().hex}.tar", PurePosixPath(source)
        folder, name = (place, ".") if is_folder else (place.parent, f"./{place.name}")
        what = shlex.join(["-C", str(folder), name])
        await self._must(f"tar --hard-dereference -cf {_TRANSFER}/{archive} {what} || [ $? = 1 ]")
        descriptor = os.open(self.transfer / archive, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
        with os.fdopen(descriptor, "rb") as file, private_folder() as opened:
            if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                raise OSError(f"{source} could not be packed")
            with tarfile.open(fileobj=file, mode="r:") as tar:
                plain = (
                    each for each in tar if each.isdir() or (each.isreg() and not each.issparse())
                )
                tar.extractall(opened, plain, filter="data")
            target.parent.mkdir(parents=True, exist_ok=True)
            if is_folder:
                shutil.copytree(opened, target, dirs_exist_ok=True)
            else:
                shutil.copy(opened / place.name, target)
        (self.transfer / archive).unlink()

    async def _must(self, command: str) -> None:
        status, output = await self.run(command, _TRANSFER_SECONDS)
        if status:
            raise OSError(output.strip()[-500:])


def _own_folders(root: Path, places: Sequence[str]) -> list[Mount]:
    mounts = [Mount(root / place.lstrip("/"), place, writable=True) for place in places]
    for mount in mounts:
        mount.host.mkdir(parents=True)
    for logs in ("agent", "verifier", "artifacts"):
        (root / "logs" / logs).mkdir()
    return mounts


@asynccontextmanager
async def agents_box(job: Job, hosts: Sequence[str], logs: Path) -> AsyncIterator[Box]:
    """The sandbox of `webtown rebuild`, with the gateway outside it."""
    with private_folder() as root, private_folder() as workspace, private_folder() as kept:
        mounts = _own_folders(root, _AGENTS_FOLDERS)
        settings = Settings(sandbox_named("bubblewrap").hiding(logs))
        if not job.task:
            settings = settings.for_subject(any_site(job.site).subject(Variant(job.variant)))
        async with open_workspace(
            Program(SERVING, 0, hosts),
            "",
            workspace,
            logs,
            settings,
            lambda copy: gateway_for(job, workspace, kept, copy),
            mounts,
            takes_mail=job.task is None,
        ) as opened:

            async def run(command: str, seconds: float) -> tuple[int, str]:
                ended = asyncio.ensure_future(opened.agent.wait(seconds + 60))
                running = asyncio.ensure_future(opened.shell.run(command, seconds, _OUTPUT_CHARS))
                try:
                    await asyncio.wait([ended, running], return_when=asyncio.FIRST_COMPLETED)
                    return running.result() if running.done() else (137, "The sandbox has ended.")
                finally:
                    ended.cancel()
                    running.cancel()

            yield Box(run, root / _TRANSFER.lstrip("/"), kept, opened.allowed)


@asynccontextmanager
async def verifiers_box() -> AsyncIterator[Box]:
    """It is ours, so it sees this machine. It has no network, and sandboxes the candidate."""
    sandbox_named("bubblewrap")
    cache_folder().mkdir(parents=True, exist_ok=True)
    with private_folder() as root:
        # It keeps our /proc, since a sandbox inside it may not mount one over a covered one.
        line = ["bwrap", "--unshare-net", "--die-with-parent", "--bind", "/proc", "/proc"]
        line += ["--dev", "/dev"]
        for top in sorted(Path("/").iterdir()):
            if top.is_symlink():
                line += ["--symlink", str(top.readlink()), str(top)]
            elif str(top) not in ("/proc", "/dev", *_VERIFIERS_FOLDERS):
                line += ["--ro-bind-try", str(top), str(top)]
        shared = [Mount(path, str(path)) for path in (Path(tempfile.gettempdir()), cache_folder())]
        for mount in [*shared, *_own_folders(root, _VERIFIERS_FOLDERS)]:
            line += ["--bind", str(mount.host), mount.inside]
        (root / TREE.lstrip("/")).mkdir()
        python = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"}

        async def run(command: str, seconds: float) -> tuple[int, str]:
            process = await asyncio.create_subprocess_exec(
                *(*line, "--chdir", "/", "/bin/sh", "-c", command),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
                env=os.environ | python,
                start_new_session=True,
            )
            try:
                output, _ = await asyncio.wait_for(process.communicate(), seconds)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            return await process.wait(), output.decode(errors="replace")

        yield Box(run, root / _TRANSFER.lstrip("/"))
