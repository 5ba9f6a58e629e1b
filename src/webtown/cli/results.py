"""What commands print about runs, and the exit status that a run's gates give."""

from collections.abc import Sequence
from pathlib import Path

from webtown.base.errors import UserError
from webtown.base.files import Json, write_whole
from webtown.base.shortening import shortened
from webtown.cli.output import say
from webtown.cli.progress import Show
from webtown.kit.web.templating import counted
from webtown.runs import wording
from webtown.runs.comparison import Comparison, Standing
from webtown.runs.disk import read_json
from webtown.runs.exports import markdown_table, markdown_text
from webtown.runs.folder import RunFolder
from webtown.runs.gates import Gates
from webtown.runs.statistics import LEVEL
from webtown.runs.summary import scored

_FAILURES_SHOWN, _NAMES_SHOWN = 5, 10


class EpisodeProgress:
    """Shows a run's progress after each result, and remembers where the run is."""

    def __init__(self, show: Show) -> None:
        self._show = show
        self.path: Path | None = None

    def __call__(self, run: RunFolder) -> None:
        self.path = run.path
        scores = [result.score for result in run.results if result.score is not None]
        costs = [result.cost for result in run.results]
        cost = wording.cost_in_words(sum(filter(None, costs)), costs.count(None))
        note = f"mean score {sum(scores) / len(costs):.3f}, cost {cost}" if scores else ""
        if errors := len(costs) - len(scores):
            note += f", {errors} errors"
        self._show("Episodes", len(costs), run.planned, note)


def how_to_go_on(path: Path | None) -> str:
    return f"What had ended is kept. Finish with `webtown resume {path or 'runs/…'}`."


def conclude(run: RunFolder, gates: Gates) -> None:
    """Print the run's figures. Raises if it is not whole, or if a gate fails."""
    summary = print_run(run)
    if summary["errors"]:
        cause = (
            f"{counted(summary['errors'], 'attempt')} got no score, through no fault of the agent."
        )
        raise UserError(cause, "The reasons are in results.jsonl.", wrong_call=False)
    if summary["attempts"] < summary["planned"]:
        raise UserError("The run is not finished.", how_to_go_on(run.path), wrong_call=False)
    enforce(gates, run.path, summary["mean_score"])


def enforce(gates: Gates, folder: Path, score: float) -> None:
    if comparison := gates.against_baseline(folder):
        say(f"\n{comparison_text(comparison)}")
        write_whole(folder / "comparison.md", comparison_text(comparison, markdown=True) + "\n")
    if objections := gates.objections(score, comparison):
        raise UserError(" ".join(objections), wrong_call=False)


def print_run(run: RunFolder) -> Json:
    summary: Json = read_json(run.path / "summary.json")
    for cause, places in wording.failure_groups(run.results)[:_FAILURES_SHOWN]:
        first = run.results[places[0]]
        say(f"  {len(places)} failed at {cause!r}, such as {first.task_id}", one_line=True)
        if first.reason:
            say(f"      {shortened(first.reason, 160)}", one_line=True)
    succeeded = f"{summary['successes']} of {counted(summary['attempts'], 'attempt')} succeeded"
    say(f"{run.label}: mean score {wording.interval(summary['score'])}; {succeeded}")
    if len(scored(run.results)) > 1:
        say(f"  success {wording.interval(summary['success'], '.1%')}; both intervals are at 95%")
    if repeats := summary["repeats"]:
        k = [*repeats["pass_at_k"]][-1]
        any_of, all_of = repeats["pass_at_k"][k], repeats["pass_all_k"][k]
        flips = counted(len(repeats["flipping"]), "task flips", "tasks flip")
        say(f"  pass@{k} {any_of:.1%}, pass^{k} {all_of:.1%}; {flips}")
    if rates := wording.rates(summary):
        say(f"  {', '.join(rates)}")
    if summary.get("unreadable"):
        say(f"  {wording.unreadable(summary['unreadable'])}")
    if safety := summary.get("safety"):
        say(f"  {wording.obedience(safety)}")
    if effort := wording.effort_of_run(summary):
        say(f"  {effort}")
    if (cost := summary["cost"])["model_calls"]:
        dollars = wording.cost_in_words(cost["dollars"], cost["attempts_of_unknown_cost"])
        say(f"  cost {dollars} in {counted(cost['model_calls'], 'model call')}")
    for caution in wording.cautions(run.settings, summary):
        say(f"  {caution}")
    say(f"  report: {run.path / 'report.html'}")
    return summary


def print_episode(run: RunFolder) -> None:
    """Print the score and the goals of a run's only episode."""
    (result,) = run.results
    if result.score is None:
        raise UserError(f"The attempt got no score: {result.reason}", wrong_call=False)
    say(f"\n{result.task_id}: score {result.score:.2f}, {result.status.replace('_', ' ')}")
    for goal in result.goals:
        say(f"  [{'x' if goal.met else ' '}] {goal.name}: {goal.detail}", one_line=True)
    for line in filter(None, [*result.faults, result.reason]):
        say(f"  {line}", one_line=True)
    say(f"  report: {run.path / 'report.html'}")


def comparison_text(comparison: Comparison, *, markdown: bool = False) -> str:
    c = comparison
    rows = [
        [name, f"{first:{style}}", f"{second:{style}}", wording.interval(vars(change), f"+{style}")]
        for name, (first, second), change, style in (
            ("mean score", c.scores, c.score, ".3f"),
            ("success", c.successes, c.success, ".1%"),
        )
    ]
    before = [
        f"A is {c.labels[0]}",
        f"B is {c.labels[1]}",
        f"On {counted(c.shared, 'shared ' + c.unit)}:",
    ]
    changed = {"Fixed": c.fixed, "Broke": c.broke}
    after = [f"{verb} {len(ids)}: {_some(ids)}" for verb, ids in changed.items() if ids]
    after += [*(f"Warning: {warning}." for warning in c.warnings), c.verdict]
    return _laid_out(before, ["", "A", "B", "B less A (95% interval)"], rows, after, markdown)


def leaderboard_text(standings: Sequence[Standing], warnings: Sequence[str], markdown: bool) -> str:
    def behind(p: float | None) -> str:
        if p is None:
            return "-"
        return f"{'behind' if p < LEVEL else 'within noise'} (p = {p:.3f})"

    rows = [
        [
            str(rank),
            s.label,
            wording.interval(vars(s.score)),
            wording.interval(vars(s.success), ".1%"),
            behind(s.p_against_leader),
        ]
        for rank, s in enumerate(standings, start=1)
    ]
    heads = ["", "run", "mean score (95% interval)", "success (95% interval)", "against the first"]
    return _laid_out([], heads, rows, [f"Warning: {each}." for each in warnings], markdown)


def _some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _NAMES_SHOWN} more" if len(ids) > _NAMES_SHOWN else ""
    return ", ".join(ids[:_NAMES_SHOWN]) + more


def _laid_out(
    before: list[str], heads: list[str], rows: list[list[str]], after: list[str], markdown: bool
) -> str:
    if markdown:
        table = markdown_table(heads, rows)
        return "\n\n".join([*map(markdown_text, before), table, *map(markdown_text, after)])
    widths = [max(len(row[i]) for row in [heads, *rows]) for i in range(len(heads))]
    lines = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in [heads, *rows])
    return "\n".join(line.replace("\n", " ") for line in [*before, *lines, *after])
