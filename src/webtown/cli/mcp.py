"""`webtown mcp`"""

import sys
from contextlib import redirect_stdout
from itertools import chain, count
from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import until_interrupted


def _unused(out: Path) -> Path:
    """A client starts every session with the same arguments."""
    numbered = (out.with_name(f"{out.name}-{number}") for number in count(2))
    return next(path for path in chain([out], numbered) if not (path / "run.json").exists())


@click.command()
@options.one_task
@options.variant
@options.out
def mcp(task: str, variant: int, out: Path | None) -> None:
    """Serve one episode to an MCP client, on standard input and output."""
    from webtown.base.extras import require_extra

    require_extra("mcp", "mcp")
    from webtown.adapters.mcp import serve_episode
    from webtown.agents.registry import MCP
    from webtown.catalog.selectors import one_task
    from webtown.cli.results import print_episode
    from webtown.runs.use_run import UsePlan, run_tasks

    one_task(task, variant)
    plan = UsePlan([task], MCP, variant=variant)
    work = serve_episode(
        lambda make_agent: run_tasks(plan, out and _unused(out), make_agent=make_agent)
    )
    if run := until_interrupted(work):
        with redirect_stdout(sys.stderr):
            print_episode(run)
