"""`webtown run`"""

from typing import Annotated

from typer import Argument, Option

from webtown.cli.options import Limit, Out, Repeats, VariantSeed, Workers
from webtown.cli.output import say, showing_progress, until_interrupted
from webtown.kit.errors import UserError

_FAILURES_SHOWN = 5


def run(
    selectors: Annotated[
        list[str],
        Argument(metavar="SELECTOR...", help="A site, family, task id, glob, task file or 'all'."),
    ],
    agent: Annotated[str, Option(help="oracle, noop or random.")],
    limit: Limit = None,
    repeats: Repeats = 1,
    workers: Workers = None,
    variant: VariantSeed = 0,
    out: Out = None,
) -> None:
    """The use benchmark: score a browser agent on tasks."""
    from webtown.browser.workers import default_workers
    from webtown.runs.use_run import UsePlan, run_tasks

    plan = UsePlan(selectors, agent, limit, repeats, workers or default_workers(), variant)
    with showing_progress() as progress:
        work = run_tasks(plan, out, lambda run: progress("Episodes", len(run.results), run.planned))
        done = until_interrupted(work, f"The episodes that had ended are in {out or 'runs/'}.")

    for result in [each for each in done.results if not each["success"]][:_FAILURES_SHOWN]:
        missed = [f"missed {goal['name']!r}" for goal in result["goals"] if not goal["met"]]
        why = result["reason"] or [*result["faults"], *missed][0]
        say(f"  {result['task_id']}: {result['score'] or 0:.2f}, {why}")
    summary = done.summary
    sample = ", a partial sample" if summary["partial"] else ""
    successes = f"{summary['successes']} of {summary['attempts']} episodes succeeded{sample}"
    say(f"{agent}: mean score {summary['mean_score'] or 0:.3f} ({successes})")
    say(f"  report: {done.path / 'report.html'}")
    if summary["errors"]:
        cause = f"{summary['errors']} episodes have no score, through a fault of the browser."
        raise UserError(cause, "Their reasons are in results.jsonl.", wrong_call=False)
