"""The kinds of application, their pages and fields, and how far a draft has got."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from webtown.kit import read_toml

_DATA = Path(__file__).parent / "data"
TOWN = read_toml(_DATA / "town.toml")
Answers = dict[str, Any]


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    type: str
    options: Sequence[str] = ()
    low: int = 0  # of a date, in days from today
    high: int = 0
    when: Sequence[str] = ()
    samples: Sequence[Any] = ()
    is_priced: bool = False

    def applies(self, answers: Mapping[str, Any]) -> bool:
        return not self.when or answers.get(self.when[0]) == self.when[1]


@dataclass(frozen=True)
class Sheet:
    title: str
    fields: Sequence[Field]


LOCATION = Sheet("Location", [Field("parcel", "Parcel number", "parcel")])
HISTORIC = Field("historic", "Parcel is in the historic district", "yes-no")


@dataclass(frozen=True)
class Kind:
    key: str
    name: str
    form: str
    prefix: str
    about: str
    months: int
    sheets: Sequence[Sheet]

    @property
    def days(self) -> int:
        """From its issue to its last day."""
        return self.months * 365 // 12

    @property
    def fields(self) -> list[Field]:
        return [field for sheet in self.sheets for field in sheet.fields]

    @property
    def priced_fields(self) -> list[Field]:
        priced = [field for field in self.fields if field.is_priced]
        return [*priced, HISTORIC] if self.key == "building" else priced

    def first_open(self, answers: Answers) -> int:
        """The number, from 1, of the first page that lacks an answer; or else the review's."""
        for number, sheet in enumerate(self.sheets, start=1):
            if any(f.applies(answers) and f.name not in answers for f in sheet.fields):
                return number
        return len(self.sheets) + 1

    def public(self, answers: Answers) -> Answers:
        """Those that anyone may read."""
        private = {field.name for field in self.fields if field.type in ("plate", "file")}
        return {name: value for name, value in answers.items() if name not in private}

    def pruned(self, answers: Answers) -> Answers:
        """Without what a changed answer has made needless."""
        needless = {field.name for field in self.fields if not field.applies(answers)}
        return {name: value for name, value in answers.items() if name not in needless}


def _kind(key: str, pages: list[dict[str, Any]], **about: Any) -> Kind:
    sheets = [Sheet(page["title"], [Field(**each) for each in page["fields"]]) for page in pages]
    return Kind(key, **about, sheets=[LOCATION, *sheets])


KINDS = {key: _kind(key, **written) for key, written in read_toml(_DATA / "forms.toml").items()}
