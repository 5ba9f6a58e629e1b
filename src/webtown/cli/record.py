"""`webtown record`"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import say, until_interrupted
from webtown.cli.progress import showing_progress

if TYPE_CHECKING:
    from webtown.external.record.recorder import Recorded

_SHOWN = 5


@click.command()
@click.argument("site_file", help="A site file, or a folder that holds site.yaml.")
@click.option("--by-hand", is_flag=True, help="Turn what you do in your own browser into cases.")
@click.option(
    "--pages",
    type=click.IntRange(min=1, max=5000),
    default=120,
    help="The most to open as each account.",
)
@click.option(
    "--cases", type=click.IntRange(min=1, max=5000), default=360, help="The most to write."
)
@click.option(
    "--minutes",
    type=click.FloatRange(min=0.1, max=24 * 60),
    default=60,
    help="About the most to take.",
)
@click.option(
    "--runs",
    type=click.IntRange(min=2, max=20),
    default=3,
    help="Of each case, to find what varies.",
)
@click.option(
    "--walks",
    type=click.IntRange(min=0, max=200),
    default=10,
    help="How many try the forms as operations, in each round. With 0, no walk file is written.",
)
@click.option("--port", type=click.IntRange(min=0, max=65535), default=8000, help="For --by-hand.")
@options.workers
@options.sandbox_kind
@click.option("--out", type=options.PATH, help="By default a file in the site's cases.")
def record(
    site_file: str,
    by_hand: bool,
    pages: int,
    cases: int,
    minutes: float,
    runs: int,
    walks: int,
    port: int,
    workers: int | None,
    sandbox: str,
    out: Path | None,
) -> None:
    """Write cases for an application of your own, by exploring a private copy of it."""
    from webtown.browser.find import find_chromium
    from webtown.catalog.lookup import external_site
    from webtown.external.record import hand, recorder
    from webtown.rebuild.cases.batch import Settings
    from webtown.sandbox.sandbox import sandbox_named

    site, box = external_site(site_file), sandbox_named(sandbox)
    out = out or site.cases_folder / ("by-hand.yaml" if by_hand else "recorded.yaml")
    find_chromium()
    site.installation.install()
    if by_hand:
        work = hand.record_by_hand(site, out, port, runs, Settings(box, workers=workers), say)
        return until_interrupted(work, lambda: "The cases that you saved are kept.")
    walk_file = recorder.walk_file_for(out)
    for path in filter(Path.exists, [out, walk_file] if walks else [out]):
        raise UserError(f"{path} exists, and may hold your edits.", "Delete it, or pass --out.")
    recorded, bounds = recorder.Recorded(), recorder.Bounds(pages, cases, minutes, runs, walks)
    with showing_progress() as progress:
        settings = Settings(box, workers=workers, progress=progress)
        until_interrupted(
            recorder.record(site, out, bounds, settings, recorded),
            lambda: f"The steady cases so far are in {out}." if out.exists() else "",
        )
    _print(recorded, out)
    if recorded.operations:
        say(f"The operations of its walks, {recorded.operations} in all, are in {walk_file}.")
    return None


def _print(recorded: "Recorded", out: Path) -> None:
    levels = Counter(case.level for case in recorded.cases)
    visual = sum(bool(case.checkpoints) for case in recorded.cases)
    say(f"{len(recorded.cases)} cases from {recorded.pages} pages")
    say("  " + ", ".join(f"{level} {levels[level]}" for level in ("T1", "L1", "L2", "L3", "T3")))
    say(f"  {levels['L2'] + levels['L3']} change state and read it back; {visual} are visual")
    for title, lines in (("dropped", recorded.dropped), ("not reached", recorded.unreached)):
        say(f"  {len(lines)} {title}")
        for line in lines[:_SHOWN]:
            say(f"      {line[:160]}", one_line=True)
    if not recorded.cases:
        raise UserError("No case was steady.", "Check `pages` and `avoid`.", wrong_call=False)
    say(f"They are in {out}, which ends with the whole lists.")
