"""Verify one candidate, and write all that is said of it into a folder."""

import asyncio
from pathlib import Path

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.sampling import spread
from webtown.base.variant import Variant
from webtown.base.versions import ENGINE_VERSION
from webtown.catalog.lookup import any_site, is_path, version_of
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.verify.outputs import write_outputs
from webtown.rebuild.verify.review import flags_in, reason_for_zero, review
from webtown.rebuild.verify.verifier import verify
from webtown.runs.cluster.cases import packed_candidate, verify_on
from webtown.runs.cluster.pool import open_cluster
from webtown.runs.disk import write_json
from webtown.runs.report import write_candidate_report


async def verify_candidate(
    site: str,
    candidate: Path,
    out: Path,
    settings: Settings,
    limit: int | None = None,
    variant: int = 0,
    ray: str | None = None,
    walks: range | None = None,
) -> Json:
    """Writes the verifier's files into `out`, and returns the summary.

    With `walks`, the walks of those numbers take the place of the site's cases.
    """
    variant = Variant.named(variant).seed  # never a phrase, which the files would keep
    check_reach([site], ray)
    subject = any_site(site).subject(Variant(variant))
    cases = spread(subject.walks(walks) if walks else subject.cases, limit)
    settings.progress("Reviewing the candidate's files", 0, 1)
    findings = await asyncio.to_thread(review, candidate, subject, out, settings.limits)
    refusal = reason_for_zero(findings)
    if ray and not refusal and (packed := packed_candidate(candidate, settings.limits)) is not None:
        async with open_cluster(ray, [site], settings.workers) as cluster:
            outcome = await verify_on(cluster, site, variant, cases, packed, out, settings)
    else:
        outcome = await verify(subject, cases, candidate, out, settings, refusal)
    about = {
        "site": subject.name,
        "site_version": version_of(any_site(site)),
        "engine": ENGINE_VERSION,
        "variant": variant,
        "browser": outcome.browser,
        "sandbox": settings.sandbox.kind,
        "plain": settings.plain,
        "partial": cases != subject.cases,
        "retried": [verdict.case.id for verdict in outcome.verdicts if verdict.attempts > 1],
    }
    summary = write_outputs(outcome, out, about, flags_in(findings))
    write_json(out / "review.json", findings)
    write_candidate_report(out)
    return summary


def check_reach(sites: list[str], ray: str | None) -> None:
    if ray and any(map(is_path, sites)):
        raise UserError("A cluster's nodes do not have your site file.", "Leave out --ray.")


def check_candidate_folder(candidate: Path, out: Path | None) -> None:
    if not candidate.is_dir():
        raise UserError(f"{candidate} is not a folder.", "Name the folder that holds compile.sh.")
    if (out or Path("runs")).resolve().is_relative_to(candidate.resolve()):
        raise UserError("The results would be inside the candidate.", "Choose an --out outside it.")
