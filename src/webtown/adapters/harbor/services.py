"""The gateway and the verifier of an exported task, in a container or in our sandbox."""

import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import asdict
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from webtown.adapters.harbor.job import Job
from webtown.browser.errors import ActionError
from webtown.browser.steps import Step, interpret
from webtown.browser.tree import parse_tree
from webtown.hosting.town import open_town
from webtown.kit.errors import UserError
from webtown.kit.variant import Variant
from webtown.rebuild.batch import Settings
from webtown.rebuild.desk import Call, CarryOut, ConnectToCopy, rebuilding
from webtown.rebuild.gateway.gateway import Answer
from webtown.rebuild.sandbox.walls import sandbox_named
from webtown.runs.disk import write_json
from webtown.runs.verify_run import verify_candidate
from webtown.sites.lookup import any_site
from webtown.sites.registry import instantiate, site_named
from webtown.use.episode import Episode, open_episode
from webtown.use.page_text import ENDED, page_in_words
from webtown.use.tasks import TaskConfig
from webtown.use.trajectory import load_trajectory, save_trajectory

_FAULT = "fault.txt"
_USAGE = """browse state
browse screenshot FILE
browse "ACTION", with one of those that your instructions list"""


@cache
def step_format() -> TypeAdapter[Step]:
    return TypeAdapter(Step)


def gateway_for(
    job: Job, workspace: Path, kept: Path, connect_to_copy: ConnectToCopy
) -> AbstractAsyncContextManager[CarryOut]:
    """An episode is written into `kept` after each step."""
    if job.task:
        return _using(job, job.task, kept)
    subject = any_site(job.site).subject(Variant(job.variant))
    return rebuilding(subject, workspace, Settings(sandbox_named("bubblewrap")), connect_to_copy)


@asynccontextmanager
async def _using(job: Job, config: TaskConfig, kept: Path) -> AsyncIterator[CarryOut]:
    setting = site_named(job.site).application, config, instantiate(config.evaluator)
    captured: dict[str, str] = {}

    async def carry_out(call: Call) -> Answer:
        try:
            return await _browse(episode, call.arguments, captured)
        except Exception as error:
            if not isinstance(error, ActionError):
                (kept / _FAULT).write_text(repr(error))
            raise
        finally:
            save_trajectory(episode.trajectory, kept, kept / "screenshots", {})

    async with (
        open_town(always_local=True) as town,
        open_episode(town, *setting, Variant(job.variant)) as episode,
    ):
        save_trajectory(episode.trajectory, kept, kept / "screenshots", {})
        yield carry_out


async def _browse(episode: Episode, words: list[str], captured: dict[str, str]) -> Answer:
    match words:
        case _ if episode.ending:
            pass
        case [] | ["state"]:
            pass
        case ["screenshot", file]:
            return Answer(f"Saved {file}", {file: episode.observation.screenshot})
        case ["help" | "-h" | "--help" | "screenshot", *_]:
            return Answer(_USAGE)
        case ["--step", text]:  # as a solution finds its elements: by role and name
            try:
                step = step_format().validate_json(text)
            except ValueError:
                raise ActionError("that is not a step") from None
            if action := interpret(step, parse_tree(episode.observation.tree), captured):
                await episode.step(action)
        case _:
            await episode.step(" ".join(words))
    return Answer(ENDED if episode.ending else page_in_words(episode.observation))


async def verify(job: Job, workspace: Path, kept: Path, out: Path) -> str:
    """Writes `reward.txt`, unless a fault of ours leaves none. Returns the outcome in words."""
    if job.task is None:
        workspace.mkdir(parents=True, exist_ok=True)
        settings = Settings(sandbox_named("bubblewrap").hiding(out))
        summary = await verify_candidate(job.site, workspace, out, settings, job.limit, job.variant)
        return json.dumps({key: summary[key] for key in ("status", "reward", "reason", "cases")})
    if (kept / _FAULT).exists():
        raise UserError(f"The gateway failed: {(kept / _FAULT).read_text()}", wrong_call=False)
    evaluator = instantiate(job.task.evaluator)
    for observation, action in load_trajectory(kept, screenshots=False):
        evaluator.update(observation, action)
    explanation = evaluator.explain()
    write_json(out / "explanation.json", asdict(explanation))
    (out / "reward.txt").write_text(f"{explanation.score:.8f}\n")
    return str(explanation)
