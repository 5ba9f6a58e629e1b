"""Whatever can run out: units on a shelf, places in a time slot, a room on one night.

A site knows each supply from its data, and a world records only what has been claimed.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from webtown.kit.world.world import World


@dataclass(frozen=True)
class Claim:
    key: str
    supply: int
    count: int = 1


class SoldOutError(Exception):
    """Its argument is the key that is short."""


def claimed(world: World) -> Counter[str]:
    """By key, for a page that shows what is left of many things."""
    return Counter(dict(world.execute("SELECT key, SUM(count) FROM _claims GROUP BY key")))


def left(world: World, key: str, supply: int) -> int:
    (taken,) = world.execute("SELECT TOTAL(count) FROM _claims WHERE key = ?", key).fetchone()
    return max(0, supply - int(taken))


def hold(world: World, holder: str, claims: Iterable[Claim]) -> None:
    """Make these all that a holder, such as an order, has. If one is short, nothing changes."""
    wanted, others = Counter[str](), claimed(world)
    for own in world.all("_claims", holder=holder):
        others[own["key"]] -= own["count"]
    for claim in claims:
        wanted[claim.key] += claim.count
        if others[claim.key] + wanted[claim.key] > claim.supply:
            raise SoldOutError(claim.key)
    release(world, holder)
    for key, count in wanted.items():
        world.insert("_claims", holder=holder, key=key, count=count)


def release(world: World, holder: str) -> None:
    world.execute("DELETE FROM _claims WHERE holder = ?", holder)
