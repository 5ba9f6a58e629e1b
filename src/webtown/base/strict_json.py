"""JSON that a user wrote, in which a repeated key is an error."""

import json
from typing import Any

from webtown.base.errors import UserError


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            cause = f"the key {key!r:.60} is there twice, the second time with {value!r:.60}."
            raise UserError(cause, "Keep one, or give each task its own { }.")
        found[key] = value
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_each_key_once)


def loads(text: str, place: str) -> Any:
    try:
        return DECODER.decode(text)
    except UserError as error:
        raise UserError(f"{place}: {error.cause}", error.fix) from None
