"""`webtown keys`"""

import sys
from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import print_listing, say

keys = options.OrderedGroup("keys", help="Make and revoke the keys of `webtown host`.")


@keys.command()
@click.argument("name")
@click.option(
    "--worlds", type=click.IntRange(min=1), default=100, help="Its quota of worlds alive at once."
)
@click.option(
    "--rate",
    type=click.FloatRange(min=0.01, max=1e6),
    default=200,
    help="Its calls of the API a second.",
)
@options.keys_file
def create(name: str, worlds: int, rate: float, keys: Path | None) -> None:
    """Print a new key."""
    from webtown.service.keys import KeyFile

    file = KeyFile(keys)
    say(file.create(name, worlds, rate))
    print(f"Keep it now: {file.path} has only its hash.", file=sys.stderr)


@keys.command()
@click.argument("name")
@options.keys_file
def revoke(name: str, keys: Path | None) -> None:
    """End a key and its worlds, also on a running host."""
    from webtown.service.keys import KeyFile

    KeyFile(keys).revoke(name)


@keys.command("list")
@options.keys_file
@options.as_json
def list_keys(keys: Path | None, as_json: bool) -> None:
    """List the keys' names and limits."""
    from webtown.service.keys import KeyFile

    rows = [key.model_dump(exclude={"sha256"}) for key in KeyFile(keys).read()]
    print_listing(rows, ("name", "worlds", "rate"), as_json=as_json)
