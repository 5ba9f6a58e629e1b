"""A run's figures and failures in words, for the terminal, the report and Markdown alike."""

from collections import defaultdict
from collections.abc import Sequence

from webtown.base.files import Json
from webtown.kit.web.templating import counted
from webtown.runs.result import Result


def interval(estimate: Json | None, style: str = ".3f") -> str:
    """`0.640 (0.550 to 0.720)`"""
    if estimate is None:
        return "none"
    mean, low, high = (format(estimate[key], style) for key in ("mean", "low", "high"))
    if (estimate["low"], estimate["high"]) == (0, 1):
        return f"{mean} (too few attempts for an interval)"
    return f"{mean} ({low} to {high})"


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
