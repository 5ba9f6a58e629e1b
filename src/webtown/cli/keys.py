"""`webtown keys`"""

import sys
from typing import Annotated

from typer import Option, Typer

from webtown.cli.options import AsJson, KeysFile
from webtown.cli.output import print_listing, say

app = Typer(
    help="Make and revoke the keys of `webtown host`.", no_args_is_help=True, rich_markup_mode=None
)


@app.command()
def create(
    name: str,
    worlds: Annotated[int, Option(min=1, help="Its quota of worlds alive at once.")] = 100,
    rate: Annotated[float, Option(min=0.01, max=1e6, help="Its calls of the API a second.")] = 200,
    keys: KeysFile = None,
) -> None:
    """Print a new key."""
    from webtown.service.keys import KeyFile

    file = KeyFile(keys)
    say(file.create(name, worlds, rate))
    print(f"Keep it now: {file.path} has only its hash.", file=sys.stderr)


@app.command()
def revoke(name: str, keys: KeysFile = None) -> None:
    """End a key and its worlds, also on a running host."""
    from webtown.service.keys import KeyFile

    KeyFile(keys).revoke(name)


@app.command("list")
def list_keys(keys: KeysFile = None, as_json: AsJson = False) -> None:
    """List the keys' names and limits."""
    from webtown.service.keys import KeyFile

    rows = [key.model_dump(exclude={"sha256"}) for key in KeyFile(keys).read()]
    print_listing(rows, ("name", "worlds", "rate"), as_json=as_json)
