"""Write tasks of both benchmarks as a data set for `harbor run`."""

import os
import re
import shlex
import shutil
import tarfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from webtown.adapters.harbor import job as names
from webtown.adapters.harbor.job import Job
from webtown.adapters.harbor.wheel import write_wheel
from webtown.agents import browse
from webtown.base.temporary import private_folder
from webtown.base.variant import Variant
from webtown.catalog.dataset import DatasetItem
from webtown.catalog.lookup import SITE_FILE, AnySite
from webtown.external.external_site import ExternalSite
from webtown.kit.web.templating import environment
from webtown.rebuild.candidate.build import TREE
from webtown.rebuild.candidate.given_file import FOLDER, GivenFile
from webtown.rebuild.workspace.brief import write_brief
from webtown.rebuild.workspace.workspace import CLIENT
from webtown.runs.folder import folder_name
from webtown.sandbox.limits import Limits

_TEMPLATES = Path(__file__).parent / "templates"
_RUNTIMES = ["`python3` 3.12", "`node` 18", "`pip`", "`npm`", "`git`", "`curl`", "`make`", "`gcc`"]
_REBUILD_MINUTES = 120
_MINUTES_A_STEP = 1


@dataclass(frozen=True)
class _Task:
    folder: Path
    job: Job
    instruction: str
    minutes: float
    about: dict[str, object]
    site_file: ExternalSite | None = None
    data_file: GivenFile | None = None


def export_harbor(
    sites: Sequence[AnySite],
    items: Sequence[DatasetItem],
    out: Path,
    variant: Variant,
    limit: int | None,
    on_progress: Callable[[int], None],
) -> None:
    """A rebuild task for each site, with `limit` cases, and a use task for each item."""
    wheel = write_wheel(out)
    tasks = chain(
        (_rebuild(site, out, variant, limit) for site in sites), (_use(item, out) for item in items)
    )
    try:
        for done, task in enumerate(tasks):
            on_progress(done)
            _write(task, wheel)
    finally:
        wheel.unlink()


def _rebuild(site: AnySite, out: Path, variant: Variant, limit: int | None) -> _Task:
    folder, subject = out / f"rebuild-{site.name}", site.subject(variant)
    _write_script(
        folder / "solution" / "solve.sh", [f'tar -xzf "$(dirname "$0")/site.tar.gz" -C {TREE}']
    )
    with (
        private_folder() as tree,
        tarfile.open(folder / "solution" / "site.tar.gz", "w:gz", compresslevel=4) as tar,
    ):
        subject.package(tree)
        for path in sorted(tree.iterdir()):
            tar.add(path, path.name)
    brief = write_brief(subject, TREE, _REBUILD_MINUTES, None, Limits(), _RUNTIMES)
    job = Job(site=site.name, variant=variant.seed, limit=limit, collects=True)
    about: dict[str, object] = {"benchmark": "rebuild", "partial": bool(limit)}
    site_file = site if isinstance(site, ExternalSite) else None
    return _Task(folder, job, brief, _REBUILD_MINUTES, about, site_file, subject.data_file)


def _use(item: DatasetItem, out: Path) -> _Task:
    folder, config = out / f"use-{folder_name(item.task_id)}", item.generate_task_config()
    if solution := item.solution():
        steps = (
            browse.step_format().dump_json(step, exclude_defaults=True).decode()
            for step in solution.steps
        )
        end = "report_infeasible" if solution.finish.impossible else "send_msg_to_user"
        calls = [*(["--step", step] for step in steps), [f"{end}({solution.finish.answer!r})"]]
        lines = [f"browse {shlex.join(words)} >/dev/null" for words in calls]
        _write_script(folder / "solution" / "solve.sh", lines)
    job = Job(site=item.site.name, variant=item.variant.seed, task=config, collects=True)
    about: dict[str, object] = {
        "benchmark": "use",
        "task_id": item.task_id,
        "family": item.l2_category,
        "difficulty": item.suggested_difficulty,
        "split": item.suggested_split,
    }
    return _Task(folder, job, browse.write_brief(config), _MINUTES_A_STEP * config.max_steps, about)


def _write(task: _Task, wheel: Path) -> None:
    agent, tests = task.folder / "environment", task.folder / "tests"
    facts = {
        "task": task,
        "is_use": bool(task.job.task),
        "names": names,
        "tree": TREE,
        "given": FOLDER,
        "limits": Limits(),
    }
    for role, folder in (("gateway", agent / names.GATEWAY), ("verify", tests)):
        folder.mkdir(parents=True)
        if task.site_file:
            task.site_file.copy_to(folder / names.SITE / SITE_FILE)
        (folder / names.FILE).write_text(task.job.model_dump_json(indent=2), encoding="utf-8")
        (folder / "Dockerfile").write_text(
            _fill("webtown.Dockerfile", role=role, wheel=wheel.name, **facts)
        )
        try:
            os.link(wheel, folder / wheel.name)  # or a thousand tasks would take gigabytes
        except OSError:
            shutil.copyfile(wheel, folder / wheel.name)
    files = {
        task.folder / "instruction.md": task.instruction,
        task.folder / "task.toml": _fill(
            "task.toml", name=re.sub(r"\W+", "-", task.folder.name), **facts
        ),
        agent / "Dockerfile": _fill("agent.Dockerfile", **facts),
        agent / ".dockerignore": "*\n!client.py\n" + ("!given\n" if task.data_file else ""),
        agent / "client.py": CLIENT.read_text(encoding="utf-8"),
        agent / "docker-compose.yaml": _fill("agent.yaml", **facts),
    } | ({} if task.job.task else {tests / "docker-compose.yaml": _fill("verifier.yaml")})
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
    if task.data_file:
        task.data_file.write(agent / "given")
    _write_script(tests / "test.sh", ["exec python -P -m webtown.adapters.harbor verify /tests"])


def _fill(template: str, **facts: object) -> str:
    return environment(_TEMPLATES, {}).get_template(template).render(facts) + "\n"


def _write_script(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(["#!/bin/sh", "set -eu", *lines, ""]), encoding="utf-8")
    path.chmod(0o755)
