"""Choose what to put into a field."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np

from webtown.base.files import read_toml
from webtown.browser.steps import Do, Upload, click, fill, select
from webtown.browser.targets import Target
from webtown.external.record.survey import Field
from webtown.external.target_text import target_text
from webtown.external.walk_file import Fresh
from webtown.external.walking import shaped
from webtown.rebuild.cases.visual import encode

ValueKind = Literal["valid", "invalid", "markup", "empty"]
CHOSEN = ("select", "checkbox", "radio")
_MOST_OPTIONS, _LONGEST_TRIED = 12, 300


@cache
def _table() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("values.toml"))


def word_at(number: int) -> str:
    return str(_table()["words"][number % len(_table()["words"])])


@dataclass(frozen=True)
class Values:
    given: Mapping[str, str]  # by the site file

    def can_be(self, field: Field, value_kind: ValueKind) -> bool:
        if field.type in (*CHOSEN, "file"):
            return value_kind == "valid" and (field.type != "select" or bool(field.options))
        return self._template(field, value_kind) is not None

    def step(self, field: Field, target: Target, value_kind: ValueKind, number: int) -> Do | Upload:
        word = word_at(number)
        if field.type == "select":
            return select(target, field.options[number % len(field.options)])
        if field.type in CHOSEN:
            return click(target)
        if field.type == "file":
            if re.search("image|photo|picture|logo", f"{field.accepts} {_about(field)}"):
                return Upload(target, f"{word}.png", encode(np.full((8, 8, 3), 120, np.uint8)))
            return Upload(target, f"{word}.txt", f"About {word}.\n".encode())
        text = self._template(field, value_kind) or ""
        is_a_number = value_kind == "valid" and field.type in ("number", "range")
        if is_a_number and field.least not in ("0", "", field.value):
            text = field.least
        text = shaped(text, word, 2 + number % 8)
        return fill(target, text[: field.longest] if field.longest > 0 else text)

    def fresh(self, field: Field, target: Target) -> Fresh | None:
        """How a walk draws its value, if that can vary."""
        like, given = self._template(field, "valid") or "", dict[str, object]()
        if field.type == "select":
            given = {"fresh": "option", "among": field.options[:_MOST_OPTIONS]}
        elif field.type in (*CHOSEN, "file", "range") or "{" not in like:
            return None
        elif like == "{n}":
            least = int(field.least) if re.fullmatch(r"-?\d+", field.least) else 1
            most = int(field.most) if re.fullmatch(r"-?\d+", field.most) else least + 98
            given = {"fresh": "number", "least": min(least, most), "most": most}
        else:
            given = {"fresh": "text"} | ({} if self.can_be(field, "markup") else {"like": like})
            given |= {"longest": field.longest} if 0 < field.longest <= _LONGEST_TRIED else {}
        return Fresh.model_validate(given | {"into": target_text(target)})

    def _template(self, field: Field, value_kind: ValueKind) -> str | None:
        about = _about(field)
        own = (text for key, text in self.given.items() if re.search(_whole(key), about))
        entry = next(each for each in _table()["fields"] if re.search(each["like"], about))
        if (text := next(own, None)) is not None:
            entry = {"valid": text}
        markup = _table()["markup"] if "{word}" in entry["valid"] else None
        chosen: str | None = {"markup": markup, "empty": "", **entry}.get(value_kind)
        return chosen


def _about(field: Field) -> str:
    return _plain(f"{field.type} {field.name} {field.label}")


def _whole(key: str) -> str:
    return rf"(?<!\w){re.escape(_plain(key))}(?!\w)"


def _plain(text: str) -> str:
    return text.lower().replace("_", " ")
