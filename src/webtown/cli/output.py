"""What commands print: listings, and a candidate's summary."""

import asyncio
import json
import sys
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from typing import TypeVar

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.shortening import shortened

T = TypeVar("T")
_CAUSES_SHOWN = 8


def harmless(text: str, *, one_line: bool = False) -> str:
    """Text may be a candidate's or an agent's, so it cannot carry orders for the terminal."""
    return "".join(c if c.isprintable() or (c == "\n" and not one_line) else " " for c in text)


def erase_progress() -> None:
    """Clear a terminal's current line, which may hold a progress bar."""
    if sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def say(text: str = "", *, one_line: bool = False) -> None:
    """A stranger's text is kept to `one_line`, since CI systems obey what starts a line."""
    erase_progress()
    print(harmless(text, one_line=one_line), flush=True)


def print_listing(rows: Sequence[Json], columns: Sequence[str], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    table = [list(columns), *([str(row[name] or "-") for name in columns] for row in rows)]
    widths = [max(len(line[i]) for line in table) for i in range(len(columns) - 1)]
    for *first, last in table:
        say("  ".join([*map(str.ljust, first, widths), last]))


def until_interrupted(work: Coroutine[None, None, T], kept: Callable[[], str] = lambda: "") -> T:
    """Run it. After Ctrl-C, `kept()` tells the user what was saved."""
    try:
        return asyncio.run(work)
    except KeyboardInterrupt:
        raise UserError("Interrupted.", kept(), wrong_call=False) from None


def print_candidate_summary(summary: Json, folder: Path) -> None:
    from webtown.runs import wording

    def share(name: str) -> str:
        return wording.share(summary[name]) if summary[name]["total"] else "none"

    if summary["reward"] is not None:
        sample = ", a partial sample" if summary["partial"] else ""
        say(f"{summary['site']}: reward {summary['reward']:.4f} ({share('cases')} cases{sample})")
        if rates := wording.rates(summary):
            say(f"  {', '.join(rates)}")
        say(f"  functional {share('functional')}, visual {share('visual')}")
        say(f"  reward by SSIM alone {summary['reward_plain_ssim']:.4f}")
        say(f"  sandbox: {summary['sandbox']}")
    if "calls" in summary:
        from webtown.runs.wording import effort

        say(f"  the agent used {effort(summary['calls'], summary['minutes'])}")
    if retried := summary.get("retried"):
        say(f"  cases tried twice, after a crash or a pause: {len(retried)}")
    for flag in summary.get("flags", []):
        say(f"  flagged: {flag}")
    if summary["reason"]:
        say(f"  {summary['reason']}", one_line=True)
    for group in summary["failures"][:_CAUSES_SHOWN]:
        first, stop = group["cases"][0], "case stops" if group["count"] == 1 else "cases stop"
        say(f"  {group['count']} {stop} at: {shortened(group['cause'], 200)}", one_line=True)
        if first["found"] != group["cause"]:
            for name in ("expected", "found"):
                say(f"      {name:8} {shortened(first[name], 140)}", one_line=True)
    if len(summary["failures"]) > _CAUSES_SHOWN:
        say(f"  and {len(summary['failures']) - _CAUSES_SHOWN} more causes")
    say(f"  report: {folder / 'report.html'}")
