"""The `webtown` command."""

import asyncio
import errno
import gc
import io
import signal
import sys
import warnings
from importlib import metadata
from types import FrameType
from typing import Annotated

import typer

from webtown.base.errors import UserError
from webtown.cli import (
    audit,
    compare,
    demo,
    doctor,
    explain,
    export,
    host,
    keys,
    mcp,
    new,
    rebuild,
    record,
    regrade,
    report,
    resume,
    run,
    serve,
    sites,
    tasks,
    verify,
)
from webtown.cli.output import harmless

_LINES_OF_OUTPUT = 20
_GO_ON = "What had ended is kept, and `webtown resume DIR` finishes a run."
# The faults of the machine that can strike anywhere.
_WAYS_OUT = {
    errno.ENOSPC: f"Make room on the disk. {_GO_ON}",
    errno.EDQUOT: f"Make room within your quota. {_GO_ON}",
    errno.EMFILE: f"Raise `ulimit -n`, or pass fewer --workers. {_GO_ON}",
    errno.EACCES: "`webtown doctor` checks the folders that webtown writes to.",
    errno.EROFS: "`webtown doctor` checks the folders that webtown writes to.",
}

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
    demo.demo,
    run.run,
    rebuild.rebuild,
    verify.verify,
    resume.resume,
    report.report,
    compare.compare,
    regrade.regrade,
    audit.audit,
    new.new,
    record.record,
    mcp.mcp,
    host.host,
    doctor.doctor,
):
    app.command()(command)
app.add_typer(export.app, name="export")
app.add_typer(keys.app, name="keys")


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        print("webtown", metadata.version("webtown"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print it and exit.")
    ] = False,
) -> None:
    pass


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Do as Ctrl-C does, even in a background job, where a shell has it ignored."""
    # `timeout` sends its signal twice, and a second Ctrl-C would cut the clean-up short.
    signal.signal(number, lambda *_: None)
    handler = signal.getsignal(signal.SIGINT)
    if callable(handler):
        handler(number, frame)
        return
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        raise KeyboardInterrupt from None
    # Between two tasks, since the server would swallow one that is raised inside a request.
    loop.call_soon_threadsafe(signal.default_int_handler, number, None)


def _tell(message: object, *_: object) -> None:
    print("webtown:", *harmless(str(message)).split(), file=sys.stderr)


def main() -> None:
    gc.set_threshold(10_000)  # importing and making worlds leave next to no garbage
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a locale that is not UTF-8
    warnings.showwarning = _tell  # type: ignore[assignment]
    signal.signal(signal.SIGTERM, _interrupt)
    # Windows has no such signal, and under nohup it is ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _interrupt)
    try:
        app(prog_name="webtown")
    except UserError as error:
        _tell(error)
        for line in error.output.strip().splitlines()[-_LINES_OF_OUTPUT:]:
            print("  |", harmless(line, one_line=True), file=sys.stderr)
        sys.exit(2 if error.wrong_call else 1)
    except OSError as error:
        if error.errno not in _WAYS_OUT:
            raise
        place = f": {error.filename}" if error.filename else ""
        _tell(f"{error.strerror}{place}. {_WAYS_OUT[error.errno]}")
        sys.exit(1)
