"""The `webtown` command."""

import asyncio
import errno
import gc
import io
import signal
import sys
import warnings
from types import FrameType

import click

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
    walks,
)
from webtown.cli.options import OrderedGroup
from webtown.cli.output import erase_progress, harmless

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


@click.group(cls=OrderedGroup, context_settings={"show_default": True})
@click.version_option(package_name="webtown", message="webtown %(version)s")
def app() -> None:
    """Simulated websites, and two benchmarks for AI agents on them."""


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
    walks.walks,
    new.new,
    record.record,
    mcp.mcp,
    host.host,
    doctor.doctor,
    export.export,
    keys.keys,
):
    app.add_command(command)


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
    erase_progress()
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
        app(prog_name="webtown", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort as error:
        if not isinstance(error.__cause__, KeyboardInterrupt):
            raise
        sys.exit(128 + signal.SIGINT)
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
