"""The seed from which a site draws its brand, look, wording, data and rules.

A private variant is drawn from a key that its phrase gives. Its `seed` is only a fingerprint of
that key, so it can be stored and shown wherever a numbered variant's can.
"""

import hashlib
import os
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from webtown.base.dice import Dice
from webtown.base.errors import UserError

T = TypeVar("T")

PHRASE_VARIABLE = "WEBTOWN_VARIANT"
_FINGERPRINTS = range(1 << 48, 1 << 49)  # exact in any reader of JSON
_HASH_ROUNDS = 200_000  # to make guessing a phrase from its fingerprint slow
_keys: dict[int, str] = {}  # of the phrases that this process has been given


@dataclass(frozen=True)
class Variant:
    seed: int = 0
    key: str = field(default="", repr=False, compare=False)

    @classmethod
    def named(cls, name: int | str) -> "Variant":
        """By its number, its fingerprint or its secret phrase."""
        text = " ".join(unicodedata.normalize("NFKC", str(name)).split())
        if re.fullmatch(r"[0-9]{1,18}", text):
            return cls(int(text))
        if not re.search(r"[^\W\d_]", text):
            raise UserError("That is no variant.", "Give a whole number from 0, or a phrase.")
        key = _key_of(text)
        seed = _FINGERPRINTS[int(hashlib.sha256(key.encode()).hexdigest()[:12], 16)]
        _keys[seed] = key
        return cls(seed, key)

    @property
    def is_private(self) -> bool:
        return self.seed in _FINGERPRINTS

    def unlocked(self) -> "Variant":
        """With its key, if it is private. Such a one must be kept from every agent and result."""
        if self.key or not self.is_private:
            return self
        if self.seed not in _keys and (phrase := os.environ.get(PHRASE_VARIABLE)):
            Variant.named(phrase)
        if self.seed not in _keys:
            cause = f"Variant {self.seed} is private, and its phrase has not been given."
            raise UserError(cause, f"Set {PHRASE_VARIABLE} to it.")
        return Variant(self.seed, _keys[self.seed])

    def dice(self, *key: object) -> Dice:
        return Dice("variant", self.unlocked().key or self.seed, *key)

    def choose(self, name: str, public: T, *others: T) -> T:
        """Variant 0 gets the first option; any other variant draws one."""
        return public if self.seed == 0 else self.dice(name).pick((public, *others))

    def redraw(self, name: str, public: T, *others: T) -> T:
        """As `choose`, but no other variant gets the public option."""
        return self.choose(name, *(others if self.seed and others else (public, *others)))


PUBLIC = Variant()


@cache
def _key_of(phrase: str) -> str:
    secret = phrase.encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", secret, b"webtown variant", _HASH_ROUNDS).hex()
