"""Turn pydantic's report on a user's data into one line with the nearest valid choice."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from webtown.base.errors import UserError, nearest

Model = TypeVar("Model", bound=BaseModel)
_LIKE_A_TYPO = 0.55
_KINDS = {
    "int_parsing": "a whole number in plain digits",
    "float_parsing": "a number such as 1234.5",
    "bool_parsing": "true or false",
}


def validated(model: type[Model], data: object, name: str = "") -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as report:
        error = first_error(report)
        raise in_words(error, model, [*([name] if name else []), *error["loc"]]) from None


def first_error(report: ValidationError) -> ErrorDetails:
    """A misspelt key is also a missing one, and the misspelling is the cause."""
    return min(report.errors(), key=lambda each: each["type"] != "extra_forbidden")


def in_words(error: ErrorDetails, model: type[BaseModel], path: Sequence[str | int]) -> UserError:
    place = ".".join(map(str, path))
    match error["type"]:
        case "extra_forbidden":
            own = {field.alias or key for key, field in model.model_fields.items()}
            keys = sorted((own if len(error["loc"]) == 1 else {*_keys_in(model)}) - {path[-1]})
            guess = nearest(str(path[-1]), keys, _LIKE_A_TYPO)
            fix = f"Did you mean {guess!r}?" if guess else f"Remove it, or use: {', '.join(keys)}."
            return UserError(f"Unknown key {place!r}.", fix)
        case "union_tag_invalid":
            tag, tags = error["ctx"]["tag"], error["ctx"]["expected_tags"].replace("'", "")
            guess = nearest(tag, tags.split(", "), _LIKE_A_TYPO)
            fix = f"Did you mean {guess!r}?" if guess else f"Use one of: {tags}."
            return UserError(f"{place or 'The value'} is wrong: {tag!r:.80} is unknown.", fix)
        case "int_parsing" | "float_parsing" | "bool_parsing" as kind:
            said = f"{error['input']!r:.80} is not {_KINDS[kind]}"
            return UserError(f"{place or 'The value'} is wrong: {said}.")
        case "missing":
            return UserError(f"The key {place!r} is missing.")
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    end = "" if message.endswith("?") else "."
    return UserError(f"{place or 'The value'} is wrong: {message[:300]}{end}")


def _keys_in(annotation: Any, inside: tuple[type, ...] = ()) -> Iterator[str]:
    """`inside` has the models on the way here, since a model may hold others of its kind."""
    is_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    if is_model and annotation not in inside:
        for key, field in annotation.model_fields.items():
            yield field.alias or key
            yield from _keys_in(field.annotation, (*inside, annotation))
    for inner in get_args(annotation):
        yield from _keys_in(inner, inside)
