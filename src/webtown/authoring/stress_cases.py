"""The laws of selling, put under stress through a site's API for programs."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.kit.domains.payments import DECLINED_CARD
from webtown.rebuild.cases.definitions import Case, CaseStep, Parallel, Request, Restart, case

BUYERS = 20


def altered(request: Request, **fields: str) -> Request:
    return replace(request, form={**(request.form or {}), **fields})


def charged_once(request: Request, *looking: CaseStep) -> Iterator[Case]:
    """`looking` reads something that a second sale would have changed."""
    for count in (2, 8):
        yield case(Parallel((request,) * count), *looking)
    yield case(request, request)
    yield case(request, Restart(), request)


def never_oversold(request: Request, left: int, *looking: CaseStep) -> Iterator[Case]:
    """`request` buys one of something of which so many are `left`; `looking` sees how many."""
    rush = [altered(request, request_id=f"rush-{number}") for number in range(BUYERS)]
    yield case(Parallel((*rush,)))
    yield case(Parallel((*rush[: left + 3],)), Restart(), rush[-1])
    yield case(*rush[:left], *looking)
    yield case(Parallel((*(altered(each, card=DECLINED_CARD) for each in rush[:6]),)), rush[0])
