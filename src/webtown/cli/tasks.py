"""`webtown tasks`"""

import click

from webtown.cli import options
from webtown.cli.output import print_listing
from webtown.cli.progress import showing_progress

_FEW = 100  # tasks, which are drawn in about a second


@click.command()
@options.selectors
@options.variant
@options.as_json
def tasks(selectors: tuple[str, ...], variant: int, as_json: bool) -> None:
    """List tasks."""
    from webtown.catalog.listing import task_rows

    with showing_progress() as show:

        def on_progress(done: int, total: int) -> None:
            if total > _FEW:
                show("Drawing", done, total)

        rows = task_rows(selectors, variant, on_progress)
    print_listing(rows, ("id", "difficulty", "split", "task"), as_json=as_json)
