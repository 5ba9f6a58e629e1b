"""The rows and the sample applications that errands are about."""

from webtown.kit import Row, Variant, World, per_variant
from webtown.sites.permits.app.application import application
from webtown.sites.permits.app.samples import Samples


@per_variant
def samples_of(variant: Variant) -> Samples:
    with application.new_world(variant) as world:
        return Samples(world)


def row_with(world: World, table: str, **where: object) -> Row:
    return world.all(table, **where)[0]
