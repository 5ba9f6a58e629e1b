"""`webtown tasks`"""

import sys

from webtown.cli.options import AsJson, Selectors, VariantSeed
from webtown.cli.output import print_listing


def tasks(selectors: Selectors = None, variant: VariantSeed = 0, as_json: AsJson = False) -> None:
    """List tasks."""
    from webtown.catalog.listing import task_rows

    rows = task_rows(selectors or [], variant, _explain_the_wait)
    print_listing(rows, ("id", "difficulty", "split", "task"), as_json=as_json)


def _explain_the_wait() -> None:
    if sys.stderr.isatty():
        print("Drawing the tasks, which is slow only the first time.", file=sys.stderr)
