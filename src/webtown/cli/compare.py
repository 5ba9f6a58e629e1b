"""`webtown compare`"""

import json
from dataclasses import asdict
from pathlib import Path

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import say


@click.command()
@click.argument(
    "folders",
    type=options.PATH,
    nargs=-1,
    required=True,
    metavar="DIR DIR...",
    help="Runs, or the results of `verify`.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--markdown", is_flag=True, help="Print Markdown.")
def compare(folders: tuple[Path, ...], as_json: bool, markdown: bool) -> None:
    """Say whether the second run differs from the first. More than two make a leaderboard."""
    from webtown.cli.results import comparison_text, leaderboard_text
    from webtown.runs import comparison

    if len(folders) < 2:
        raise UserError("One run cannot be compared.", "Name two folders or more.")
    contenders = [comparison.read_contender(folder) for folder in folders]
    if len(contenders) == 2:
        pair = comparison.compare(*contenders)
        data = asdict(pair) | {"significant": pair.is_significant, "verdict": pair.verdict}
        text = comparison_text(pair, markdown=markdown)
    else:
        standings, warnings = comparison.leaderboard(contenders)
        data = {"standings": [asdict(each) for each in standings], "warnings": warnings}
        text = leaderboard_text(standings, warnings, markdown)
    say(json.dumps(data, indent=2) if as_json else text)
