"""`webtown verify`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webtown.base.errors import UserError
from webtown.cli.options import (
    Baseline,
    Config,
    FailUnder,
    Limit,
    Out,
    RayAddress,
    SandboxKind,
    VariantSeed,
    Workers,
)
from webtown.cli.output import print_candidate_summary, until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.site_files import checked_sites


def verify(
    site: Annotated[str, Argument(help="The site, or site file, that it is a copy of.")],
    candidate: Annotated[Path, Argument(help="The folder that holds compile.sh.")],
    limit: Limit = None,
    variant: VariantSeed = 0,
    workers: Workers = None,
    plain: Annotated[
        bool, Option("--plain", help="Verify in the obvious, slow way, to check the fast one.")
    ] = False,
    ray: RayAddress = None,
    sandbox: SandboxKind = "bubblewrap",
    out: Out = None,
    fail_under: FailUnder = None,
    baseline: Baseline = None,
    config: Config = None,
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

    any_site(site)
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
        cases = any_site(site).subject(Variant.named(variant)).cases
        gates.check_selection([case.id for case in spread(cases, limit)])
    with claimed(out, "verify") as folder, showing_progress() as progress:
        settings = Settings(box.hiding(folder), workers=workers, progress=progress, plain=plain)
        work = verify_candidate(site, candidate, folder, settings, limit, variant, ray)
        summary = until_interrupted(
            work, lambda: "What was recorded of the reference is kept for next time."
        )
    print_candidate_summary(summary, folder)
    if summary["reward"] is None:
        raise UserError("The run is invalid, through a fault of the verifier.", wrong_call=False)
    enforce(gates, folder, summary["reward"])
