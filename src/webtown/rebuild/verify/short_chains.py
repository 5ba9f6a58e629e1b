"""Give each failed walk the chain that its report shows."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from webtown.browser.errors import ActionError
from webtown.rebuild.cases.batch import OUR_FAULTS
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.player import playing
from webtown.rebuild.cases.reference import Reference, recording_of
from webtown.rebuild.verify.causes import by_first_cause
from webtown.rebuild.verify.judge import Judge
from webtown.rebuild.verify.shrinking import shrunk, up_to
from webtown.rebuild.verify.verdicts import Failure, Outcome
from webtown.sandbox.limits import CandidateError
from webtown.sandbox.log import Log

_CAUSES = 5  # the commonest, of which one walk each is shrunk
_SECONDS_EACH = 15


async def with_short_chains(
    outcome: Outcome, reference: Reference, judge: Judge, tree: Path
) -> Outcome:
    """The others are only cut off where they failed. No verdict changes."""
    failed = [v for v in outcome.verdicts if v.case.is_walk and v.failure and v.failure.step]
    chains = {v.case.id: up_to(v.case, v.failure) for v in failed if v.failure}
    causes = by_first_cause(outcome.verdicts).values()
    groups = [walks for group in causes if (walks := [v for v in group if v.case.id in chains])]
    shortest = [min(g, key=lambda v: len(chains[v.case.id].walk.moves)) for g in groups[:_CAUSES]]
    if shortest:
        log, progress = Log(tree.with_suffix(".log"), 1), judge.settings.progress
        async with (
            await reference.deployment() as ours,
            judge.settings.deployment(tree, log) as theirs,
        ):

            async def trial(chain: Case) -> Failure | None:
                with suppress(ActionError, CandidateError, *OUR_FAULTS):
                    await ours.refresh(unseen=chain.unseen)
                    async with playing(chain, judge.hostname, ours, judge.visitors) as player:
                        recording = await recording_of(chain, player)
                    return await judge.failure_in(chain, recording, theirs)
                return None

            for done, case_id in enumerate(verdict.case.id for verdict in shortest):
                progress("Shrinking failed walks", done, len(shortest))
                cut, deadline = chains[case_id], time.monotonic() + _SECONDS_EACH
                chains[case_id] = await shrunk(cut.walk, cut.failure, trial, deadline)
            progress("Shrinking failed walks", len(shortest), len(shortest))
    return replace(
        outcome, verdicts=[replace(v, shrunk=chains.get(v.case.id)) for v in outcome.verdicts]
    )
