"""The forms in which a program may print a secret that it was given."""

import json
from base64 import b64encode, urlsafe_b64encode
from functools import lru_cache
from urllib.parse import quote, quote_plus

_SHORTEST_SECRET = 8


@lru_cache(maxsize=16)
def spellings_of(*secrets: str) -> list[str]:
    """As it is, in a URL, in JSON, in hex and in Base64. Longest first, as one may hold another."""
    found: set[str] = set()
    for secret in (each for each in secrets if len(each) >= _SHORTEST_SECRET):
        data = secret.encode(errors="replace")
        found |= {secret, quote(data), quote(data, safe=""), quote_plus(data)}
        found |= {json.dumps(secret)[1:-1], data.hex(), data.hex().upper()}
        # Base64 has three spellings, by what stands before, as in `user:secret`. The letters at
        # either end also depend on what is around it, and are left out.
        for before, skipped in ((0, 0), (1, 2), (2, 3)):
            end = (before + len(data)) * 4 // 3
            for encode in (b64encode, urlsafe_b64encode):
                found.add(encode(bytes(before) + data)[skipped:end].decode())
    return sorted(found, key=lambda each: (-len(each), each))
