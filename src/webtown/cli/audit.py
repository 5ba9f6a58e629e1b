"""`webtown audit`"""

from pathlib import Path

import click

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.cli import options
from webtown.cli.output import print_listing, say, until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.site_files import checked_sites

_FAULTS_SHOWN = 5


@click.command()
@options.sites
@options.limit
@click.option("--exhaustive", is_flag=True, help="Put every task and case to the slow probes too.")
@click.option("--probe", multiple=True, help="Run only this probe, or those of 'use' or 'rebuild'.")
@click.option(
    "--walks",
    type=options.numbers,
    metavar="N-M",
    help="Take only these walks, by default to the probes 'laws' and 'disguised'.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    help="Draw other mutants, and other actions for the monkey.",
)
@click.option(
    "--actions", type=click.IntRange(min=1), help="How many actions the monkey takes on each site."
)
@options.variant
@options.workers
@options.sandbox_kind
@click.option("--out", type=options.PATH, help="A new folder, or that of an audit to go on with.")
def audit(
    sites: tuple[str, ...],
    limit: int | None,
    exhaustive: bool,
    probe: tuple[str, ...],
    walks: range | None,
    seed: int,
    actions: int | None,
    variant: int,
    workers: int | None,
    sandbox: str,
    out: Path | None,
) -> None:
    """Test the tests: whether scores pass right work and fail wrong work."""
    from webtown.audit.audit import check_probes
    from webtown.audit.run import FILE, AuditPlan, audit_folder, run_audit
    from webtown.browser.find import find_chromium
    from webtown.catalog.registry import TOWN, site_names
    from webtown.kit.web.templating import counted
    from webtown.rebuild.cases.batch import Settings
    from webtown.sandbox.sandbox import sandbox_named

    plan = AuditPlan(limit, exhaustive, variant, seed, list(probe), actions, walks)
    box = sandbox_named(sandbox)
    check_probes(plan.probes)
    find_chromium()
    chosen = checked_sites(sites or (site_names() if walks else [*site_names(), TOWN]), box)
    for site in chosen if walks else ():
        site.subject().walks(())  # refuses one that has none
    with audit_folder(out) as folder, showing_progress() as progress:
        settings = Settings(box.hiding(folder), workers=workers, progress=progress)
        work = run_audit(chosen, plan, folder, settings, _print_site)
        whole = until_interrupted(work, lambda: f"Run it again with --out {folder} to go on.")
    say(f"{'A partial audit' if whole['partial'] else 'The audit'} is in {folder / FILE}")
    if whole["faults"]:
        raise UserError(f"The audit found {counted(whole['faults'], 'fault')}.", wrong_call=False)


def _print_site(report: Json) -> None:
    rows = [
        {**row, "tried": str(row["tried"]), "faults": str(len(row["faults"]))}
        for row in report["probes"]
    ]
    say(report["site"])
    print_listing(rows, ("benchmark", "probe", "must", "tried", "faults", "got"), as_json=False)
    for row in report["probes"]:
        if widest := row["details"].get("widest"):
            say(f"The widest fault takes down {widest['share']:.0%} of cases: {widest['mutant']}")
        for mutant in row["details"].get("mutants", []):
            if not mutant["lost"]:
                why = mutant["unseen"] or f"It passed the {mutant['tried']} likeliest cases."
                say(f"  survivor: {mutant['id']}: {mutant['what']}. {why}", one_line=True)
        for fault in row["faults"][:_FAULTS_SHOWN]:
            say(f"  {row['probe']}: {fault}", one_line=True)
        if len(row["faults"]) > _FAULTS_SHOWN:
            say(f"  {row['probe']}: and {len(row['faults']) - _FAULTS_SHOWN} more")
    say()
