"""Read and validate a submitted form, keeping what was typed for the page to show again."""

import hashlib
import json
import re
from collections.abc import Container, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time, timedelta
from numbers import Number

from webtown.kit.variants.wording import AS_WRITTEN

MAX_FIELD_LENGTH = 200
_TOO_LONG = f"Use at most {MAX_FIELD_LENGTH} characters."
_EMAIL = re.compile(r"[^@\s<>]+@[^@\s<>.]+(\.[^@\s<>.]+)+")
_PERSONAL_NAME = re.compile(r"[^\W\d_]([^\W\d_]|[ '’.-]){0,39}")


def parse_int(text: str | None) -> int | None:
    """A whole number that is not negative and fits any column, or None."""
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else None


def parse_cents(text: str | None) -> int | None:
    """`12`, `12.5` or `$1,200.50`, or None. A comma stands only between thousands."""
    amount = (text or "").strip().removeprefix("$")
    if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?", amount):
        amount = amount.replace(",", "")
    found = re.fullmatch(r"([0-9]{1,7})(?:\.([0-9]{0,2}))?", amount)
    return 100 * int(found[1]) + int((found[2] or "").ljust(2, "0")) if found else None


def parse_date(text: str | None) -> date | None:
    """`2026-01-15` or `01/15/2026`, or None."""
    text = (text or "").strip()
    if american := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4})", text):
        text = f"{american[3]}-{american[1]:0>2}-{american[2]:0>2}"
    try:
        return date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None


def fingerprint(thing: object) -> str:
    """A digest of plain data, in which there may be dates, sets and dataclasses."""
    text = json.dumps(thing, sort_keys=True, default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _plain(thing: object) -> object:
    if is_dataclass(thing):
        return {field.name: getattr(thing, field.name) for field in fields(thing)}
    if isinstance(thing, set | frozenset):
        return sorted(map(fingerprint, thing))
    if isinstance(thing, bytes):
        return hashlib.sha256(thing).hexdigest()
    if isinstance(thing, date | time | timedelta | Number):
        return str(thing)
    raise TypeError(f"a {type(thing).__name__} has no fingerprint; give the values that it shows")


class Form:
    """Each reader returns a field's value and, if it is bad, notes the site's message."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self.values = dict(values or {})
        self.files: dict[str, bytes] = {}
        self.file_names: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.wording = AS_WRITTEN  # of its errors
        self._repeated: dict[str, list[str]] = {}
        self._with_own_limit: set[str] = set()

    def add(self, field: str, value: str) -> None:
        self.values[field] = value
        self._repeated.setdefault(field, []).append(value)

    def every(self, field: str) -> list[str]:
        """Of a field that is sent several times, as a group of checkboxes is."""
        return [*self._repeated.get(field, [])]

    def as_sent(self) -> object:
        return self._repeated, self.files, self.file_names

    @property
    def valid(self) -> bool:
        return not self.errors

    def get(self, field: str) -> str:
        """One line, never cut short. A long one is refused, unless the field has its own limit."""
        value = " ".join(self.values.get(field, "").split())
        fits = len(value) <= MAX_FIELD_LENGTH or field in self._with_own_limit
        self.require(field, fits, _TOO_LONG)
        return value

    def paragraph(self, field: str, longest: int, message: str) -> str:
        """As `get`, but with a limit and a message of its own."""
        return self._limited(field, " ".join(self.values.get(field, "").split()), longest, message)

    def lines(self, field: str, longest: int, message: str) -> str:
        """As `paragraph`, but with its line breaks."""
        value = "\n".join(self.values.get(field, "").replace("\0", "").strip().splitlines())
        return self._limited(field, value, longest, message)

    def _limited(self, field: str, value: str, longest: int, message: str) -> str:
        """This limit replaces the usual one, whichever reader came first."""
        self._with_own_limit.add(field)
        if self.errors.get(field) == self.wording.say(_TOO_LONG):
            del self.errors[field]
        self.require(field, len(value) <= longest, message)
        return value

    def secret(self, field: str) -> str:
        """Exactly as typed."""
        return self.values.get(field, "")

    def checked(self, field: str) -> bool:
        return bool(self.secret(field).strip())

    def require(self, field: str, holds: object, message: str) -> None:
        if not holds:
            self.errors.setdefault(field, self.wording.say(message))

    def unchanged(self, thing: object, message: str) -> bool:
        """Whether it is still what the page gave to the macro `shown`, if the page gave any."""
        is_same = self.get("shown") in ("", fingerprint(thing))
        self.require("shown", is_same, message)
        return is_same

    def text(self, field: str, message: str) -> str:
        self.require(field, self.get(field), message)
        return self.get(field)

    def name(self, field: str, message: str) -> str:
        self.require(field, _PERSONAL_NAME.fullmatch(self.get(field)), message)
        return self.get(field)

    def email(self, field: str, message: str) -> str:
        self.require(field, _EMAIL.fullmatch(self.get(field)), message)
        return self.get(field).lower()

    def phone(self, field: str, message: str) -> str:
        """Ten digits, however they were grouped, as `415-555-0134`."""
        digits = re.sub(r"[\s().-]", "", self.get(field))
        number = re.fullmatch(r"(?:\+?1)?([0-9]{3})([0-9]{3})([0-9]{4})", digits)
        self.require(field, number, message)
        return "-".join(number.groups()) if number else ""

    def day(self, field: str, message: str) -> date | None:
        value = parse_date(self.get(field))
        self.require(field, value, message)
        return value

    def number(self, field: str, low: int, high: int, message: str) -> int:
        value = parse_int(self.get(field))
        self.require(field, value is not None and low <= value <= high, message)
        return low if value is None else value

    def choice(self, field: str, options: Container[str], message: str) -> str:
        self.require(field, self.get(field) in options, message)
        return self.get(field)
