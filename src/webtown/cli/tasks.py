"""`webtown tasks`"""

from webtown.cli.options import AsJson, Selectors, VariantSeed
from webtown.cli.output import print_listing


def tasks(selectors: Selectors = None, variant: VariantSeed = 0, as_json: AsJson = False) -> None:
    """List tasks."""
    from webtown.sites.listing import task_rows

    rows = task_rows(selectors or [], variant)
    print_listing(rows, ("id", "difficulty", "split", "task"), as_json=as_json)
