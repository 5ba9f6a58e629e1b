"""Read actions as agents already write them."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, get_args

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from webtown.base.errors import nearest
from webtown.browser.actions import Action, Unread
from webtown.browser.dialects import anthropic_tools, browsergym, openai_tool
from webtown.browser.dialects.calls import Fields

MAX_ACTIONS = 50
_SHOWN = 2000
_KINDS = [k for each in get_args(Action) for k in get_args(each.model_fields["type"].annotation)]
_ANTHROPIC = [*anthropic_tools.ACTIONS, *anthropic_tools.REFUSED]


def read_actions(said: object) -> list[Action]:
    """One action or more. Whatever cannot be read becomes a single `Unread` that says why."""
    try:
        actions = _read(said)
        if not 0 < len(actions) <= MAX_ACTIONS:
            raise ValueError(f"send from 1 to {MAX_ACTIONS} actions at a time")
        return actions
    except ValidationError as report:
        reason = _reason(report)
    except ValueError as error:
        reason = str(error)
    except RecursionError:
        reason = "the action is nested too deeply"
    text = f"a {type(said).__name__} that is too large to show"
    with suppress(RecursionError, ValueError):
        text = said if isinstance(said, str) else repr(said)
    return [Unread(text=_printable(text), reason=_printable(reason))]


def _read(said: object) -> list[Action]:
    if isinstance(said, Action):
        return [said]
    if isinstance(said, str) and re.match(r"\s*(\[\s*)?\{", said):
        with suppress(json.JSONDecodeError):
            said = json.loads(said, strict=False)  # a model may put a real newline in a string
    if isinstance(said, str):
        return browsergym.read(said)
    if isinstance(said, list | tuple) and not any(isinstance(e, list | tuple) for e in said):
        return [action for each in said[: MAX_ACTIONS + 1] for action in _read(each)]
    if isinstance(said, BaseModel):  # as the providers' libraries return them
        said = said.model_dump(exclude_none=True, by_alias=True, warnings=False)
    if not isinstance(said, Mapping):
        raise ValueError(f"an action is text or an object, not {type(said).__name__}")
    if said.get("type") == "computer_call":
        if not (inner := said.get("actions") or said.get("action")):
            raise ValueError("the computer_call has no action and no actions")
        return _read(inner)
    if said.get("type") == "tool_use":  # with a tool for each action, or one for them all
        if not isinstance(arguments := said.get("input"), Mapping):
            raise ValueError("the input of a tool_use is an object")
        return _named({"action": said.get("name"), **arguments}, said.get("toolset_name"))
    return _named(said) if "action" in said else [_validated(openai_tool.translated(said))]


def _named(said: Fields, toolset: object = None) -> list[Action]:
    """One of Anthropic's, or else one of ours, which a harness may offer as a tool beside them."""
    name, arguments = said["action"], {key: said[key] for key in said if key != "action"}
    if name in _ANTHROPIC:
        return anthropic_tools.read(name, arguments, toolset)
    if name not in _KINDS:
        raise _no_such(name, [*_ANTHROPIC, *_KINDS])
    return [_validated({**arguments, "type": name})]


def _validated(fields: Fields) -> Action:
    if "type" not in fields:
        raise ValueError("the object has no 'type' and no 'action'")
    if fields["type"] not in _KINDS:
        raise _no_such(fields["type"], _KINDS)
    return _adapter().validate_python(fields)


def _no_such(name: object, known: list[str]) -> ValueError:
    return ValueError(f"there is no action {name!r}; did you mean {nearest(str(name), known)!r}?")


@cache
def _adapter() -> TypeAdapter[Action]:
    return TypeAdapter(Annotated[Action, Field(discriminator="type")])


def _reason(report: ValidationError) -> str:
    """An unknown argument comes first, since it is often the one that seems to be missing."""
    error = min(report.errors(), key=lambda each: each["type"] != "extra_forbidden")
    is_extra = error["type"] == "extra_forbidden"
    message = "there is no such argument" if is_extra else error["msg"]
    return ": ".join([*map(str, error["loc"]), message.removeprefix("Value error, ")])


def _printable(text: str) -> str:
    return text[:_SHOWN].encode(errors="replace").decode()
