"""`webtown tasks`"""

import sys

import click

from webtown.cli import options
from webtown.cli.output import print_listing


@click.command()
@options.selectors
@options.variant
@options.as_json
def tasks(selectors: tuple[str, ...], variant: int, as_json: bool) -> None:
    """List tasks."""
    from webtown.catalog.listing import task_rows

    rows = task_rows(list(selectors), variant, _explain_the_wait)
    print_listing(rows, ("id", "difficulty", "split", "task"), as_json=as_json)


def _explain_the_wait() -> None:
    if sys.stderr.isatty():
        print("Drawing the tasks, which is slow only the first time.", file=sys.stderr)
