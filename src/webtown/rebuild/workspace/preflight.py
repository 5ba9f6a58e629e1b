"""Check a workspace against the contract, with no case involved."""

from pathlib import Path

from webtown.base.temporary import private_folder
from webtown.rebuild.candidate.build import build
from webtown.rebuild.cases.batch import Settings
from webtown.sandbox.limits import CandidateError
from webtown.sandbox.log import Log


async def preflight(workspace: Path, settings: Settings) -> tuple[bool, str]:
    """Whether it passed, and what to tell the agent."""
    lines = []
    with private_folder() as folder:
        log = Log(folder / "log", 1)
        try:
            await build(workspace, folder / "tree", settings.sandbox, settings.limits, log)
            lines.append("ok: compile.sh made 'executable', with no network")
            async with settings.deployment(folder / "tree", log) as deployment:
                await deployment.refresh()
                lines.append("ok: it started with a read-only tree, and /healthz answered")
                await deployment.restart()
                lines.append("ok: it ended on SIGTERM, and started again on the same data")
        except CandidateError as error:
            output = [f"The end of its output:\n{log.tail}"] if log.tail.strip() else []
            return False, "\n".join([*lines, f"failed: {error}", *output])
    return True, "\n".join(lines)
