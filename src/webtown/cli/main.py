"""The `webtown` command."""

import signal
import sys

import typer

from webtown.cli import explain, rebuild, run, serve, sites, tasks, verify
from webtown.kit.errors import UserError

app = typer.Typer(
    help="Simulated websites, and two benchmarks for AI agents on them.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    sites.sites,
    serve.serve,
    tasks.tasks,
    explain.explain,
    run.run,
    rebuild.rebuild,
    verify.verify,
):
    app.command()(command)


def main() -> None:
    # Being told to stop is as safe as Ctrl-C: results are summed up, and nothing is left running.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        app(prog_name="webtown")
    except UserError as error:
        print("webtown:", *str(error).split(), file=sys.stderr)
        sys.exit(2 if error.wrong_call else 1)
