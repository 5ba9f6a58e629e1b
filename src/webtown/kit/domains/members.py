"""The people who have an account when a world begins. They are the same all over town."""

from webtown.base.variant import Variant
from webtown.kit.domains.accounts import create_user
from webtown.kit.domains.people import Person, draw_person
from webtown.kit.variants.caches import per_variant
from webtown.kit.world.clock import EPOCH
from webtown.kit.world.world import Row, World

_COUNT = {"full": 24, "small": 2}


def members(world: World) -> list[Person]:
    """In the order of their ids, from 1."""
    return list(_drawn(world.variant, _COUNT[world.size]))


def create_member(world: World, person: Person, **columns: object) -> Row:
    return create_user(
        world,
        email=person.email,
        password=person.password,
        first_name=person.first_name,
        last_name=person.last_name,
        phone=person.phone,
        confirmed=True,
        **columns,
    )


@per_variant
def _drawn(variant: Variant, count: int) -> tuple[Person, ...]:
    dice, found = variant.dice("members"), dict[str, Person]()
    while len(found) < count:
        person = draw_person(dice, EPOCH.date())
        found.setdefault(person.last_name, person)
    return tuple(found.values())
