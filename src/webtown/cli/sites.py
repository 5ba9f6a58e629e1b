"""`webtown sites`"""

from webtown.cli.options import AsJson
from webtown.cli.output import print_listing


def sites(as_json: AsJson = False) -> None:
    """List the sites."""
    from webtown.sites.registry import all_sites, origin_of

    rows = [
        {
            "name": site.name,
            "title": site.title,
            "origin": origin_of(site),
            "tasks": sum(family.count for family in site.families),
            "cases": len(site.subject().cases),
        }
        for site in all_sites()
    ]
    print_listing(rows, ("name", "origin", "tasks", "cases", "title"), as_json=as_json)
