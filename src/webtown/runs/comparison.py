"""Compare stored runs on the tasks, or the cases, that they share."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path
from statistics import fmean

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.catalog.task_ids import in_variant, without_variant
from webtown.kit.web.templating import counted
from webtown.runs import statistics
from webtown.runs.disk import read_json
from webtown.runs.folder import RunFolder
from webtown.runs.sameness import differences
from webtown.runs.statistics import Difference, Estimate, Trial
from webtown.runs.summary import scored, trials_of
from webtown.runs.task_settings import TaskSetting, settings_by_task

_BUILT_ONCE = (
    "with one rebuild of a site this compares two copies; to compare agents, use --repeats"
)


@dataclass(frozen=True)
class Contender:
    """A run, or a verified candidate, as a value for each attempt at each task or case."""

    path: Path
    label: str
    settings: Json
    scores: list[Trial]
    successes: list[Trial]
    rewards: dict[str, list[float]]  # of each site's rebuilds
    errors: int = 0
    cases: dict[str, list[Trial]] = field(default_factory=dict)  # of one rebuild of each site
    lost: Sequence[str] = ()  # the site of each rebuild with no score, whose cases it does not list
    tasks: dict[str, TaskSetting] = field(default_factory=dict)

    @property
    def ids(self) -> set[str]:
        return {trial.task for trial in self.scores}

    @property
    def unit(self) -> str:
        return "task" if self.settings["benchmark"] == "use" else "case"

    def only(self, ids: set[str]) -> "Contender":
        scores, successes = (
            [t for t in each if t.task in ids] for each in (self.scores, self.successes)
        )
        return replace(self, scores=scores, successes=successes)

    def renamed(self, new_id: Callable[[str], str]) -> "Contender":
        scores, successes = (
            [t._replace(task=new_id(t.task)) for t in each]
            for each in (self.scores, self.successes)
        )
        tasks = {new_id(task): setting for task, setting in self.tasks.items()}
        return replace(self, scores=scores, successes=successes, tasks=tasks)

    def failing_the_lost(self, cases: dict[str, list[Trial]]) -> "Contender":
        zeros = [case._replace(value=0) for site in self.lost for case in cases.get(site, [])]
        return replace(self, scores=self.scores + zeros, successes=self.successes + zeros, lost=())


@dataclass(frozen=True)
class Comparison:
    """The second run less the first."""

    labels: tuple[str, str]
    unit: str
    shared: int
    scores: tuple[float, float]
    successes: tuple[float, float]
    score: Difference
    success: Difference
    fixed: list[str]  # they succeed more often in the second
    broke: list[str]
    warnings: list[str]

    @property
    def is_significant(self) -> bool:
        return self.score.p < statistics.LEVEL

    @property
    def verdict(self) -> str:
        (first, second), change = self.labels, self.score
        p = "p < 0.001" if change.p < 0.001 else f"p = {change.p:.3f}"
        if self.is_significant:
            side = "better" if change.mean > 0 else "worse"
            return f"{second} is {side} than {first}, by more than noise ({p})."
        return (
            f"The difference is no more than noise ({p}): the change in mean score could be"
            f" anything from {change.low:+.3f} to {change.high:+.3f}."
        )


@dataclass(frozen=True)
class Standing:
    label: str
    score: Estimate
    success: Estimate
    p_against_leader: float | None  # adjusted for the number of runs


def read_contender(path: Path, *, is_baseline: bool = False) -> Contender:
    """An attempt with no score counts as 0, but not in a baseline, where it would hide a fall."""
    if (path / "eval.json").is_file():
        summary = read_json(path / "summary.json")
        if summary["reward"] is None:
            raise UserError(f"{path} is an invalid run, with no score.", "Verify it again.")
        site, cases = summary["site"], _cases_in(path)
        settings = summary | {"benchmark": "rebuild", "sites": {site: summary["site_version"]}}
        return Contender(path, str(path), settings, cases, cases, {site: [summary["reward"]]})
    run = RunFolder(path)
    results, label = scored(run.results), f"{path} ({run.label})"
    counted_results = results if is_baseline else run.results
    errors, rewards = len(counted_results) - len(results), defaultdict(list)
    if run.is_use:
        scores, successes = (
            trials_of(counted_results, "score"),
            trials_of(counted_results, "success"),
        )
        tasks = settings_by_task(run.settings, (result.task_id for result in run.results))
        read = Contender(path, label, run.settings, scores, successes, {}, errors, tasks=tasks)
        return read.renamed(lambda task: in_variant(task, tasks[task].variant))  # for older runs
    verdicts = [(result.site, _cases_in(path / result.folder)) for result in results]
    cases = [case for _, each in verdicts for case in each]
    for result in counted_results:
        rewards[result.site].append(result.score or 0)
    lost = [result.site for result in counted_results if result.score is None]
    return Contender(path, label, run.settings, cases, cases, rewards, errors, dict(verdicts), lost)


def compare(first: Contender, second: Contender) -> Comparison:
    (one, two), warnings = on_common_ground([first, second])
    scores, successes = (
        [
            {task.task: task for task in statistics.task_means(getattr(each, kind))}
            for each in (one, two)
        ]
        for kind in ("scores", "successes")
    )
    score, success = (
        _difference(*pair, by_family=one.unit == "case") for pair in (scores, successes)
    )
    if one.unit == "case":
        score = success = _allowing_for_luck(score, one, two, warnings)
    gains = {task: successes[1][task].value - before.value for task, before in successes[0].items()}
    return Comparison(
        (first.label, second.label),
        one.unit,
        len(gains),
        (_mean(scores[0]), _mean(scores[1])),
        (_mean(successes[0]), _mean(successes[1])),
        score,
        success,
        fixed=[task for task, gain in gains.items() if gain > 0],
        broke=[task for task, gain in gains.items() if gain < 0],
        warnings=warnings,
    )


def leaderboard(contenders: Sequence[Contender]) -> tuple[list[Standing], list[str]]:
    """Best first, with warnings. The leader was picked from them all, so every pair counts."""
    shared, warnings = on_common_ground(contenders)
    shared.sort(key=lambda each: -statistics.estimate(each.scores).mean)
    comparisons = [compare(*pair) for pair in combinations(shared, 2)]
    adjusted = statistics.holm([each.score.p for each in comparisons])
    warnings += [warning for each in comparisons for warning in each.warnings]
    standings = [
        Standing(
            each.label, statistics.estimate(each.scores), statistics.estimate(each.successes), p
        )
        for each, p in zip(shared, [None, *adjusted], strict=False)
    ]
    return standings, list(dict.fromkeys(warnings))


def on_common_ground(contenders: Sequence[Contender]) -> tuple[list[Contender], list[str]]:
    """Each with only what all of them have a score for, and the ways in which they are unlike."""
    cases = {site: listed for each in contenders for site, listed in each.cases.items()}
    contenders = [each.failing_the_lost(cases) for each in contenders]
    if not set.intersection(*(each.ids for each in contenders)):  # they may be of other variants
        contenders = [each.renamed(without_variant) for each in contenders]
    first, ids = contenders[0], [each.ids for each in contenders]
    if other := next((each for each in contenders if each.unit != first.unit), None):
        raise UserError(f"{first.path} and {other.path} are runs of different benchmarks.")
    if not (shared := set.intersection(*ids)):
        raise UserError(
            f"The runs share no scored {first.unit}.", "Run them on the same selection."
        )
    warnings = [
        f"{c.path} has {counted(c.errors, 'attempt')} with no score, counted as 0"
        for c in contenders
        if c.errors
    ]
    if left_out := len(set.union(*ids) - shared):
        warnings.append(
            f"the samples differ: {counted(left_out, first.unit)} not in every run, left out"
        )
    for one, two in combinations(contenders, 2):
        warnings += differences(one.settings, two.settings)
        before, after = (c.tasks or settings_by_task(c.settings, shared) for c in (one, two))
        pairs = [(before[name], after[name]) for name in sorted(shared)]
        if any(a.conditions != b.conditions for a, b in pairs):
            warnings.append("the conditions differ")
        if unlike := [f"{a.variant} and {b.variant}" for a, b in pairs if a.variant != b.variant]:
            warnings.append(f"the variant differs ({unlike[0]}), so one id is not one {first.unit}")
    return [each.only(shared) for each in contenders], list(dict.fromkeys(warnings))


def _cases_in(folder: Path) -> list[Trial]:
    try:
        events = map(json.loads, (folder / "events.jsonl").read_text("utf-8").splitlines())
        # The first release wrote `passed` in place of `score`.
        scores = ((e["case_id"], e["score" if "score" in e else "passed"]) for e in events)
        return [Trial(_family_of(case), case, score) for case, score in scores]
    except (OSError, ValueError, KeyError):
        raise UserError(f"{folder / 'events.jsonl'} is missing or damaged.") from None


def _family_of(case_id: str) -> str:
    """Each walk is a fresh draw, and so a family of its own."""
    family = case_id.rpartition("/")[0]
    return case_id if family.partition("/")[2] == "walk" else family


def _mean(tasks: dict[str, Trial]) -> float:
    return fmean(task.value for task in tasks.values())


def _difference(
    first: dict[str, Trial], second: dict[str, Trial], *, by_family: bool
) -> Difference:
    """Each episode is a fresh draw, but one missing feature fails a whole family of cases."""
    groups = defaultdict(list)
    for name, before in first.items():
        groups[before.family if by_family else name].append(second[name].value - before.value)
    return statistics.paired_difference(list(groups.values()))


def _allowing_for_luck(
    difference: Difference, first: Contender, second: Contender, warnings: list[str]
) -> Difference:
    """An agent's copies differ among themselves, which only repeats can show."""
    sites = [site for site in first.rewards if site in second.rewards]
    repeats = [
        [fmean(rewards) for rewards in zip(*(each.rewards[site] for site in sites), strict=False)]
        for each in (first, second)
    ]
    if min(map(len, repeats)) > 1:
        return replace(difference, p=max(difference.p, statistics.unpaired_p(*repeats)))
    warnings.append(_BUILT_ONCE)
    return difference
