"""`webtown verify`"""

from pathlib import Path

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import print_candidate_summary, until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.site_files import checked_sites


@click.command()
@click.argument("site", help="The site, or site file, that it is a copy of.")
@click.argument("candidate", type=options.PATH, help="The folder that holds compile.sh.")
@options.limit
@click.option(
    "--walks",
    type=options.numbers,
    metavar="N-M",
    help="Take only these walks, such as 7 or 200-999.",
)
@options.variant
@options.workers
@click.option(
    "--plain", is_flag=True, help="Verify in the obvious, slow way, to check the fast one."
)
@options.ray_address
@options.sandbox_kind
@options.out
@options.fail_under
@options.baseline
@options.config
def verify(
    site: str,
    candidate: Path,
    limit: int | None,
    walks: range | None,
    variant: int,
    workers: int | None,
    plain: bool,
    ray: str | None,
    sandbox: str,
    out: Path | None,
    fail_under: float | None,
    baseline: Path | None,
) -> None:
    """Score a folder that holds a candidate."""
    from webtown.base.extras import require_extra
    from webtown.base.sampling import spread
    from webtown.base.variant import Variant
    from webtown.browser.find import find_chromium
    from webtown.catalog.lookup import any_site
    from webtown.cli.results import enforce
    from webtown.rebuild.cases.batch import Settings
    from webtown.runs.disk import claimed
    from webtown.runs.gates import Gates
    from webtown.runs.verify_run import check_candidate_folder, verify_candidate
    from webtown.sandbox.sandbox import sandbox_named

    original = any_site(site)
    check_candidate_folder(candidate, out)
    if plain:
        if ray or workers:
            raise UserError("--plain takes one case at a time.", "Leave out --ray and --workers.")
        require_extra("plain", "playwright")
    if not ray:
        find_chromium()
    box, gates = sandbox_named(sandbox), Gates.checked("rebuild", fail_under, baseline)
    checked_sites([site], box)
    if baseline:
        subject = original.subject(Variant.named(variant))
        cases = subject.walks(walks) if walks else subject.cases
        gates.check_selection([case.id for case in spread(cases, limit)], [original])
    with claimed(out, "verify") as folder, showing_progress() as progress:
        settings = Settings(box.hiding(folder), workers=workers, progress=progress, plain=plain)
        work = verify_candidate(site, candidate, folder, settings, limit, variant, ray, walks)
        summary = until_interrupted(
            work, lambda: "What was recorded of the reference is kept for next time."
        )
    print_candidate_summary(summary, folder)
    if summary["reward"] is None:
        raise UserError("The run is invalid, through a fault of the verifier.", wrong_call=False)
    enforce(gates, folder, summary["reward"])
