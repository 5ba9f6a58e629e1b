"""`webtown regrade`"""

from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import say
from webtown.cli.progress import showing_progress

_CHANGES_SHOWN = 20


@click.command()
@options.run_path
@click.option(
    "--tasks",
    type=options.PATH,
    help="A task file with corrected goals for the same ids and words.",
)
def regrade(folder: Path, tasks: Path | None) -> None:
    """Score a run again by today's goals, with no browser, keeping the old scores."""
    from webtown.catalog.selectors import load_tasks
    from webtown.cli.results import print_run
    from webtown.kit.web.templating import counted
    from webtown.runs.folder import opened_to_write
    from webtown.runs.regrade import regrade as regrade_run
    from webtown.runs.task_settings import variants_of

    with opened_to_write(folder) as run, showing_progress() as show:
        # A run of several variants had no --variant: its exported rows name their own.
        variant, *others = variants_of(run.settings)
        corrected = load_tasks(tasks, variant=0 if others else variant) if tasks else []
        done = regrade_run(run, corrected, lambda n: show("Regrading", n, len(run.results)))
    print_run(run)
    for result in done.changed[:_CHANGES_SHOWN]:
        now = f"none: {result.reason}" if result.score is None else f"{result.score:.2f}"
        scores = f"{result.earlier_scores[-1]:.2f} to {now}"
        say(f"  {result.task_id}: {scores}", one_line=True)
    if stale := done.by_stored_goals:
        tasks_then = f"{counted(len(stale), 'task')}, such as {stale[0]}, had other words, data"
        say(f"{tasks_then} or events then, so the goals stored with the run were used.")
    say(f"{counted(len(done.changed), 'score')} changed; see {done.earlier_results} for the old.")
