"""`webtown run`"""

from typing import Annotated

from typer import Argument, Option

from webtown.cli.options import (
    Baseline,
    Config,
    FailUnder,
    Limit,
    Out,
    Repeats,
    VariantSeed,
    Workers,
)
from webtown.cli.output import until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.settings_file import agent_settings


def run(
    selectors: Annotated[
        list[str],
        Argument(metavar="SELECTOR...", help="A site, family, task id, glob, task file or 'all'."),
    ],
    agent: Annotated[str, Option(help="oracle, noop, random, or your own as module:Class.")],
    model: Annotated[str | None, Option(help="The model that the agent is to use.")] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="A setting for the agent.")
    ] = None,
    agent_seconds: Annotated[float, Option(min=0.01, help="Its time for one action.")] = 300,
    limit: Limit = None,
    repeats: Repeats = 1,
    workers: Workers = None,
    variant: VariantSeed = 0,
    out: Out = None,
    fail_under: FailUnder = None,
    baseline: Baseline = None,
    config: Config = None,
) -> None:
    """The use benchmark: score a browser agent on tasks."""
    from webtown.browser.workers import default_workers
    from webtown.cli.results import EpisodeProgress, conclude, how_to_go_on
    from webtown.runs.gates import Gates
    from webtown.runs.use_run import UsePlan, run_tasks

    plan = UsePlan(
        selectors,
        agent,
        limit,
        repeats,
        workers or default_workers(),
        variant,
        model,
        agent_settings(settings or []),
        agent_seconds,
    )
    gates = Gates.checked("use", fail_under, baseline)
    with showing_progress() as show:
        progress = EpisodeProgress(show)
        work = run_tasks(plan, out, progress, gates)
        done = until_interrupted(work, lambda: how_to_go_on(progress.path) if progress.path else "")
    conclude(done, gates)
