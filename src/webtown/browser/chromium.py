"""One Chromium process, started once and shared by many episodes or cases."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from webtown.base import pauses
from webtown.base.errors import UserError
from webtown.base.temporary import private_folder
from webtown.browser.cdp import BROWSER, Connection
from webtown.browser.errors import BrowserError
from webtown.browser.find import find_chromium

_HERE = Path(__file__).parent
_LAUNCH_SECONDS = 60
_MAX_MESSAGE_BYTES = 32 << 20
# Chromium speaks on descriptors 3 and 4, which `subprocess` has no way to assign.
_WITH_PIPES = 'exec "$0" "$@" 3<&0 4>&1 </dev/null >&2'


@dataclass(frozen=True)
class Chromium:
    connection: Connection
    build: str  # screenshots are identical within one build, and differ between builds
    folder: Path  # private, and removed when it ends
    process: asyncio.subprocess.Process

    def is_paused(self) -> bool:
        """Whether a signal has stopped one of its processes, which no page can bring about."""
        import psutil  # slow to import, and seldom needed

        with suppress(psutil.Error):
            first = psutil.Process(self.process.pid)
            for each in (first, *first.children(recursive=True)):
                with suppress(psutil.Error):
                    if each.status() == psutil.STATUS_STOPPED:
                        return True
        return False

    def kill(self) -> None:
        _kill(self.process)


@asynccontextmanager
async def launch(*more_flags: str) -> AsyncIterator[Chromium]:
    if sys.platform == "win32":
        raise UserError(
            "webtown cannot drive a browser on Windows.", "Use WSL 2.", wrong_call=False
        )
    binary = find_chromium()
    # Chromium's own sandbox cannot run as root, or where user namespaces are forbidden.
    for sandboxed in (False,) if os.geteuid() == 0 else (True, False):
        with private_folder() as home:
            async with _process(binary, home, more_flags, sandboxed=sandboxed) as started:
                connection, process = started
                if build := await _build_of(connection):
                    yield Chromium(connection, build, home, process)
                    return
            said = (home / "stderr").read_text(errors="replace").strip()[-600:]
        if "sandbox" not in said.lower():
            break
    raise UserError(
        f"{binary} did not start. It said: {said or 'nothing'}.",
        "Install what it lacks, or set WEBTOWN_CHROMIUM to another browser.",
        wrong_call=False,
    )


def usual_flags() -> list[str]:
    lines = (_HERE / "flags.txt").read_text().splitlines()
    return [line for line in lines if line.startswith("--")]


def environment_in(home: Path) -> dict[str, str]:
    return os.environ | {
        "FONTCONFIG_FILE": str(_HERE / "fonts" / "fonts.conf"),
        "XDG_CACHE_HOME": str(home),
        "XDG_CONFIG_HOME": str(home),
        "TZ": "UTC",
        "LC_ALL": "C.UTF-8",
        "LANGUAGE": "en_US",
    }


async def _build_of(connection: Connection) -> str | None:
    with suppress(BrowserError, TimeoutError):
        async with pauses.timeout(_LAUNCH_SECONDS):
            return str((await connection.send(BROWSER, "Browser.getVersion"))["product"])
    return None


@asynccontextmanager
async def _process(
    binary: Path, home: Path, more_flags: Sequence[str], *, sandboxed: bool
) -> AsyncIterator[tuple[Connection, asyncio.subprocess.Process]]:
    flags = [*usual_flags(), *more_flags, f"--user-data-dir={home / 'profile'}"]
    if not sandboxed:
        flags.append("--no-sandbox")
    with (home / "stderr").open("wb") as stderr:
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _WITH_PIPES, str(binary), *flags),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
            env=environment_in(home),
            limit=_MAX_MESSAGE_BYTES,
            start_new_session=True,  # Ctrl-C is ours to handle; a closed pipe ends the browser
        )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        yield Connection(process.stdout, process.stdin), process
    finally:
        _kill(process)
        process.stdin.close()
        await process.wait()


def _kill(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
