"""A browser agent that is a program, in any language, and drives a browser itself."""

import asyncio
import json
import os
import signal
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from webtown.agents.attempt import secrets_in_environment
from webtown.browser.actions import Finish
from webtown.rebuild.sandbox.log import Log
from webtown.use.driven import DrivenEpisode

_LOG_MB = 16
_TAIL_BYTES = 1 << 16


@dataclass(frozen=True)
class ProgramDriver:
    """It gets the handout in variables, and the last line that it prints is its answer."""

    command: str
    model: str | None
    folder: Path

    async def drive(self, episode: DrivenEpisode) -> Finish:
        names = {"url": "start_url"}
        handout = vars(episode.handout) | {"model": self.model or ""}
        variables = {f"WEBTOWN_{names.get(k, k).upper()}": str(v) for k, v in handout.items()}
        log = Log(self.folder / "agent.log", _LOG_MB, secrets_in_environment())
        process = await asyncio.create_subprocess_shell(
            self.command,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env=os.environ | variables,
            start_new_session=True,
        )
        printed = asyncio.gather(_copy(process.stdout, log), _copy(process.stderr, log))
        try:
            # Not `wait`, which also waits for any child that has kept its pipes open.
            while process.returncode is None:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await asyncio.wait([printed], timeout=2)
            printed.cancel()
            log.write(b"")
        if process.returncode:
            raise RuntimeError(f"its command ended with status {process.returncode}; see agent.log")
        return _finish_in(printed.result()[0].decode(errors="replace").strip().rpartition("\n")[2])


async def _copy(reader: asyncio.StreamReader | None, log: Log) -> bytes:
    """Returns the end of it."""
    tail = b""
    while reader and (chunk := await reader.read(_TAIL_BYTES)):
        log.write(chunk)
        tail = (tail + chunk)[-_TAIL_BYTES:]
    return tail


def _finish_in(line: str) -> Finish:
    with suppress(ValueError, RecursionError):
        said = json.loads(line)
        if isinstance(said, dict) and said.keys() & {"answer", "impossible"}:
            answer = "" if said.get("answer") is None else str(said["answer"])
            return Finish(answer=answer[:10_000], impossible=said.get("impossible") is True)
    return Finish(answer=line[:10_000])
