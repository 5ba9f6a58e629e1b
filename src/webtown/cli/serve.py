"""`webtown serve`"""

import asyncio
from contextlib import suppress

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import say
from webtown.cli.site_files import checked


@click.command()
@options.sites
@click.option(
    "--port", type=click.IntRange(min=0, max=65535), default=8000, help="0 takes a free one."
)
@options.variant
@options.hard_conditions
@options.sandbox_kind
def serve(
    sites: tuple[str, ...], port: int, variant: int, conditions: tuple[str, ...], sandbox: str
) -> None:
    """Browse the town by hand. Nothing is kept when it stops."""
    from webtown.base.variant import Variant
    from webtown.catalog.lookup import external_site
    from webtown.catalog.registry import TOWN, site_named, site_names
    from webtown.hosting.conditions import Conditions, conditions_named
    from webtown.hosting.host import INBOX, Host
    from webtown.rebuild.cases.batch import Settings
    from webtown.rebuild.cases.front import serving_beside
    from webtown.sandbox.sandbox import Sandbox, sandbox_named
    from webtown.sites.town.app.application import spanning

    names, hard = dict.fromkeys(sites or site_names()), conditions_named(list(conditions))
    own = [name for name in names if name in (TOWN, *site_names())]
    others = [external_site(name) for name in names if name not in own]
    if others and (variant or hard):
        raise UserError("A site file has no variants and no conditions.", "Serve it by itself.")
    box = sandbox_named(sandbox) if others else Sandbox()
    subjects = [checked(site, box).with_cases([]) for site in others]
    # As one world, so that a site's mail reaches the webmail.
    spanned = site_names() if own == [TOWN] else [name for name in own if name != TOWN]
    town = spanning([site_named(name).application for name in spanned], bookmarks_all=True)
    host = Host(
        {town: town.new_world(Variant(variant))}, Conditions(hard, variant) if hard else None
    )
    hostnames = [*town.hostnames[1:], INBOX, town.hostname] if own else []

    async def until_stopped() -> None:
        async with serving_beside(host, subjects, port, Settings(box)) as taken:
            for hostname in [*(subject.hostname for subject in subjects), *hostnames]:
                say(f"http://{hostname}:{taken}/")
            say("Press Ctrl-C to stop.")
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(until_stopped())
