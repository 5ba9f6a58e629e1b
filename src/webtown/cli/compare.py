"""`webtown compare`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webtown.base.errors import UserError
from webtown.cli.output import say


def compare(
    folders: Annotated[
        list[Path], Argument(metavar="DIR DIR...", help="Runs, or the results of `verify`.")
    ],
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False,
) -> None:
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
