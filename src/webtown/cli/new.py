"""`webtown new`"""

import shlex
from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import say


@click.command()
@click.argument("name", help="The site's name, such as pet-shop.")
@click.option("--out", type=options.PATH, help="A new or empty folder; by default NAME.")
def new(name: str, out: Path | None) -> None:
    """Write a small working site as a package of its own."""
    from webtown.catalog.scaffold.write import write_site

    folder = out or Path(name)
    say(f"Wrote {len(write_site(name, folder))} files into {folder}. Next:")
    say(f"  pip install -e {shlex.quote(str(folder.absolute()))}")
    say(f"  webtown serve {name}")
    say(f"  webtown audit {name}")
