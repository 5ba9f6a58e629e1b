"""`webtown export`"""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from webtown.cli.options import Selectors, VariantSeed
from webtown.cli.output import say

app = Typer(help="Write files for other tools.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def tasks(
    selectors: Selectors = None,
    variant: VariantSeed = 0,
    out: Annotated[Path, Option(help="A new file: .jsonl or .parquet.")] = Path("tasks.jsonl"),
) -> None:
    """Write tasks as a data set, which is also a task file."""
    from webtown.kit.templating import counted
    from webtown.sites.selectors import load_tasks
    from webtown.sites.task_files import write_task_file

    items = load_tasks(*selectors or [], variant=variant)
    write_task_file(out, items)
    say(f"Wrote {counted(len(items), 'task')} to {out}.")
