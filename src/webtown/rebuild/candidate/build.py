"""Build a candidate under the contract, in a copy of its folder."""

import asyncio
import os
from pathlib import Path

from webtown.base.temporary import private_folder
from webtown.sandbox.limits import CandidateError, Limits
from webtown.sandbox.log import Log
from webtown.sandbox.process import Confined, confine
from webtown.sandbox.sandbox import Mount, Sandbox
from webtown.sandbox.trees import copy_tree

TREE = "/app/repo"


async def build(source: Path, tree: Path, sandbox: Sandbox, limits: Limits, log: Log) -> None:
    """Leaves the built candidate in `tree`, which must not exist yet."""
    if links := await asyncio.to_thread(copy_tree, source, tree, limits):
        raise CandidateError(f"{links[0]} is a link or a special file, which the contract refuses")
    script, executable = tree / "compile.sh", tree / "executable"
    _check_script(script)
    if executable.is_file():
        executable.unlink()
    script.chmod(0o755)
    mount = Mount(tree, TREE, writable=True)
    root = sandbox.path_of(mount)
    command = ["./compile.sh"] if script.read_bytes().startswith(b"#!") else ["sh", "compile.sh"]
    with private_folder() as scratch:
        async with confine(sandbox, [mount], scratch, limits.candidate, log) as process:
            process.run(command, root, {"WEBSITEBENCH_BUILD_ROOT": root})
            status = await process.wait(limits.build_seconds)
    if status is None:
        raise CandidateError(f"compile.sh did not finish in {limits.build_seconds:g} s")
    if status or process.excess:
        raise CandidateError(f"compile.sh failed: {how_it_ended(process, status)}")
    if executable.is_symlink() or not executable.is_file():
        raise CandidateError("compile.sh did not produce the file 'executable' in the root")
    if not os.access(executable, os.X_OK):
        raise CandidateError("'executable' has no run bit; add `chmod +x executable` to compile.sh")


def how_it_ended(process: Confined, status: int | None) -> str:
    last_words = f" after printing {process.last_line!r}" if process.last_line else ""
    return process.excess or f"it exited with status {status}{last_words}"


def _check_script(script: Path) -> None:
    if not script.is_file():
        lower = next(script.parent.glob("*/compile.sh"), None)
        hint = f"; there is one in {lower.parent.name}/, one folder down" if lower else ""
        raise CandidateError(f"there is no compile.sh in its root{hint}")
    if b"\r\n" in script.read_bytes()[:4096]:
        raise CandidateError("compile.sh has CRLF line ends; save it with LF")
