"""`webtown resume`"""

from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import print_candidate_summary, until_interrupted
from webtown.cli.progress import showing_progress


@click.command()
@options.run_path
@options.workers
@options.ray_address
@options.max_cost
@click.option("--anyway", is_flag=True, help="Go on although a version or the browser has changed.")
def resume(
    folder: Path, workers: int | None, ray: str | None, max_cost: float | None, anyway: bool
) -> None:
    """Finish a run that was cut short, with the agent and the settings that it records."""
    from webtown.base.variant import Variant
    from webtown.cli.results import EpisodeProgress, conclude, how_to_go_on
    from webtown.rebuild.cases.batch import Settings
    from webtown.runs.folder import opened_to_write
    from webtown.runs.gates import Gates
    from webtown.runs.rebuild_run import resume_rebuilds
    from webtown.runs.task_settings import variants_of
    from webtown.runs.use_run import resume_tasks
    from webtown.sandbox.sandbox import sandbox_named

    with opened_to_write(folder) as run, showing_progress() as show:
        for seed in variants_of(run.settings):
            Variant(seed).unlocked()  # refuse now if it is private and unknown
        if max_cost is not None:
            run.limit_cost(max_cost)
        if run.settings["benchmark"] == "use":
            work = resume_tasks(run, workers, EpisodeProgress(show), anyway=anyway, ray=ray)
        else:
            sandbox = sandbox_named(run.settings["sandbox"])
            settings = Settings(sandbox, workers=workers, progress=show)
            work = resume_rebuilds(run, settings, print_candidate_summary, anyway=anyway, ray=ray)
        until_interrupted(work, lambda: how_to_go_on(folder))
    conclude(run, Gates(**run.settings["gates"]))
