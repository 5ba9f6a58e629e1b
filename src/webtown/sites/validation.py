"""Turn pydantic's report on a user's data into one line with the nearest valid choice."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from webtown.kit.errors import UserError, nearest

Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], data: object, name: str = "") -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as report:
        # A misspelt key is also a missing one, and the misspelling is the cause.
        error = min(report.errors(), key=lambda each: each["type"] != "extra_forbidden")
        path = [*([name] if name else []), *map(str, error["loc"])]
        place = ".".join(path)
        match error["type"]:
            case "extra_forbidden":
                guess = nearest(path[-1], _keys_in(model))
                raise UserError(f"Unknown key {place!r}.", f"Did you mean {guess!r}?") from None
            case "missing":
                raise UserError(f"The key {place!r} is missing.") from None
        message = error["msg"].removeprefix("Value error, ").rstrip(".")
        end = "" if message.endswith("?") else "."
        raise UserError(f"{place or 'The value'} is wrong: {message[:300]}{end}") from None


def _keys_in(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for key, field in annotation.model_fields.items():
            yield key
            yield from _keys_in(field.annotation)
    for inner in get_args(annotation):
        yield from _keys_in(inner)
