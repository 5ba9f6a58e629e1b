"""Have an agent rebuild sites, and verify candidates."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from webtown.agents.builders import AgentOptions, builder_for
from webtown.browser.pool import WindowPool
from webtown.kit.errors import UserError
from webtown.kit.variant import Variant
from webtown.rebuild.batch import Settings
from webtown.rebuild.outputs import write_outputs
from webtown.rebuild.review import review
from webtown.rebuild.verifier import verify
from webtown.runs.folder import Json, RunFolder, claim_folder, write_json
from webtown.runs.report import write_candidate_report
from webtown.runs.sampling import spread
from webtown.sites.registry import site_named


@dataclass(frozen=True)
class RebuildPlan:
    sites: list[str]
    agent: AgentOptions
    limit: int | None = None
    repeats: int = 1
    variant: int = 0


async def verify_candidate(
    site: str,
    candidate: Path,
    out: Path,
    settings: Settings,
    limit: int | None = None,
    variant: int = 0,
) -> Json:
    """Writes the verifier's files into `out`, and returns the summary."""
    subject = site_named(site).subject(Variant(variant))
    cases = spread(subject.cases, limit)
    outcome = await verify(subject, cases, candidate, out, settings)
    about = {
        "site": subject.name,
        "site_version": subject.version,
        "variant": variant,
        "sandbox": settings.sandbox.kind,
        "partial": len(cases) < len(subject.cases),
    }
    summary = write_outputs(outcome, out, about)
    findings = await asyncio.to_thread(review, candidate, subject, out, settings.limits)
    write_json(out / "review.json", findings)
    write_candidate_report(out, summary, findings)
    return summary


def check_candidate_folder(candidate: Path, out: Path | None) -> None:
    if not candidate.is_dir():
        raise UserError(f"{candidate} is not a folder.", "Name the folder that holds compile.sh.")
    if (out or Path("runs")).resolve().is_relative_to(candidate.resolve()):
        raise UserError("The results would be inside the candidate.", "Choose an --out outside it.")


async def run_rebuilds(
    plan: RebuildPlan,
    out: Path | None,
    settings: Settings,
    on_summary: Callable[[Json, Path], None] = lambda summary, folder: None,
) -> RunFolder:
    subjects = [site_named(name).subject(Variant(plan.variant)) for name in plan.sites]
    build = builder_for(plan.agent, settings.sandbox)
    async with WindowPool() as windows:
        browser = await windows.build()
    path = claim_folder(out, "rebuild")
    settings = replace(settings, sandbox=settings.sandbox.hiding(path))
    stored = {
        "benchmark": "rebuild",
        **vars(plan),
        "agent": plan.agent.label,
        "agent_options": asdict(plan.agent),
        "browser": browser,
        "sandbox": settings.sandbox.kind,
        "limits": asdict(settings.limits),
        "sites": {subject.name: subject.version for subject in subjects},
    }
    partial = any(len(spread(s.cases, plan.limit)) < len(s.cases) for s in subjects)
    with RunFolder(path, stored, planned=len(subjects) * plan.repeats, partial=partial) as run:
        for subject in subjects:
            for repeat in range(plan.repeats):
                started, folder = time.monotonic(), run.new_attempt(subject.name, repeat)
                (folder / "candidate").mkdir()
                work = await build(subject, (folder / "candidate").absolute(), folder, settings)
                summary = await verify_candidate(
                    subject.name, folder / "candidate", folder, settings, plan.limit, plan.variant
                )
                result = {
                    "task_id": subject.name,
                    "repeat": repeat,
                    "status": "error" if summary["reward"] is None else work.status,
                    "score": summary["reward"],
                    "success": summary["reward"] == 1,
                    "steps": work.steps,
                    "seconds": round(time.monotonic() - started, 1),
                    "reason": "; ".join(filter(None, (work.reason, summary["reason"]))) or None,
                }
                run.add(result, folder)
                on_summary(summary | {"reason": result["reason"]}, folder)
    return run
