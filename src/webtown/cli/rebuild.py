"""`webtown rebuild`"""

from typing import Annotated

from typer import Argument, Option

from webtown.cli.options import (
    AgentSettings,
    AllowHosts,
    Baseline,
    Config,
    FailUnder,
    Limit,
    MaxCost,
    MaxCostPerAttempt,
    Model,
    Mounts,
    Out,
    PassEnv,
    RayAddress,
    Repeats,
    SandboxKind,
    VariantSeed,
    Workers,
)
from webtown.cli.output import print_candidate_summary, until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.settings_file import agent_settings
from webtown.cli.site_files import checked_sites


def rebuild(
    sites: Annotated[list[str], Argument(metavar="SITE...")],
    agent: Annotated[
        str | None, Option(help="llm, codex, claude-code, or a baseline: oracle, noop, static…")
    ] = None,
    agent_command: Annotated[str | None, Option(help="Run this command line as the agent.")] = None,
    model: Model = None,
    given: AgentSettings = None,
    max_cost: MaxCost = None,
    max_cost_per_attempt: MaxCostPerAttempt = None,
    minutes: Annotated[float, Option(min=0.01, max=7 * 24 * 60, help="The agent's time.")] = 120,
    allow_host: AllowHosts = None,
    pass_env: PassEnv = None,
    mount: Mounts = None,
    limit: Limit = None,
    repeats: Repeats = 1,
    variant: VariantSeed = 0,
    workers: Workers = None,
    ray: RayAddress = None,
    sandbox: SandboxKind = "bubblewrap",
    out: Out = None,
    fail_under: FailUnder = None,
    baseline: Baseline = None,
    config: Config = None,
) -> None:
    """The rebuild benchmark: an agent explores a site and builds it again; cases score the copy."""
    from webtown.agents.builders import AgentOptions
    from webtown.cli.results import conclude, how_to_go_on
    from webtown.rebuild.cases.batch import Settings
    from webtown.runs.gates import Gates
    from webtown.runs.rebuild_run import RebuildPlan, run_rebuilds
    from webtown.sandbox.sandbox import sandbox_named

    options = AgentOptions(
        agent,
        agent_command,
        model,
        minutes,
        allow_host or [],
        pass_env or [],
        mount or [],
        agent_settings(given or []),
        max_cost,
        max_cost_per_attempt,
    )
    plan, box = RebuildPlan(sites, options, limit, repeats, variant, ray), sandbox_named(sandbox)
    gates = Gates.checked("rebuild", fail_under, baseline)
    checked_sites(sites, box)
    with showing_progress() as progress:
        settings = Settings(box, workers=workers, progress=progress)
        work = run_rebuilds(plan, out, settings, print_candidate_summary, gates)
        done = until_interrupted(work, lambda: how_to_go_on(out))
    conclude(done, gates)
