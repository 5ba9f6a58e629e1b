"""The seed from which a site draws its brand, look, data and rules."""

from dataclasses import dataclass
from typing import TypeVar

from webtown.kit.dice import Dice

T = TypeVar("T")


@dataclass(frozen=True)
class Variant:
    seed: int = 0

    def dice(self, *key: object) -> Dice:
        return Dice("variant", self.seed, *key)

    def choose(self, name: str, public: T, *others: T) -> T:
        """Variant 0 gets the first option; any other variant draws one."""
        return public if self.seed == 0 else self.dice(name).pick((public, *others))


PUBLIC = Variant()
