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
    from webtown.rebuild.cases.definitions import Case

    def counts(cases: list[Case]) -> Json:
        return {"cases": len(cases), "walks": sum(case.is_walk for case in cases)}

    rows: list[Json] = []
    for site in all_sites():
        about = {"name": site.name, "title": site.title, "origin": origin_of(site)}
        tasks = sum(family.count for family in site.families)
        rows.append(about | {"tasks": tasks, **counts(site.subject().cases)})
    for each in map(external_site, ready_names()):
        about = {"name": each.name, "title": each.title, "origin": "open-source"}
        cases = [*each.cases, *each.walks]
        rows.append(about | {"tasks": 0, **counts(cases), "license": each.file.license})
    print_listing(rows, ("name", "origin", "tasks", "cases", "walks", "title"), as_json=as_json)
