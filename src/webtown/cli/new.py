"""`webtown new`"""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from webtown.cli.output import say


def new(
    name: Annotated[str, Argument(help="The site's name, such as pet-shop.")],
    out: Annotated[Path | None, Option(help="A new or empty folder; by default NAME.")] = None,
) -> None:
    """Write a small working site as a package of its own."""
    from webtown.catalog.scaffold.write import write_site

    folder = out or Path(name)
    say(f"Wrote {len(write_site(name, folder))} files into {folder}. Next:")
    say(f"  pip install -e {shlex.quote(str(folder.absolute()))}")
    say(f"  webtown serve {name}")
    say(f"  webtown audit {name}")
