"""Random numbers that depend on their key alone.

The standard library promises a stable sequence for `random()` only, not for `choice` or
`shuffle`, so every draw here is a hash of the key and a counter.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, *key: object) -> None:
        self._key = "\x1f".join(map(str, key))
        self._rolls = 0
        self._first: Sequence[int] = ()

    def starting_with(self, rolls: Sequence[int]) -> "Dice":
        """The same dice, but that their first rolls are these."""
        dice = Dice(self._key)
        dice._first = rolls
        return dice

    def branch(self, *key: object) -> "Dice":
        """Other dice, which follow from these and do not move them."""
        return Dice(self._key, self._rolls, *key)

    def below(self, bound: int) -> int:
        self._rolls += 1
        if self._rolls <= len(self._first):
            return self._first[self._rolls - 1] % bound
        digest = blake2b(f"{self._key}\x1e{self._rolls}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % bound

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.below(2**62))

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        return self.shuffled(options)[:count]

    def text(self, length: int, alphabet: str = "0123456789abcdef") -> str:
        return "".join(self.pick(alphabet) for _ in range(length))
