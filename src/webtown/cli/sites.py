"""`webtown sites`"""

import click

from webtown.base.files import Json
from webtown.cli import options
from webtown.cli.output import print_listing


@click.command()
@options.as_json
def sites(as_json: bool) -> None:
    """List the sites."""
    from webtown.catalog.lookup import external_site, ready_names
    from webtown.catalog.registry import all_sites, origin_of

    rows: list[Json] = [
        {
            "name": site.name,
            "title": site.title,
            "origin": origin_of(site),
            "tasks": sum(family.count for family in site.families),
            "cases": len(site.subject().cases),
        }
        for site in all_sites()
    ]
    for each in map(external_site, ready_names()):
        about = {"name": each.name, "title": each.title, "origin": "open-source"}
        rows.append(about | {"tasks": 0, "cases": len(each.cases), "license": each.file.license})
    print_listing(rows, ("name", "origin", "tasks", "cases", "title"), as_json=as_json)
