"""Any sites, as one application whose worlds span them."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from webtown.kit import Application, Spanning, Variant, World, read_table
from webtown.sites.town.app.pages import pages

_FOLDER = Path(__file__).parent


def town_of(
    neighbors: Sequence[Application], seed_data: Mapping[str, Callable[[World], None]]
) -> Spanning:
    known = {row["site"]: row for row in read_table(_FOLDER / "data" / "bookmarks.csv")}

    def bookmark(site: Application, variant: Variant) -> dict[str, str]:
        usual = {"site": site.name, "kind": site.name, "icon": "globe"}
        return known.get(site.name, usual) | {"brand": site.edition(variant).look.get("name", "")}

    return Spanning(
        name="town",
        folder=_FOLDER,
        pages=pages,
        populate=lambda world: None,
        template_names=lambda variant: {"bookmarks": [bookmark(n, variant) for n in neighbors]},
        neighbors=neighbors,
        seed_data=seed_data,
    )
