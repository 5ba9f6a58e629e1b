"""What commands print: listings, progress, and a candidate's summary."""

import asyncio
import json
import sys
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from webtown.kit.errors import UserError

T = TypeVar("T")
Json = dict[str, Any]
_SECONDS_BETWEEN_LINES = 10
_CAUSES_SHOWN = 8


def say(text: str = "") -> None:
    """Text may be a candidate's or an agent's, so it cannot carry orders for the terminal."""
    print("".join(c if c.isprintable() or c == "\n" else " " for c in text), flush=True)


def print_listing(rows: Sequence[Json], columns: Sequence[str], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    table = [list(columns), *([str(row[name] or "-") for name in columns] for row in rows)]
    widths = [max(len(line[i]) for line in table) for i in range(len(columns) - 1)]
    for *first, last in table:
        say("  ".join([*map(str.ljust, first, widths), last]))


def until_interrupted(work: Coroutine[None, None, T], kept: str) -> T:
    try:
        return asyncio.run(work)
    except KeyboardInterrupt:
        raise UserError("Interrupted.", kept, wrong_call=False) from None


@contextmanager
def showing_progress() -> Iterator[Callable[[str, int, int], None]]:
    """Yields a function of a stage, how much is done, and the total. It writes to stderr."""
    if not sys.stderr.isatty():
        yield _PlainProgress()
        return
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        stages: dict[str, progress.TaskID] = {}

        def show(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage)
            bars.update(stages[stage], completed=done, total=total, visible=done < total)

        yield show


class _PlainProgress:
    def __init__(self) -> None:
        self._stage, self._shown_at = "", 0.0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if stage != self._stage or time.monotonic() > self._shown_at + _SECONDS_BETWEEN_LINES:
            self._stage, self._shown_at = stage, time.monotonic()
            print(
                f"{stage}: {done} of {total}" if total > 1 else stage, file=sys.stderr, flush=True
            )


def print_candidate_summary(summary: Json, folder: Path) -> None:
    def share(name: str) -> str:
        return f"{summary[name]['passed']} of {summary[name]['total']}"

    if summary["reward"] is not None:
        sample = ", a partial sample" if summary["partial"] else ""
        say(f"{summary['site']}: reward {summary['reward']:.4f} ({share('cases')} cases{sample})")
        say(f"  functional {share('functional')}, visual {share('visual')}")
        say(f"  reward by SSIM alone {summary['reward_plain_ssim']:.4f}")
        say(f"  sandbox: {summary['sandbox']}")
    if summary["reason"]:
        say(f"  {summary['reason']}")
    for group in summary["failures"][:_CAUSES_SHOWN]:
        first, stop = group["cases"][0], "case stops" if group["count"] == 1 else "cases stop"
        say(f"  {group['count']} {stop} at: {group['cause'][:200]}")
        if first["found"] != group["cause"]:
            say(f"      expected {first['expected'][:140]}\n      found    {first['found'][:140]}")
    if len(summary["failures"]) > _CAUSES_SHOWN:
        say(f"  and {len(summary['failures']) - _CAUSES_SHOWN} more causes")
    say(f"  report: {folder / 'report.html'}")
