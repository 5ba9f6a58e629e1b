"""`webtown host`"""

import asyncio
from contextlib import suppress
from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import say


@click.command()
@click.option("--address", default="127.0.0.1", help="To listen on. Any but loopback needs keys.")
@click.option(
    "--port", type=click.IntRange(min=0, max=65535), default=8600, help="0 takes a free one."
)
@options.keys_file
@click.option(
    "--public-url",
    envvar="WEBTOWN_PUBLIC_URL",
    show_envvar=True,
    help="At which others reach this host.",
)
@click.option(
    "--world-domain", help="A domain whose every name leads here, to give each world its own."
)
@click.option(
    "--variant",
    type=options.variant_seed,
    multiple=True,
    metavar="N|PHRASE",
    help="A variant to serve; by default 0.",
)
@click.option(
    "--max-worlds", type=click.IntRange(min=1), default=2000, help="Alive at once, for all keys."
)
def host(
    address: str,
    port: int,
    keys: Path | None,
    public_url: str | None,
    world_domain: str | None,
    variant: tuple[int, ...],
    max_worlds: int,
) -> None:
    """Host the town for others, with an HTTP API. The log goes to standard output."""
    from webtown.service.server import HostSettings, hosting

    variants = tuple(variant or [0])
    settings = HostSettings(address, port, keys, public_url, world_domain, variants, max_worlds)

    async def until_stopped() -> None:
        async with hosting(settings, say):
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(until_stopped())
