"""Audit sites into a folder."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from webtown.audit import journal
from webtown.audit.audit import audit
from webtown.audit.scope import Scope
from webtown.base.files import Json
from webtown.base.variant import Variant
from webtown.catalog.lookup import AnySite, version_of
from webtown.hosting.town import open_town
from webtown.rebuild.cases.batch import Settings
from webtown.runs.disk import claimed, locked, write_json

FORMAT_VERSION = 1
FILE = "audit.json"


@dataclass(frozen=True)
class AuditPlan:
    limit: int | None = None
    exhaustive: bool = False
    variant: int = 0
    seed: int = 0
    probes: Sequence[str] = ()
    actions: int | None = None
    walks: range | None = None


@contextmanager
def audit_folder(out: Path | None) -> Iterator[Path]:
    """A new one, or one that holds an audit to go on with."""
    if out and (out / journal.FILE).is_file():
        with locked(out):
            yield out
    else:
        with claimed(out, "audit") as folder:
            yield folder


async def run_audit(
    sites: Sequence[AnySite],
    plan: AuditPlan,
    folder: Path,
    settings: Settings,
    on_site: Callable[[Json], None] = lambda report: None,
) -> Json:
    """Writes audit.json anew after each site."""
    kept, variant = journal.Journal(folder), Variant(plan.variant)
    async with open_town(always_local=True) as town:
        browser = await town.windows.build()
        whole: Json = {"version": FORMAT_VERSION, **asdict(plan), "browser": browser, "sites": []}
        whole["walks"] = [plan.walks[0], plan.walks[-1]] if plan.walks else None
        whole["partial"] = bool(plan.limit or plan.probes or plan.walks)
        for site in sites:
            scope = Scope(
                site,
                variant,
                settings,
                kept,
                browser,
                limit=plan.limit,
                exhaustive=plan.exhaustive,
                seed=plan.seed,
                actions=plan.actions,
                walks=plan.walks,
            )
            findings = await audit(scope, town, plan.probes)
            rows = [
                {"benchmark": benchmark, **asdict(finding)}
                for benchmark, found in findings.items()
                for finding in found
            ]
            whole["sites"].append(
                {"site": site.name, "site_version": version_of(site), "probes": rows}
            )
            whole["faults"] = sum(len(r["faults"]) for s in whole["sites"] for r in s["probes"])
            write_json(folder / FILE, whole)
            on_site(whole["sites"][-1])
    return whole
