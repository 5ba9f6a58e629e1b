"""`webtown export`"""

from pathlib import Path

import click

from webtown.base.errors import UserError, unknown
from webtown.cli import options
from webtown.cli.output import say
from webtown.cli.progress import showing_progress

export = options.OrderedGroup("export", help="Write files for other tools.")


@export.command()
@options.selectors
@options.variant
@click.option(
    "--out", type=options.PATH, default=Path("tasks.jsonl"), help="A new file: .jsonl or .parquet."
)
def tasks(selectors: tuple[str, ...], variant: int, out: Path) -> None:
    """Write tasks as a data set, which is also a task file."""
    from webtown.catalog.selectors import load_tasks
    from webtown.catalog.task_files import write_task_file
    from webtown.kit.web.templating import counted

    items = load_tasks(*selectors, variant=variant)
    write_task_file(out, items)
    say(f"Wrote {counted(len(items), 'task')} to {out}.")


@export.command()
@click.argument(
    "selectors",
    nargs=-1,
    required=True,
    metavar="SELECTOR...",
    help="A site, or a site file, gives a rebuild task.",
)
@click.option("--out", type=options.PATH, required=True, help="A new or empty folder.")
@click.option("--only", help="'use' or 'rebuild'.")
@options.limit
@options.variant
def harbor(
    selectors: tuple[str, ...], out: Path, only: str | None, limit: int | None, variant: int
) -> None:
    """Write a data set for `harbor run`. --limit samples tasks and cases."""
    from webtown.adapters.harbor.export import export_harbor
    from webtown.base.sampling import spread
    from webtown.base.variant import Variant
    from webtown.catalog.lookup import any_site, describes_an_application
    from webtown.catalog.registry import site_names
    from webtown.catalog.selectors import load_tasks
    from webtown.kit.web.templating import counted
    from webtown.runs.disk import claimed

    if only not in (None, "use", "rebuild"):
        raise unknown("benchmark", only, ("use", "rebuild"))
    if Variant(variant).is_private:
        raise UserError(
            "An exported task cannot keep a phrase secret.", "Export a numbered variant."
        )
    applications = [name for name in selectors if describes_an_application(name)]
    if applications and only == "use":
        raise UserError(f"{applications[0]} has no tasks.", "Leave out --only use.")
    selectors = tuple(name for name in selectors if name not in applications)
    named = dict.fromkeys(site_names() if "all" in selectors else selectors)
    whole = [name for name in named if only == "rebuild" or (not only and name in site_names())]
    sites = [any_site(name) for name in dict.fromkeys([*whole, *applications])]
    has_tasks = selectors and only != "rebuild"
    items = spread(load_tasks(*selectors, variant=variant), limit) if has_tasks else []
    with claimed(out, "harbor") as folder, showing_progress() as show:
        total = len(sites) + len(items)
        export_harbor(
            sites, items, folder, Variant(variant), limit, lambda n: show("Tasks", n, total)
        )
    rebuilds, uses = counted(len(sites), "rebuild task"), counted(len(items), "use task")
    say(f"Wrote {rebuilds} and {uses} to {out}.")


@export.command()
@click.option("--out", type=options.PATH, default=Path(), help="The folder to put them in.")
def schemas(out: Path) -> None:
    """Write the JSON Schemas of site files and case files, for your editor."""
    from webtown.external import schemas as written

    out.mkdir(parents=True, exist_ok=True)
    for name, text in written.schemas().items():
        (out / name).write_text(text, encoding="utf-8")
        say(f"Wrote {out / name}.")


@export.command()
@options.run_path
@click.option("--out", type=options.PATH, required=True, help="A new or empty folder.")
def atif(folder: Path, out: Path) -> None:
    """Write a run's trajectories in Harbor's ATIF format."""
    from webtown.kit.web.templating import counted
    from webtown.runs.atif import export_atif
    from webtown.runs.disk import claimed
    from webtown.runs.folder import RunFolder

    run = RunFolder(folder)
    with claimed(out, "atif") as path, showing_progress() as show:
        count = export_atif(run, path, lambda done: show("Episodes", done, len(run.results)))
    say(f"Wrote {counted(count, 'trajectory', 'trajectories')} to {out}.")
