"""`webtown run`"""

from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.settings_file import agent_settings

if TYPE_CHECKING:
    from webtown.runs.play import Observe


@click.command()
@click.argument(
    "selectors",
    nargs=-1,
    required=True,
    metavar="SELECTOR...",
    help="A site, family, task id, glob, task file or 'all'.",
)
@click.option(
    "--agent", help="llm, claude-code, codex, a baseline such as oracle, or module:Class."
)
@click.option("--agent-command", help="Run this command line as the agent, in the sandbox.")
@options.model
@options.agent_settings
@options.max_cost
@options.max_cost_per_attempt
@click.option(
    "--minutes",
    type=click.FloatRange(min=0.01, max=7 * 24 * 60),
    help="An episode's time, for a program or an own browser: by default 15,"
    " and for claude-code and codex a minute a step.",
)
@options.allow_hosts
@options.pass_env
@options.mounts
@click.option(
    "--sandbox", help="For a program: 'bubblewrap', the default, or 'none' for all your rights."
)
@click.option(
    "--agent-seconds", type=click.FloatRange(min=0.01), default=300, help="Its time for one action."
)
@click.option(
    "--observe", default="both", help="What an observation holds: 'tree', 'screenshot' or 'both'."
)
@click.option(
    "--realtime", is_flag=True, help="Keep the sites' delays; a step may end while a page loads."
)
@options.limit
@options.repeats
@options.workers
@options.ray_address
@options.variant
@options.hard_conditions
@options.out
@options.fail_under
@options.baseline
@options.config
def run(
    selectors: tuple[str, ...],
    agent: str | None,
    agent_command: str | None,
    model: str | None,
    given: tuple[str, ...],
    max_cost: float | None,
    max_cost_per_attempt: float | None,
    minutes: float | None,
    allow_host: tuple[str, ...],
    pass_env: tuple[str, ...],
    mount: tuple[str, ...],
    sandbox: str | None,
    agent_seconds: float,
    observe: str,
    realtime: bool,
    limit: int | None,
    repeats: int,
    workers: int | None,
    ray: str | None,
    variant: int,
    conditions: tuple[str, ...],
    out: Path | None,
    fail_under: float | None,
    baseline: Path | None,
) -> None:
    """The use benchmark: score a browser agent on tasks."""
    from webtown.agents.registry import COMMAND
    from webtown.cli.results import EpisodeProgress, conclude, how_to_go_on
    from webtown.runs.gates import Gates
    from webtown.runs.use_run import UsePlan, run_tasks

    if bool(agent) == bool(agent_command):
        raise UserError("Say which one agent to run.", "Pass either --agent or --agent-command.")
    plan = UsePlan(
        selectors=list(selectors),
        agent=agent or COMMAND,
        limit=limit,
        repeats=repeats,
        workers=workers,
        variant=variant,
        model=model,
        agent_settings=agent_settings(list(given)),
        agent_seconds=agent_seconds,
        agent_command=agent_command,
        minutes=minutes,
        max_cost=max_cost,
        max_cost_per_attempt=max_cost_per_attempt,
        ray=ray,
        observe=cast("Observe", observe),
        realtime=realtime,
        conditions=list(conditions),
        sandbox=sandbox,
        allow_hosts=list(allow_host),
        pass_env=list(pass_env),
        mounts=list(mount),
    )
    gates = Gates.checked("use", fail_under, baseline)
    with showing_progress() as show:
        progress = EpisodeProgress(show)
        work = run_tasks(plan, out, progress, gates)
        done = until_interrupted(work, lambda: how_to_go_on(progress.path) if progress.path else "")
    conclude(done, gates)
