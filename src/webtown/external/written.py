"""The types that site files and case files share."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, WithJsonSchema, model_validator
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
Several = _Several()
AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
