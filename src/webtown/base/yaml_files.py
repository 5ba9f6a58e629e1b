"""Read a YAML file that a person has written, with errors that give the line."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from webtown.base.errors import UserError
from webtown.base.files import decoded
from webtown.base.validation import Model, first_error, in_words

MAX_BYTES = 5 << 20  # its parser is slow
MAX_DEPTH = 40
MAX_VALUES = 2_000_000  # with the aliases written out
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MISREAD = re.compile(r"0\d+|\d+(:\d+)+|yes|no|on|off", re.IGNORECASE)
_FIXES = {
    "\t": "Indent with spaces, not tabs.",
    "\xa0": "There is a no-break space here or just above; type a plain one.",
    "```": "Remove the Markdown fence.",
}


class YamlFile:
    def __init__(self, path: Path, if_key_is_twice: str = "") -> None:
        self.path, self._text = path, ""
        with self._reading():
            if path.stat().st_size > MAX_BYTES:
                raise UserError(f"{path} is over {MAX_BYTES >> 20} MB.", "Split it.")
            self._text = decoded(path.read_bytes())
            self._check_depth()
            self._roots: list[Any] = list(yaml.compose_all(self._text, _LOADER))
        self._prepare(if_key_is_twice)

    def documents(self) -> list[Any]:
        """Those that are not empty, as JSON would hold them: a date is text."""
        with self._reading():
            documents = filter(None, map(yaml.SafeLoader("").construct_document, self._roots))
            return list(json.loads(json.dumps(list(documents), default=str)))

    def read(self, model: type[Model]) -> Model:
        """Every scalar is text until the model says otherwise, so `1.50` stays as written."""
        if not self._roots or not isinstance(self._roots[0], yaml.MappingNode):
            raise UserError(f"{self.path} holds no keys.", "Write each as `key: value`.")
        if len(self._roots) > 1:
            fix = "Remove the --- above it."
            raise self._error(self._roots[1], "A second document starts here.", fix)
        try:
            return model.model_validate(_as_text(self._roots[0]))
        except ValidationError as report:
            error = first_error(report)
            _, found = self._follow(error["loc"])
            keys = error["loc"] if error["type"] == "missing" else found
            said = in_words(error, model, [key for key in keys if isinstance(key, str)][-1:])
            raise self.error_at(error["loc"], said.cause, said.fix) from None

    def error_at(self, path: Sequence[str | int], cause: str, fix: str = "") -> UserError:
        return self._error(self._follow(path)[0], cause, fix)

    def _error(self, node: Any, cause: str, fix: str = "") -> UserError:
        return UserError(f"{self.path}, line {node.start_mark.line + 1}: {cause}", fix)

    def _follow(self, path: Sequence[str | int]) -> tuple[yaml.Node, list[str | int]]:
        """The node that starts the last part of a path that is in the file, and those parts."""
        node, start, found = self._roots[0], self._roots[0], list[str | int]()
        for part in path:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                node = start = node.value[part]
                found.append(part)
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if part in (key.value, _plain_key(key.value)):
                        node, start = value, key
                        found.append(str(part))
        return start, found

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"Cannot read {self.path}: {error.strerror}.") from None
        except yaml.MarkedYAMLError as error:
            # The parser does not name a character that cannot be seen.
            number = error.problem_mark.line if error.problem_mark else 0
            near = "\n".join(self._text.splitlines()[max(0, number - 1) : number + 1])
            fix = next((fix for sign, fix in _FIXES.items() if sign in near), "")
            cause = f"{self.path}, line {number + 1}: not valid YAML: {error.problem}."
            raise UserError(cause, fix) from None
        except (yaml.YAMLError, TypeError, ValueError) as error:
            raise UserError(f"{self.path}: not valid YAML: {str(error)[:200]}.") from None

    def _check_depth(self) -> None:
        """Before any node is built, which would overflow the stack."""
        depth = 0
        for event in yaml.parse(self._text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._error(event, f"It is nested over {MAX_DEPTH} deep.")

    def _prepare(self, if_key_is_twice: str) -> None:
        """Check the size before any value is built, since a few aliases can stand for billions.

        Also keep as text what YAML 1.1 would misread: `010`, `12:30`, `no` and `on`.
        """
        size, waiting = 0, [(root, 0) for root in self._roots]
        while waiting:
            node, depth = waiting.pop()
            size += len(node.value) // (50 if node.id == "scalar" else 1)
            if size > MAX_VALUES or depth > MAX_DEPTH:
                raise self._error(node, "It is too large once its aliases are written out.")
            if node.id == "scalar" and _MISREAD.fullmatch(node.value):
                node.tag = "tag:yaml.org,2002:str"
            elif node.id == "sequence":
                waiting += ((item, depth + 1) for item in node.value)
            elif node.id == "mapping":
                self._check_keys(node, if_key_is_twice)
                waiting += ((part, depth + 1) for pair in node.value for part in pair)

    def _check_keys(self, mapping: yaml.Node, if_twice: str) -> None:
        seen = set()
        for key, _ in mapping.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "A key must be text.", "Quote a value that starts with {.")
            if key.value in seen:
                raise self._error(key, f"The key {key.value!r} is there twice.", if_twice)
            seen.add(key.value)


def _as_text(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _as_text(value) for key, value in node.value}
    return [*map(_as_text, node.value)] if isinstance(node, yaml.SequenceNode) else node.value


def _plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def with_plain_keys(data: Any) -> Any:
    """`Sign-in` and `sign in` are `sign_in`."""
    return {_plain_key(key): v for key, v in data.items()} if isinstance(data, dict) else data
