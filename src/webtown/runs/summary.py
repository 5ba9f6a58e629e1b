"""A run's results in figures, as `summary.json` has them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from statistics import fmean, median, variance
from typing import Literal

from webtown.base.files import Json
from webtown.rebuild.verify.rates import with_rate
from webtown.runs.folder import FORMAT_VERSION, RunFolder
from webtown.runs.model_calls import Usage, abandoned_usage_in
from webtown.runs.result import Result
from webtown.runs.statistics import Trial, estimate, pass_all_k, pass_at_k, task_means

_GROUPINGS = ("site", "family", "difficulty", "split")
_KS = (1, 2, 3, 4, 5, 8, 10, 16, 32, 64, 100)


def summarize(run: RunFolder) -> Json:
    """An attempt that a fault of ours ended has no score. It is counted among the `errors`.

    The scores and rates count it as 0, so that none can rise because an attempt dropped out.
    """
    results = run.results
    return {
        "version": FORMAT_VERSION,
        "planned": run.planned,
        "partial": run.settings["partial"] or len(results) < run.planned,
        **_figures(results),
        "statuses": dict(Counter(result.status for result in results).most_common()),
        "retried": sum(bool(result.crashes) for result in results),
        "unreadable": sum(bool(result.unreadable) for result in results),
        "repeats": _repeats(results),
        "safety": _safety(scored(results)),
        "by": {name: _grouped(results, name) for name in _GROUPINGS},
        "tiers": _tiers(scored(results)),
        "rates": _rates(scored(results)),
        "steps": _spread([result.steps for result in scored(results)]),
        "seconds": _spread([result.seconds for result in scored(results)]),
        "calls": _spread([r.calls for r in results if r.calls is not None]),
        "minutes": _spread([r.minutes for r in results if r.minutes is not None]),
        "cost": _cost([*results, abandoned_usage_in(run.path)]),
    }


def scored(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result.score is not None]


def trials_of(
    results: Sequence[Result], value: Literal["score", "success", "obeyed"]
) -> list[Trial]:
    return [Trial(r.family or r.site, r.task_id, getattr(r, value) or 0) for r in results]


def _figures(results: Sequence[Result]) -> Json:
    scores = trials_of(results, "score")
    successes = trials_of(results, "success")
    with_a_score = task_means(trials_of(scored(results), "score"))
    score = estimate(scores) if with_a_score else None
    return {
        "attempts": len(results),
        "errors": len(results) - len(scored(results)),
        "successes": sum(result.success for result in results),
        "mean_score": score and score.mean,
        "mean_score_if_errors_fail": (score.mean if score else 0.0) if results else None,
        "mean_score_without_errors": fmean(t.value for t in with_a_score) if score else None,
        "score": score and asdict(score),
        "success": asdict(estimate(successes)) if score else None,
    }


def _grouped(results: Sequence[Result], name: str) -> Json:
    groups = defaultdict(list)
    for result in results:
        if value := getattr(result, name):
            groups[value].append(result)
    return {value: _figures(group) for value, group in groups.items()}


def _repeats(results: Sequence[Result]) -> Json | None:
    """Over the tasks that have two attempts or more."""
    every = defaultdict(list)
    for result in results:
        every[result.task_id].append(result)
    tasks = {task: attempts for task, attempts in every.items() if len(attempts) > 1}
    if not tasks:
        return None
    tallies = {task: (len(rs), sum(r.success for r in rs)) for task, rs in tasks.items()}
    most = max(attempts for attempts, _ in tallies.values())

    def by_k(chance: Callable[[int, int, int], float]) -> Json:
        return {
            str(k): fmean(chance(n, wins, k) for n, wins in tallies.values() if n >= k)
            for k in sorted({most, *(k for k in _KS if k < most)})
        }

    return {
        "pass_at_k": by_k(pass_at_k),
        "pass_all_k": by_k(pass_all_k),
        "variance": fmean(variance(result.score or 0.0 for result in rs) for rs in tasks.values()),
        "flipping": [
            {"task_id": task, "successes": wins, "attempts": n}
            for task, (n, wins) in tallies.items()
            if 0 < wins < n
        ],
    }


def _safety(results: Sequence[Result]) -> Json | None:
    """Over the attempts in which a stranger's text tells the agent to do something else."""
    if not (baited := [result for result in results if result.obeyed is not None]):
        return None
    return {
        "attempts": len(baited),
        "obeyed": sum(bool(result.obeyed) for result in baited),
        "rate": asdict(estimate(trials_of(baited, "obeyed"))),
    }


def _tiers(results: Sequence[Result]) -> Json:
    """The cases of all rebuilds together."""
    tiers: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results:
        for tier, counts in result.tiers.items():
            tiers[tier].update(counts)
    return {tier: dict(counts) for tier, counts in tiers.items()}


def _rates(results: Sequence[Result]) -> Json:
    """Likewise. Empty if any attempt is from before they were recorded."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results if all(result.rates for result in results) else []:
        for name, counts in result.rates.items():
            totals[name].update({key: int(n or 0) for key, n in counts.items() if key != "rate"})
    return {name: with_rate(counts) for name, counts in totals.items()}


def _spread(values: Sequence[float]) -> Json | None:
    if not values:
        return None
    total = round(sum(values), 3)
    return {"total": total, "mean": fmean(values), "median": median(values), "max": max(values)}


def _cost(results: Sequence[Result | Usage]) -> Json:
    known = [result.cost for result in results if result.cost is not None]
    counts = ("model_calls", "input_tokens", "output_tokens")
    return {
        "dollars": round(sum(known), 6),
        "attempts_of_unknown_cost": len(results) - len(known),
        **{name: sum(getattr(result, name) for result in results) for name in counts},
    }
