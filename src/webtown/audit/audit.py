"""Run the probes on a site."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from functools import partial

from webtown.audit import case_probes
from webtown.audit.findings import Finding
from webtown.audit.monkey.probe import monkey
from webtown.audit.scope import Scope
from webtown.audit.trials import Trials
from webtown.audit.use import by_heart, in_browser, on_paper
from webtown.audit.use.page_blind import page_blind
from webtown.audit.use.pixels import pixels
from webtown.authoring.site import Site
from webtown.base.errors import unknown
from webtown.hosting.town import Town
from webtown.rebuild.cases.batch import InvalidRunError
from webtown.rebuild.cases.visitors import visitors_from
from webtown.use.episodes import Episodes

Probe = Callable[[], Awaitable[Finding]]
# The first is slow, and the others hold only for a site that has variants.
_ONLY_BY_NAME = ("plain", "replayed", "recited")
_FOR_WALKS = ("laws", "disguised")
_FOR_SITE_FILES = (
    "laws",
    "reference",
    "blank",
    "404",
    "screenshots",
    "static",
    "changed",
    "distinct",
    "telling",
)


def check_probes(names: Collection[str]) -> None:
    known = [
        "use",
        "rebuild",
        *on_paper.PROBES,
        *in_browser.PROBES,
        "page-blind",
        "pixels",
        "replayed",
        *case_probes.PROBES,
        "monkey",
    ]
    for name in names:
        if name not in known:
            raise unknown("probe", name, known, f"The probes are {', '.join(known)}.")


async def audit(scope: Scope, town: Town, only: Collection[str] = ()) -> dict[str, list[Finding]]:
    """By benchmark. `only` names probes or benchmarks."""
    only = only or (_FOR_WALKS if scope.walks else ())
    cases = partial(case_probes.CaseProbes, scope, Trials(scope, visitors_from(town.windows)))
    if isinstance(scope.site, Site):
        names = [name for name in case_probes.PROBES if name != "changed"]
        probes = {"use": _use_probes(scope, Episodes(town)), "rebuild": {}}
        probes["rebuild"] = _case_probes(cases(), names) if scope.site.case_families else {}
    else:
        scope.site.check_changes()  # now, and not after the probes that come before its own
        probes = {"rebuild": _case_probes(cases(), _FOR_SITE_FILES)}
    if probes["rebuild"] and not scope.subject.walking:
        del probes["rebuild"]["laws"]
    probes["both"] = {"monkey": partial(monkey, scope, town)}
    findings: dict[str, list[Finding]] = {benchmark: [] for benchmark in probes}
    for benchmark, named in probes.items():
        for name, probe in named.items():
            is_usual = name not in _ONLY_BY_NAME and (not only or benchmark in only)
            if is_usual or name in only:
                try:
                    findings[benchmark].append(await probe())
                except InvalidRunError as error:  # the reference itself cannot take a case
                    findings[benchmark].append(Finding(name, "an end", faults=[str(error)]))
                    break
    return findings


def _use_probes(scope: Scope, episodes: Episodes) -> dict[str, Probe]:
    tasks = in_browser.TaskProbes(scope, episodes)

    async def on_every_task(name: str) -> Finding:
        return on_paper.PROBES[name](await tasks.errands(), scope.reasons)

    return {
        **{name: partial(on_every_task, name) for name in on_paper.PROBES},
        **{name: partial(probe, tasks) for name, probe in in_browser.PROBES.items()},
        "page-blind": partial(page_blind, scope, episodes),
        "pixels": partial(pixels, scope, episodes),
        "replayed": partial(by_heart.replayed, scope, episodes),
    }


def _case_probes(cases: case_probes.CaseProbes, names: Iterable[str]) -> dict[str, Probe]:
    return {name: partial(case_probes.PROBES[name], cases) for name in names}
