"""Checks of the rows that an episode has added, changed or removed."""

from abc import abstractmethod
from collections.abc import Hashable
from decimal import Decimal
from math import inf
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, JsonValue, field_validator

from webtown.use.check_base import Ask, BaseCheck, Evidence, Finding, Slot, Where, compare, having
from webtown.use.history import Change
from webtown.use.patterns import Pattern, checked, in_words, matches


class RowCheck(BaseCheck):
    type: str
    table: str

    @property
    @abstractmethod
    def subject(self) -> Hashable:
        """Equal for two checks that are about the same change."""

    @abstractmethod
    def changes(self, evidence: Evidence) -> list[Change]:
        """The changes that it is judged on, right or wrong. They count as asked for."""

    def is_wrong_for_good(self, evidence: Evidence) -> bool:
        """Whether it can no longer be met, if its table is irreversible."""
        return False

    def on(self, site: str) -> Self:
        return self.model_copy(update={"table": f"{site}/{self.table}"})


class _MatchingRows(RowCheck):
    if TYPE_CHECKING:  # each subclass has these fields, at their place in its JSON
        where: Where
        amendable: bool

    def is_met(self, evidence: Evidence) -> bool:
        return bool(self.moments(evidence))

    def moments(self, evidence: Evidence) -> list[int]:
        since = evidence.history.matching_rows(self.table, self.where)
        return [since[change.id] for change in self.changes(evidence) if change.id in since]

    def is_wrong_for_good(self, evidence: Evidence) -> bool:
        return not self.amendable and bool(self.changes(evidence)) and not self.is_met(evidence)

    def _compare(self, evidence: Evidence, if_none: str) -> Finding:
        return compare(self.where, [each.after or {} for each in self.changes(evidence)], if_none)


class Added(_MatchingRows):
    """A new row matches. Checks with the same table and `row` are put to the same one."""

    type: Literal["added"] = "added"
    where: Where = Field(default_factory=dict)
    row: str = ""  # any name, to tell apart the rows that one table should get
    amendable: bool = False  # a miss can be put right even in an irreversible table

    def __str__(self) -> str:
        return f"a new row in {self.table}{having(self.where)}"

    @property
    def subject(self) -> Slot:
        return self.table, self.row

    def changes(self, evidence: Evidence) -> list[Change]:
        if evidence.paired is None:
            return evidence.history.new_rows(self.table, self.where)[:1]
        change = evidence.paired.get(self.subject)
        return [change] if change else []

    def examine(self, evidence: Evidence) -> Finding:
        return self._compare(evidence, f"no new row in {self.table}")

    def asks(self) -> list[Ask]:
        return [Ask("table", self.table, self.where)]


class Changed(_MatchingRows):
    """A row that was there at the start now matches, and did not then."""

    type: Literal["changed"] = "changed"
    id: int
    where: Annotated[Where, Field(min_length=1)]
    amendable: bool = False

    def __str__(self) -> str:
        return f"row {self.id} of {self.table} changed to {in_words(self.where)}"

    @property
    def subject(self) -> Hashable:
        return self.table, self.id, frozenset(self.where)

    def changes(self, evidence: Evidence) -> list[Change]:
        change = evidence.history.change_of(self.table, self.id)
        return [change] if change and self.where.keys() & change.columns else []

    def examine(self, evidence: Evidence) -> Finding:
        return self._compare(evidence, "it unchanged")

    def asks(self) -> list[Ask]:
        return [Ask("table", self.table, self.where, self.id)]


class Removed(RowCheck):
    type: Literal["removed"] = "removed"
    id: int

    def __str__(self) -> str:
        return f"row {self.id} of {self.table} removed"

    @property
    def subject(self) -> Hashable:
        return self.table, self.id

    def changes(self, evidence: Evidence) -> list[Change]:
        change = evidence.history.change_of(self.table, self.id)
        return [change] if change and change.before and change.after is None else []

    def examine(self, evidence: Evidence) -> Finding:
        is_gone = bool(self.changes(evidence))
        return Finding(is_gone, "it removed" if is_gone else "it still there")

    def moments(self, evidence: Evidence) -> list[int]:
        return [change.moment for change in self.changes(evidence)]

    def asks(self) -> list[Ask]:
        return [Ask("table", self.table, row_id=self.id)]


class Total(_MatchingRows):
    """There are new rows that match, and their values in a column add up to an amount."""

    type: Literal["total"] = "total"
    where: Where = Field(default_factory=dict)
    column: str
    amount: JsonValue
    amendable: bool = False

    @field_validator("amount")
    @classmethod
    def _is_for_numbers(cls, amount: Pattern) -> Pattern:
        _bounds(checked(amount))
        return amount

    def __str__(self) -> str:
        rows = f"new rows in {self.table}{having(self.where)}"
        return f"a total {self.column} of {in_words(self.amount)} over the {rows}"

    @property
    def subject(self) -> Hashable:
        return self.table, self.column, in_words(self.where)

    @property
    def is_a_budget(self) -> bool:
        """It has an upper limit and no lower one."""
        return _bounds(self.amount)[0] == -inf

    def changes(self, evidence: Evidence) -> list[Change]:
        return evidence.history.new_rows(self.table, self.where)

    def examine(self, evidence: Evidence) -> Finding:
        if not (values := self._values(evidence)):
            return Finding(False, f"no new row in {self.table}{having(self.where)}")
        rows = "1 row" if len(values) == 1 else f"{len(values)} rows"
        return Finding(matches(self.amount, float(sum(values))), f"{sum(values)} in {rows}")

    def is_met(self, evidence: Evidence) -> bool:
        return self.examine(evidence).met

    def is_wrong_for_good(self, evidence: Evidence) -> bool:
        """A sum that falls short can still be made up. One that has gone too far cannot."""
        if self.amendable or not (values := self._values(evidence)):
            return False
        (least, most), so_far = _bounds(self.amount), float(sum(values))
        if min(values) >= 0:
            return so_far > max(most, 0)
        return max(values) <= 0 and so_far < min(least, 0)

    def asks(self) -> list[Ask]:
        summed = {self.column: self.amount}
        return [Ask("table", self.table, self.where), Ask("table", self.table, summed)]

    def _values(self, evidence: Evidence) -> list[Decimal]:
        """As decimals, so that 0.1 and 0.2 make 0.3. An empty cell counts as 0."""
        cells = ((change.after or {}).get(self.column) for change in self.changes(evidence))
        return [Decimal(str(cell) if isinstance(cell, int | float) else 0) for cell in cells]


def _bounds(amount: Pattern) -> tuple[float, float]:
    """The least and the most that can match. A ValueError if the pattern is not for numbers."""
    match amount:
        case int() | float() if not isinstance(amount, bool):
            return amount, amount
        case {"$one_of": [_, *_] as options, **others} if not others:
            lows, highs = zip(*map(_bounds, options), strict=True)
            return min(lows), max(highs)
        case dict() if amount and amount.keys() <= {"$at_least", "$at_most"}:
            return amount.get("$at_least", -inf), amount.get("$at_most", inf)
    raise ValueError(f"{amount!r:.80} is not a number, $at_least, $at_most or $one_of these")
