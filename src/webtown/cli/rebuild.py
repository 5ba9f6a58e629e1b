"""`webtown rebuild`"""

from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import print_candidate_summary, until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.settings_file import agent_settings
from webtown.cli.site_files import checked_sites


@click.command()
@click.argument("sites", nargs=-1, required=True, metavar="SITE...")
@click.option("--agent", help="llm, codex, claude-code, or a baseline: oracle, noop, static…")
@click.option("--agent-command", help="Run this command line as the agent.")
@options.model
@options.agent_settings
@options.max_cost
@options.max_cost_per_attempt
@click.option(
    "--minutes",
    type=click.FloatRange(min=0.01, max=7 * 24 * 60),
    default=120,
    help="The agent's time.",
)
@options.allow_hosts
@options.pass_env
@options.mounts
@options.limit
@options.repeats
@options.variant
@options.workers
@options.ray_address
@options.sandbox_kind
@options.out
@options.fail_under
@options.baseline
@options.config
def rebuild(
    sites: tuple[str, ...],
    agent: str | None,
    agent_command: str | None,
    model: str | None,
    given: tuple[str, ...],
    max_cost: float | None,
    max_cost_per_attempt: float | None,
    minutes: float,
    allow_host: tuple[str, ...],
    pass_env: tuple[str, ...],
    mount: tuple[str, ...],
    limit: int | None,
    repeats: int,
    variant: int,
    workers: int | None,
    ray: str | None,
    sandbox: str,
    out: Path | None,
    fail_under: float | None,
    baseline: Path | None,
) -> None:
    """The rebuild benchmark: an agent explores a site and builds it again; cases score the copy."""
    from webtown.agents.builders import AgentOptions
    from webtown.cli.results import conclude, how_to_go_on
    from webtown.rebuild.cases.batch import Settings
    from webtown.runs.gates import Gates
    from webtown.runs.rebuild_run import RebuildPlan, run_rebuilds
    from webtown.sandbox.sandbox import sandbox_named

    agent_options = AgentOptions(
        name=agent,
        command=agent_command,
        model=model,
        minutes=minutes,
        allow_hosts=list(allow_host),
        pass_env=list(pass_env),
        mounts=list(mount),
        settings=agent_settings(list(given)),
        max_cost=max_cost,
        max_cost_per_attempt=max_cost_per_attempt,
    )
    plan = RebuildPlan(list(sites), agent_options, limit, repeats, variant, ray)
    box = sandbox_named(sandbox)
    gates = Gates.checked("rebuild", fail_under, baseline)
    checked_sites(sites, box)
    with showing_progress() as progress:
        settings = Settings(box, workers=workers, progress=progress)
        work = run_rebuilds(plan, out, settings, print_candidate_summary, gates)
        done = until_interrupted(work, lambda: how_to_go_on(out))
    conclude(done, gates)
