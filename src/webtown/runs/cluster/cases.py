"""Verify a candidate on a cluster. Each worker builds it once, and takes a share of the cases."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from webtown.base.temporary import private_folder
from webtown.base.variant import Variant
from webtown.catalog.lookup import any_site
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.verify.verdicts import Outcome
from webtown.rebuild.verify.verifier import verify
from webtown.runs.cluster.pool import Cluster, ClusterError
from webtown.runs.cluster.serialising import PackedFolder, pack, unpack
from webtown.runs.cluster.worker import Worker
from webtown.sandbox.limits import CandidateError, Limits
from webtown.sandbox.sandbox import sandbox_named
from webtown.sandbox.trees import copy_tree

_STAGE = "Verifying"


async def _verify(
    worker: Worker,
    site: str,
    variant: int,
    cases: Sequence[Case],
    candidate: PackedFolder,
    sandbox: str,
    limits: Limits,
) -> tuple[Outcome, PackedFolder]:
    def progress(stage: str, done: int, total: int) -> None:
        if stage == _STAGE:
            worker.tell("progress", done)

    settings = Settings(sandbox_named(sandbox), limits, 1, progress)
    with private_folder() as tree, private_folder() as out:
        unpack(candidate, tree)
        subject = any_site(site).subject(Variant(variant))
        return await verify(subject, cases, tree, out, settings), pack(out)


def packed_candidate(candidate: Path, limits: Limits) -> PackedFolder | None:
    """None for a tree that the contract refuses, which needs no cluster to fail."""
    with private_folder() as folder:
        try:
            return None if copy_tree(candidate, folder / "tree", limits) else pack(folder / "tree")
        except CandidateError:
            return None


async def verify_on(
    cluster: Cluster,
    site: str,
    variant: int,
    cases: Sequence[Case],
    candidate: PackedFolder,
    out: Path,
    settings: Settings,
) -> Outcome:
    started, shared = time.monotonic(), cluster.share(candidate)
    done = [0] * min(cluster.size, len(cases))

    async def take_share(index: int) -> Outcome:
        async def on_message(kind: str, count: Any) -> None:
            done[index] = count or 0
            settings.progress(_STAGE, sum(done), len(cases))

        share, kind = cases[index :: len(done)], settings.sandbox.kind
        try:
            outcome, files = await cluster.run(
                _verify, site, variant, share, shared, kind, settings.limits, on_message=on_message
            )
        except ClusterError as error:
            return Outcome([], 0, str(error), valid=False)
        unpack(files, out, appended=["runtime.log"])
        return outcome

    settings.progress(_STAGE, 0, len(cases))
    outcomes = await asyncio.gather(*map(take_share, range(len(done))))
    if invalid := next((each for each in outcomes if not each.valid), None):
        return invalid
    verdicts = {verdict.case.id: verdict for each in outcomes for verdict in each.verdicts}
    return replace(
        next((each for each in outcomes if each.reason), outcomes[0]),
        verdicts=[verdicts[case.id] for case in cases],
        seconds=time.monotonic() - started,
    )
