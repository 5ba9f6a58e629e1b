"""Read an agent's reply to a question, and find the values in any other text."""

from contextlib import suppress
from datetime import date
from decimal import Decimal

from webtown.kit.world.clock import EPOCH
from webtown.use.answers.amounts import Amount, with_values
from webtown.use.answers.days import Day
from webtown.use.answers.question import Question as Question
from webtown.use.answers.question import how_to_answer as how_to_answer
from webtown.use.answers.question import without_how_to_answer as without_how_to_answer
from webtown.use.answers.tokens import cleaned


def dates_in(text: str) -> set[date]:
    """A date with no year is in the worlds' first."""
    found = set()
    for token in with_values(cleaned(text)):
        if isinstance(day := token.value, Day):
            with suppress(ValueError):  # February 29
                found.add(date(day.year or EPOCH.year, day.month, day.day))
    return found


def numbers_in(text: str) -> set[Decimal]:
    return {amount.number for amount in _amounts_in(text)}


def money_in(text: str) -> set[Decimal]:
    """In dollars. Bare numbers count only if none is marked as money."""
    amounts = _amounts_in(text)
    marked = {a.number * a.unit.size for a in amounts if a.unit and a.unit.dimension == "USD"}
    return marked or {amount.number for amount in amounts}


def _amounts_in(text: str) -> list[Amount]:
    return [t.value for t in with_values(cleaned(text)) if isinstance(t.value, Amount)]
