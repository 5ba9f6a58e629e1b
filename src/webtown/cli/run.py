"""`webtown run`"""

from typing import TYPE_CHECKING, Annotated, cast

from typer import Argument, Option

from webtown.base.errors import UserError
from webtown.cli.options import (
    AgentSettings,
    AllowHosts,
    Baseline,
    Config,
    FailUnder,
    HardConditions,
    Limit,
    MaxCost,
    MaxCostPerAttempt,
    Model,
    Mounts,
    Out,
    PassEnv,
    RayAddress,
    Repeats,
    VariantSeed,
    Workers,
)
from webtown.cli.output import until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.settings_file import agent_settings

if TYPE_CHECKING:
    from webtown.runs.play import Observe


def run(
    selectors: Annotated[
        list[str],
        Argument(metavar="SELECTOR...", help="A site, family, task id, glob, task file or 'all'."),
    ],
    agent: Annotated[
        str | None,
        Option(help="llm, claude-code, codex, a baseline such as oracle, or module:Class."),
    ] = None,
    agent_command: Annotated[
        str | None, Option(help="Run this command line as the agent, in the sandbox.")
    ] = None,
    model: Model = None,
    settings: AgentSettings = None,
    max_cost: MaxCost = None,
    max_cost_per_attempt: MaxCostPerAttempt = None,
    minutes: Annotated[
        float | None,
        Option(
            min=0.01,
            max=7 * 24 * 60,
            help="An episode's time, for a program or an own browser: by default 15,"
            " and for claude-code and codex a minute a step.",
        ),
    ] = None,
    allow_host: AllowHosts = None,
    pass_env: PassEnv = None,
    mount: Mounts = None,
    sandbox: Annotated[
        str | None,
        Option(help="For a program: 'bubblewrap', the default, or 'none' for all your rights."),
    ] = None,
    agent_seconds: Annotated[float, Option(min=0.01, help="Its time for one action.")] = 300,
    observe: Annotated[
        str, Option(help="What an observation holds: 'tree', 'screenshot' or 'both'.")
    ] = "both",
    realtime: Annotated[
        bool,
        Option("--realtime", help="Keep the sites' delays; a step may end while a page loads."),
    ] = False,
    limit: Limit = None,
    repeats: Repeats = 1,
    workers: Workers = None,
    ray: RayAddress = None,
    variant: VariantSeed = 0,
    conditions: HardConditions = None,
    out: Out = None,
    fail_under: FailUnder = None,
    baseline: Baseline = None,
    config: Config = None,
) -> None:
    """The use benchmark: score a browser agent on tasks."""
    from webtown.agents.registry import COMMAND
    from webtown.cli.results import EpisodeProgress, conclude, how_to_go_on
    from webtown.runs.gates import Gates
    from webtown.runs.use_run import UsePlan, run_tasks

    if bool(agent) == bool(agent_command):
        raise UserError("Say which one agent to run.", "Pass either --agent or --agent-command.")
    plan = UsePlan(
        selectors,
        agent or COMMAND,
        limit,
        repeats,
        workers,
        variant,
        model,
        agent_settings(settings or []),
        agent_seconds,
        agent_command,
        minutes,
        max_cost,
        max_cost_per_attempt,
        ray,
        cast("Observe", observe),
        realtime,
        conditions or [],
        sandbox=sandbox,
        allow_hosts=allow_host or [],
        pass_env=pass_env or [],
        mounts=mount or [],
    )
    gates = Gates.checked("use", fail_under, baseline)
    with showing_progress() as show:
        progress = EpisodeProgress(show)
        work = run_tasks(plan, out, progress, gates)
        done = until_interrupted(work, lambda: how_to_go_on(progress.path) if progress.path else "")
    conclude(done, gates)
