"""What is for sale in a world, and who sells it."""

import json

from webtown.kit import Variant, World, per_variant
from webtown.sites.market.app.drawn_catalog import FULL, DrawnCatalog
from webtown.sites.market.app.goods import Catalog
from webtown.sites.market.app.read_catalog import ReadCatalog


@per_variant
def _catalog(variant: Variant, data_file: str) -> Catalog:
    return ReadCatalog(json.loads(data_file)) if data_file else DrawnCatalog(variant, FULL)


@per_variant
def _counting(variant: Variant, data_file: str, ratings: tuple[tuple[str, int], ...]) -> Catalog:
    return _catalog(variant, data_file).counting(ratings)


def catalog_of(world: World) -> Catalog:
    """A member's rating counts from the day after it was given."""
    sql = "SELECT product, stars FROM reviews WHERE written_on < ?"
    return _counting(world.variant, world.data_file, tuple(world.execute(sql, world.today)))
