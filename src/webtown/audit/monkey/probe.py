"""Send the monkey on its tours, and cut each fault down to a few actions that repeat it."""

import json
import re
from collections import Counter
from collections.abc import Sequence

from webtown.audit.findings import Finding
from webtown.audit.monkey.starts import Start, Starts, starts_on
from webtown.audit.monkey.tour import Tour, repeat_tour, take_tour
from webtown.audit.scope import Scope
from webtown.base.dice import Dice
from webtown.base.files import Json
from webtown.browser.actions import Action
from webtown.hosting.town import Town

USUAL_ACTIONS = 1000
TOUR_LENGTH = 40
_REPEATS = 40
_REPEATS_OF_A_STALL = 5  # each waits out the browser's time limit


async def monkey(scope: Scope, town: Town) -> Finding:
    """One tour at a time, so that a busy machine is not taken for a stall."""
    total = scope.actions or (TOUR_LENGTH * scope.limit if scope.limit else USUAL_ACTIONS)
    finding = Finding("monkey", "no stall, crash or 5xx")
    tours: list[Tour] = []
    found: dict[str, Json] = {}
    async with starts_on(scope, town) as starts:
        while finding.tried < total:
            dice = Dice("monkey", scope.site.name, scope.seed, len(tours))
            start = starts.start(len(tours), dice)
            tour = await take_tour(starts, start, dice, min(TOUR_LENGTH, total - finding.tried))
            tours.append(tour)
            finding.tried += len(tour.actions) or 1  # a start that always fails must end too
            if tour.fault and _kind_of(tour) not in found:
                found[_kind_of(tour)] = _report(start, await _shortened(starts, start, tour))
            scope.progress("monkey", finding.tried, total)
    finding.faults = [_in_words(report) for report in found.values()]
    finding.got = f"{sum(bool(tour.fault) for tour in tours)} of {len(tours)} tours met a fault"
    finding.details = {
        "actions": dict(Counter(action.type for tour in tours for action in tour.actions)),
        "refused": sum(tour.refused for tour in tours),
        "slowest_seconds": round(max(tour.slowest_seconds for tour in tours), 2),
        "faults": list(found.values()),
    }
    return finding


def _kind_of(tour: Tour) -> str:
    """Faults that differ only in their numbers are one. All stalls read alike, but for the page."""
    page = tour.url.partition("?")[0] if _has_stalled(tour) else ""
    return re.sub(r"\d+", "", f"{tour.fault} {page}")


def _has_stalled(tour: Tour) -> bool:
    return (tour.fault or "").startswith("a stall")


async def _shortened(starts: Starts, start: Start, tour: Tour) -> Tour:
    """Leave out runs of actions, long ones first, for as long as the fault stays."""
    repeats = _REPEATS_OF_A_STALL if _has_stalled(tour) else _REPEATS
    size = len(tour.actions) - 1
    while size > 0:
        at = 0
        while repeats and at + size < len(tour.actions):
            fewer = [*tour.actions[:at], *tour.actions[at + size :]]
            again = await repeat_tour(starts, start, fewer)
            if again.fault and _kind_of(again) == _kind_of(tour):
                tour, repeats = again, repeats - 1
            else:  # only a stall that recurs is slow
                at, repeats = at + size, repeats - (not _has_stalled(tour))
        size //= 2
    return tour


def _report(start: Start, tour: Tour) -> Json:
    place = {"start": start.source, "steps": start.taken, "url": tour.url}
    return {"fault": tour.fault, **place, "actions": _as_objects(tour.actions)}


def _as_objects(actions: Sequence[Action]) -> list[Json]:
    """As an episode's `step` takes them."""
    return [{"type": a.type} | a.model_dump(mode="json", exclude_defaults=True) for a in actions]


def _in_words(report: Json) -> str:
    actions = json.dumps(report["actions"], ensure_ascii=False)
    way = f"take {report['steps']} steps of {report['start']}, then {actions}"
    return f"{report['fault']}. To repeat it, {way}"
