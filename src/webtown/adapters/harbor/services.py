"""The gateway and the verifier of an exported task, in a container or in our sandbox."""

import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import asdict
from pathlib import Path

from webtown.adapters.harbor.job import WHOLE, Job
from webtown.agents.browse import Browse
from webtown.base.errors import UserError
from webtown.base.variant import Variant
from webtown.browser.errors import ActionError
from webtown.catalog.dataset import ready_task
from webtown.catalog.lookup import any_site
from webtown.catalog.registry import instantiate
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.workspace.gateway.answers import Answer
from webtown.rebuild.workspace.gateway.gateway import Copy
from webtown.rebuild.workspace.rpc_server import Call, CarryOut, rebuilding
from webtown.runs.disk import write_json
from webtown.runs.verify_run import verify_candidate
from webtown.sandbox.sandbox import sandbox_named
from webtown.use.episodes import open_episodes
from webtown.use.ready_task import ReadyTask
from webtown.use.trajectory import load_trajectory, save_trajectory

_FAULT = "fault.txt"


def gateway_for(
    job: Job, workspace: Path, kept: Path, copy: Copy
) -> AbstractAsyncContextManager[CarryOut]:
    """An episode is written into `kept` after each step."""
    if job.task:
        return _using(ready_task(job.site, job.task, Variant(job.variant)), kept)
    subject = any_site(job.site).subject(Variant(job.variant))
    return rebuilding(subject, workspace, Settings(sandbox_named("bubblewrap")), copy)


@asynccontextmanager
async def _using(task: ReadyTask, kept: Path) -> AsyncIterator[CarryOut]:
    async def carry_out(call: Call) -> Answer:
        try:
            return await browse.carry_out(call)
        except Exception as error:
            if not isinstance(error, ActionError):
                (kept / _FAULT).write_text(repr(error))
            raise
        finally:
            save_trajectory(episode.trajectory, kept, kept / "screenshots", episode.remarks)
            if episode.ending:
                (kept / WHOLE).touch()

    async with open_episodes(always_local=True) as episodes, episodes.start(task) as episode:
        browse = Browse(episode)
        save_trajectory(episode.trajectory, kept, kept / "screenshots", {})
        yield carry_out


async def verify(job: Job, workspace: Path, kept: Path, out: Path) -> str:
    """Writes `reward.txt`, unless a fault of ours leaves none. Returns the outcome in words."""
    if (kept / _FAULT).exists():
        raise UserError(f"The gateway failed: {(kept / _FAULT).read_text()}", wrong_call=False)
    if job.collects and not (kept / WHOLE).exists():
        raise UserError("The gateway stopped before the agent did.", wrong_call=False)
    if job.task is None:
        workspace.mkdir(parents=True, exist_ok=True)
        settings = Settings(sandbox_named("bubblewrap").hiding(out))
        summary = await verify_candidate(job.site, workspace, out, settings, job.limit, job.variant)
        return json.dumps({key: summary[key] for key in ("status", "reward", "reason", "cases")})
    evaluator = instantiate(job.task.evaluator)
    for observation, action in load_trajectory(kept, screenshots=False):
        evaluator.update(observation, action)
    explanation = evaluator.explain()
    write_json(out / "explanation.json", asdict(explanation))
    (out / "reward.txt").write_text(f"{explanation.score:.8f}\n")
    return str(explanation)
