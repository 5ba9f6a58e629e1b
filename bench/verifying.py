"""The verifier: beside `--plain`, on a candidate that fails, and at ten times the cases."""

import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bench.figures import Figure, core_seconds, ratio
from webtown.agents.forgeries.candidates import blank
from webtown.authoring.site import Site
from webtown.base.sampling import spread
from webtown.base.temporary import private_folder
from webtown.base.variant import Variant
from webtown.catalog.registry import all_sites, site_named
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.traces import traced
from webtown.rebuild.verify.verifier import verify
from webtown.rebuild.walks.drawn import ready_cases

CASES, CASES_OF_EACH, WALKS_OF_EACH = 30, 40, 8


@dataclass(frozen=True)
class Cost:
    """Of a case, with its share of building the candidate and starting browsers."""

    seconds: float
    core_seconds: float
    reward: float


async def _cost(site: Site, cases: Sequence[Case], candidate: str, *, plain: bool = False) -> Cost:
    subject = site.subject()
    cases = await ready_cases(subject, cases, Settings())
    await traced(subject, cases, Settings())  # so that recording is no part of it
    with private_folder() as tree, private_folder() as out:
        if candidate == "blank":
            await blank(subject, tree, Settings())
        else:
            site.subject(Variant(0 if candidate == "oracle" else 1)).package(tree)
        started, spent = time.perf_counter(), core_seconds()
        outcome = await verify(subject, cases, tree, out, Settings(plain=plain))
        seconds, spent = time.perf_counter() - started, core_seconds() - spent
    if candidate == "oracle" and outcome.reward < 1:
        sys.exit(f"The oracle candidate of {site.name} got {outcome.reward}.")
    return Cost(seconds / len(cases), spent / len(cases), outcome.reward)


async def beside_plain() -> list[Figure]:
    site = site_named("market")
    cases = spread(site.subject().written_cases, CASES)
    fast, plain = await _cost(site, cases, "oracle"), await _cost(site, cases, "oracle", plain=True)
    again = [replace(case, id=f"{case.id}-{n}") for n in range(10) for case in cases]
    many, ours = await _cost(site, again, "oracle"), ("oracle s", fast.seconds)
    costs = ("many s", many.core_seconds), ("few s", fast.core_seconds)
    figures = [
        ratio("verify, against --plain", ("plain s", plain.seconds), ours, at_least=8),
        ratio("cost of a case at ten times the count", *costs, at_most=1.1),
    ]
    for candidate in ("blank", "another variant"):
        cost = await _cost(site, cases, candidate)
        name = f"verify of {candidate} (reward {cost.reward:.2f}), over the oracle's"
        figures.append(ratio(name, ("failing s", cost.seconds), ours, at_most=1))
    return figures


async def cost_of_a_case() -> list[Figure]:
    figures = []
    for site in all_sites():
        cost = await _cost(site, spread(site.subject().written_cases, CASES_OF_EACH), "oracle")
        name, wall = f"core-seconds a case of {site.name}", {"wall s": cost.seconds}
        figures.append(Figure(name, cost.core_seconds, "s", at_most=1, made_of=wall))
        if site.walks:
            cost = await _cost(site, site.subject().walks(range(WALKS_OF_EACH)), "oracle")
            name, wall = f"core-seconds a walk of {site.name}", {"wall s": cost.seconds}
            figures.append(Figure(name, cost.core_seconds, "s", made_of=wall))
    return figures
