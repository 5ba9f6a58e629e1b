"""Recognize secrets in text, and take them out."""

import json
import os
import re
from base64 import b64encode, urlsafe_b64encode
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, quote_plus

from webtown.base.variant import PHRASE_VARIABLE

_SHORTEST_SECRET = 8
_SECRET_VARIABLE = f"KEY|TOKEN|SECRET|PASSWORD|^{PHRASE_VARIABLE}$"
_KEYS = {
    "Stripe": r"[sr]k_live_[0-9A-Za-z]{16,}",
    "Anthropic": r"sk-ant-[\w-]{20,}",
    "OpenAI": r"sk-(?!ant-)[\w-]{0,12}[0-9A-Za-z]{20}[\w-]*",
    "AWS": r"(?:AKIA|ASIA)[0-9A-Z]{16}",
    "GitHub": r"gh[pousr]_[0-9A-Za-z]{36}|github_pat_\w{22,}",
    "Google": r"AIza[\w-]{35}",
    "Slack": r"xox[abprs]-[\w-]{10,}",
    "SendGrid": r"SG\.[\w-]{22}\.[\w-]{43}",
    "private key": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----",
}
ANY_KEY = re.compile("|".join(rf"(?<!\w)({pattern})" for pattern in _KEYS.values()))


def kind_of_key(found: re.Match[str]) -> str:
    """Of a match of `ANY_KEY`."""
    return list(_KEYS)[(found.lastindex or 1) - 1]


def secrets_in_environment() -> list[str]:
    names = (name for name in os.environ if re.search(_SECRET_VARIABLE, name.upper()))
    return [os.environ[name].strip() for name in names]


def without_secrets(text: str, secrets: Iterable[str] | None = None) -> str:
    """By default, without those in our environment variables."""
    for secret in spellings_of(*(secrets_in_environment() if secrets is None else secrets)):
        text = text.replace(secret, "[hidden]")
    return text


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
