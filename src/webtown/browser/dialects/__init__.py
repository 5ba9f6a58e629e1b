"""Read actions as agents already write them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from webtown.browser.actions import Action, Unread
from webtown.browser.dialects import browsergym, computer_use
from webtown.kit.errors import nearest

MAX_ACTIONS = 50
_SHOWN = 2000


def read_actions(said: object) -> list[Action]:
    """One action or more. Whatever cannot be read becomes a single `Unread` that says why."""
    try:
        actions = _read(said)
        if not 0 < len(actions) <= MAX_ACTIONS:
            raise ValueError(f"send from 1 to {MAX_ACTIONS} actions at a time")
        return actions
    except ValidationError as report:
        error = report.errors()[0]
        message = error["msg"].removeprefix("Value error, ")
        reason = ": ".join([*map(str, error["loc"]), message])
    except ValueError as error:
        reason = str(error)
    text = said if isinstance(said, str) else repr(said)
    return [Unread(text=_printable(text), reason=_printable(reason))]


def _read(said: object) -> list[Action]:
    if isinstance(said, Action):
        return [said]
    if isinstance(said, str) and said.lstrip().startswith("{"):
        with suppress(json.JSONDecodeError, RecursionError):
            said = json.loads(said)
    if isinstance(said, str):
        return browsergym.read(said)
    if isinstance(said, list | tuple) and not any(isinstance(e, list | tuple) for e in said):
        return [action for each in said[: MAX_ACTIONS + 1] for action in _read(each)]
    if isinstance(said, BaseModel):  # as the providers' libraries return them
        said = said.model_dump(exclude_none=True)
    if not isinstance(said, Mapping):
        raise ValueError(f"an action is text or an object, not {type(said).__name__}")
    if said.get("type") == "computer_call":
        return _read(said.get("actions") or said.get("action"))
    return [_validated(computer_use.translated(said))]


def _validated(fields: Mapping[str, Any]) -> Action:
    kinds = [k for each in get_args(Action) for k in get_args(each.model_fields["type"].annotation)]
    if (kind := fields.get("type")) not in kinds:
        raise ValueError(
            f"there is no action {kind!r}; did you mean {nearest(str(kind), kinds)!r}?"
        )
    return _adapter().validate_python(fields)


@cache
def _adapter() -> TypeAdapter[Action]:
    return TypeAdapter(Annotated[Action, Field(discriminator="type")])


def _printable(text: str) -> str:
    return text[:_SHOWN].encode(errors="replace").decode()
