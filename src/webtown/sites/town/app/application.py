"""Any sites, as one application whose worlds span them. Its one page has their bookmarks."""

from collections.abc import Sequence
from pathlib import Path

from starlette.responses import Response

from webtown.kit import Application, Pages, Spanning, SpanningWorld, Visit, read_table

_FOLDER = Path(__file__).parent
_OURS = {row["site"]: row for row in read_table(_FOLDER / "data" / "bookmarks.csv")}


def spanning(neighbors: Sequence[Application], *, bookmarks_all: bool = False) -> Spanning:
    """A plug-in is bookmarked only in the tasks that use it, so installing one changes no other."""
    pages = Pages()

    @pages.get("/")
    def bookmarks(visit: Visit) -> Response:
        world = visit.world
        assert isinstance(world, SpanningWorld)
        shown = [
            _OURS.get(each.name, {"site": each.name, "kind": each.name, "icon": "globe"})
            | {"brand": each.edition(world.variant).look.get("name", "")}
            for each in neighbors
            if bookmarks_all or each.name in _OURS or world.has_opened(each.name)
        ]
        return visit.render("bookmarks.html", bookmarks=shown)

    return Spanning(
        name="town",
        folder=_FOLDER,
        pages=pages,
        populate=lambda world: None,
        template_names=lambda variant: {},
        neighbors=neighbors,
    )
