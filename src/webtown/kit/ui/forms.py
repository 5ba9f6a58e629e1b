"""Read and validate a submitted form, keeping what was typed for the page to show again."""

import re
from collections.abc import Container, Mapping
from datetime import date

from webtown.kit.variants.wording import AS_WRITTEN

MAX_FIELD_LENGTH = 200
_EMAIL = re.compile(r"[^@\s<>]+@[^@\s<>.]+(\.[^@\s<>.]+)+")
_PERSONAL_NAME = re.compile(r"[^\W\d_]([^\W\d_]|[ '’.-]){0,39}")


def parse_int(text: str | None) -> int | None:
    """A whole number that is not negative and fits any column, or None."""
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else None


def parse_cents(text: str | None) -> int | None:
    """`12`, `12.5` or `$1,200.50`, or None."""
    amount = (text or "").strip().removeprefix("$").replace(",", "")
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


class Form:
    """Each reader returns a field's value and, if it is bad, notes the site's message."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self.values = dict(values or {})
        self.files: dict[str, bytes] = {}
        self.file_names: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.wording = AS_WRITTEN  # of its errors
        self._repeated: dict[str, list[str]] = {}

    def add(self, field: str, value: str) -> None:
        self.values[field] = value
        self._repeated.setdefault(field, []).append(value)

    def every(self, field: str) -> list[str]:
        """Of a field that is sent several times, as a group of checkboxes is."""
        return [value[:MAX_FIELD_LENGTH] for value in self._repeated.get(field, [])]

    @property
    def valid(self) -> bool:
        return not self.errors

    def get(self, field: str) -> str:
        return " ".join(self.values.get(field, "").split())[:MAX_FIELD_LENGTH]

    def paragraph(self, field: str, longest: int, message: str) -> str:
        """Text that is refused, never cut short, when it is too long."""
        value = " ".join(self.values.get(field, "").split())
        self.require(field, len(value) <= longest, message)
        return value

    def lines(self, field: str, longest: int, message: str) -> str:
        """As `paragraph`, but with its line breaks."""
        value = "\n".join(self.values.get(field, "").replace("\0", "").strip().splitlines())
        self.require(field, len(value) <= longest, message)
        return value

    def secret(self, field: str) -> str:
        """Exactly as typed."""
        return self.values.get(field, "")

    def checked(self, field: str) -> bool:
        return bool(self.get(field))

    def require(self, field: str, holds: object, message: str) -> None:
        if not holds:
            self.errors.setdefault(field, self.wording.say(message))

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
        digits = re.sub(r"[\s().+-]", "", self.get(field))
        number = re.fullmatch(r"1?([0-9]{3})([0-9]{3})([0-9]{4})", digits)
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
