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


class Stock:
    def __init__(self, world: World) -> None:
        self._world = world

    def claimed(self, *, but_by: str = "") -> Counter[str]:
        """How much of each key is taken, leaving out what the holder `but_by` has."""
        sql = "SELECT key, SUM(count) FROM _claims WHERE holder != ? GROUP BY key"
        return Counter(dict(self._world.execute(sql, but_by)))

    def left(self, key: str, supply: int) -> int:
        sql = "SELECT TOTAL(count) FROM _claims WHERE key = ?"
        (taken,) = self._world.execute(sql, key).fetchone()
        return max(0, supply - int(taken))

    def hold(self, holder: str, claims: Iterable[Claim]) -> None:
        """Replace the claims of a holder, such as an order. If one is short, nothing changes."""
        wanted, others = Counter[str](), self.claimed(but_by=holder)
        for claim in claims:
            wanted[claim.key] += claim.count
            if others[claim.key] + wanted[claim.key] > claim.supply:
                raise SoldOutError(claim.key)
        self.release(holder)
        for key, count in wanted.items():
            self._world.insert("_claims", holder=holder, key=key, count=count)

    def release(self, holder: str) -> None:
        self._world.execute("DELETE FROM _claims WHERE holder = ?", holder)
