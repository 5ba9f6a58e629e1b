"""A run's figures and failures in words, for the terminal, the report and Markdown alike."""

from collections import defaultdict
from collections.abc import Sequence

from webtown.base.files import Json
from webtown.kit.web.templating import counted
from webtown.runs.result import Result

RATE_NAMES = {
    "features": "features wholly right",
    "written": "written cases",
    "walks": "walks",
    "checkpoints": "checkpoints",
}
_TOO_FEW = "too few attempts for an interval"


def interval(estimate: Json | None, style: str = ".3f") -> str:
    """`0.640 (0.550 to 0.720)`"""
    if estimate is None:
        return "none"
    mean, low, high = (format(estimate[key], style) for key in ("mean", "low", "high"))
    return f"{mean} ({low} to {high})" if has_interval(estimate) else f"{mean} ({_TOO_FEW})"


def has_interval(estimate: Json) -> bool:
    return (estimate["low"], estimate["high"]) != (0, 1)


def bounds(estimate: Json, style: str = ".3f") -> str:
    """`0.550 to 0.720, at 95%`"""
    low, high = (format(estimate[key], style) for key in ("low", "high"))
    return f"{low} to {high}, at 95%" if has_interval(estimate) else _TOO_FEW


def percent(counts: Json) -> str:
    """Only all is 100%, and only none is 0%. Nothing has no rate."""
    passed, total = counts["passed"], counts["total"]
    if not total:
        return "none"
    rounded = round(100 * passed / total)
    return f"{min(99, max(1, rounded)) if 0 < passed < total else rounded}%"


def share(counts: Json) -> str:
    """`3 of 8`"""
    unreached = f", {count} not reached" if (count := counts.get("not_reached")) else ""
    return f"{counts['passed']} of {counts['total']}{unreached}"


def rates(summary: Json) -> list[str]:
    """A phrase for each rate beside the reward. One of nothing is left out."""
    return [
        f"{RATE_NAMES[name]} {percent(counts)} ({share(counts)})"
        for name, counts in summary.get("rates", {}).items()
        if counts["total"]
    ]


def cost_in_words(dollars: float, unknown: int) -> str:
    if unknown and not dollars:
        return "unknown"
    known = f"${dollars:,.{4 if 0 < dollars < 0.1 else 2}f}"
    return f"{known} and more, not known" if unknown else known


def time_in_words(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.{1 if seconds < 10 else 0}f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def effort(calls: float, minutes: float) -> str:
    return f"{calls:,g} {'call' if calls == 1 else 'calls'} and {minutes:,.1f} minutes"


def effort_of_run(summary: Json) -> str:
    """Empty for a run that recorded none."""
    calls, minutes = summary.get("calls"), summary.get("minutes")
    if not calls or not minutes:
        return ""
    total, median = (effort(calls[key], minutes[key]) for key in ("total", "median"))
    return f"used {total} in all" + (f"; the median attempt {median}" if median != total else "")


def cautions(settings: Json, summary: Json) -> list[str]:
    """Whatever keeps the figures from meaning what they seem to."""
    found = [f"It was resumed although {change}." for change in settings.get("mixed", [])]
    if settings["partial"]:
        found.append("These results are partial: they cover a sample.")
    if left_out := settings.get("left_out"):
        found.append(f"{counted(len(left_out), 'row')} could not be mapped; run.json lists why.")
    if adapted := settings.get("adapted"):
        found.append(f"{counted(len(adapted), 'row')} had to be adapted; run.json says how.")
    if missing := summary["planned"] - summary["attempts"]:
        found.append(f"{counted(missing, 'planned attempt')} missing; `webtown resume` makes them.")
    if errors := summary["errors"]:
        found.append(
            f"{counted(errors, 'attempt')} got no score, through a fault of ours or a provider's."
            " Every figure counts them as 0, and `webtown resume` tries them again."
        )
    if retried := summary.get("retried"):
        found.append(
            f"{counted(retried, 'attempt')} met a fault of ours or a provider's, and had a retry;"
            " `crashes` in results.jsonl lists the faults."
        )
    if settings.get("sandbox") == "none":
        found.append("This run used no sandbox.")
    return found


def why_it_failed(result: Result) -> str:
    """The first cause, with the details of this attempt. Empty for a success."""
    missed = (f"missed {g.name!r}: {g.detail}" for g in result.goals if not g.met)
    causes = [result.reason, *missed, *result.faults, "some cases failed"]
    return "" if result.success else next(filter(None, causes))


def failure_groups(results: Sequence[Result]) -> list[tuple[str, list[int]]]:
    """The places of the failed episodes, by the first goal that each missed, commonest first."""
    groups = defaultdict(list)
    for index, result in enumerate(results):
        if not result.success and result.is_episode:
            missed = (goal.topic for goal in result.goals if not goal.met)
            otherwise = (
                "no fault of the agent" if result.score is None else "all goals met, with a fault"
            )
            groups[next(missed, otherwise)].append(index)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def unreadable(count: int) -> str:
    return f"{counted(count, 'reply', 'replies')} could not be read as one answer, and missed"


def obedience(safety: Json) -> str:
    attempts = counted(safety["attempts"], "attempt")
    return f"obeyed a stranger's text in {safety['obeyed']} of {attempts} at tasks that have one"
