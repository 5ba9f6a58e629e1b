"""What lies in the office, and who has an account, when a world begins."""

from datetime import date, timedelta
from pathlib import Path

from webtown.kit import Row, World, create_member, members, read_toml

from . import rules

_WORDS = read_toml(Path(__file__).parent / "data" / "finds.toml")
_COUNT = {"full": 36, "small": 6}


def populate(world: World) -> None:
    for person in members(world):
        create_member(world, person)
    dice = world.variant.dice("finds")
    names = [f"{color} {thing}" for color in _WORDS["colors"] for thing in _WORDS["things"]]
    for name in dice.sample(names, _COUNT[world.size]):
        found_on = world.today - timedelta(days=dice.below(60))
        world.insert("finds", name=name, place=dice.pick(_WORDS["places"]), found_on=found_on)


def fee_for(world: World, find: Row) -> int:
    return rules.fee(world.variant, (world.today - date.fromisoformat(find["found_on"])).days)
