"""The types that site files and case files share."""

import re
from datetime import timedelta
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from webtown.base.yaml_files import with_plain_keys
from webtown.use.checks import Strict


class Written(Strict):
    """A key may be in any letter case. Its docstring is what an editor shows for it."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _with_plain_keys(cls, data: Any) -> Any:
        return with_plain_keys(data)


def _own_path(path: str) -> str:
    if not path.startswith("/") or path.startswith(("//", "/\\")):
        raise ValueError("give a path that starts with one /, as only our own copy is opened")
    return path


def _pattern(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"it is not a regular expression: {error}") from None
    return pattern


_WAIT = r"^(\d{1,4}) (day|hour|minute|second)s?$"


def _wait(text: Any) -> timedelta:
    if not (found := re.match(_WAIT, str(text).lower())):
        raise ValueError("give up to 9999 days, hours, minutes or seconds, such as `3 days`")
    return timedelta(**{f"{found[2]}s": int(found[1])})


def wait_text(wait: timedelta) -> str:
    """In the largest unit that it is a whole number of."""
    unit = next(
        u for u in ("days", "hours", "minutes", "seconds") if not wait % timedelta(**{u: 1})
    )
    return f"{wait // timedelta(**{unit: 1})} {unit}"


def _version(version: Any) -> int:
    if str(version) != "1":
        raise ValueError("this release of webtown reads version 1; a later one may read yours")
    return 1


def _listed(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return [value] if value else []


class _Several:
    """Marks a list of which one item needs no brackets."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_before_validator_function(_listed, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"anyOf": [handler(schema), {"type": "string"}]}


Text = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
OwnPath = Annotated[str, AfterValidator(_own_path)]
Pattern = Annotated[str, AfterValidator(_pattern)]
Version = Annotated[int, BeforeValidator(_version), WithJsonSchema({"const": 1})]
Wait = Annotated[
    timedelta, PlainValidator(_wait), WithJsonSchema({"type": "string", "pattern": _WAIT})
]
Several = _Several()
AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
