"""Run the probes on a site."""

from collections.abc import Awaitable, Callable, Collection
from functools import partial

from webtown.audit.case_probes import CaseProbes
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.audit.trials import Trials
from webtown.audit.use import on_paper
from webtown.audit.use.in_browser import TaskProbes
from webtown.hosting.town import Town
from webtown.kit.errors import unknown
from webtown.rebuild.batch import InvalidRunError

Probe = Callable[[], Awaitable[Finding]]


async def audit(scope: Scope, town: Town, only: Collection[str] = ()) -> dict[str, list[Finding]]:
    """By benchmark. `only` names probes or benchmarks."""
    probes = {
        "use": _task_probes(scope, town),
        "rebuild": CaseProbes(scope, Trials(scope, town.windows)).by_name(),
    }
    known = [*probes, *(name for each in probes.values() for name in each)]
    for name in only:
        if name not in known:
            raise unknown("probe", name, known, f"The probes are {', '.join(known)}.")
    findings: dict[str, list[Finding]] = {benchmark: [] for benchmark in probes}
    for benchmark, named in probes.items():
        for name, probe in named.items():
            if not only or name in only or benchmark in only:
                try:
                    findings[benchmark].append(await probe())
                except InvalidRunError as error:  # the reference itself cannot take a case
                    findings[benchmark].append(Finding(name, "an end", faults=[str(error)]))
                    break
    return findings


def _task_probes(scope: Scope, town: Town) -> dict[str, Probe]:
    in_browser = TaskProbes(scope, town)

    async def on_every_task(name: str) -> Finding:
        return on_paper.PROBES[name](await in_browser.errands(), scope.reasons)

    return {name: partial(on_every_task, name) for name in on_paper.PROBES} | in_browser.by_name()
