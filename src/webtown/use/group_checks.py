"""Checks that are made of other checks."""

from collections.abc import Callable
from itertools import pairwise, product
from math import prod
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from webtown.use.check_base import Ask, BaseCheck, Evidence, Finding
from webtown.use.event_checks import Happened, Latest
from webtown.use.row_checks import Added, Changed, Removed, Total

MAX_WAYS = 100
MAX_DEPTH = 10


class _Group(BaseCheck):
    """Met when all of its checks are, unless a subclass says otherwise."""

    type: str
    checks: list["Member"] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _is_not_too_deep(cls, data: Any) -> Any:
        level = [data]
        for _ in range(MAX_DEPTH):
            lists = (each.get("checks") for each in level if isinstance(each, dict))
            level = [check for each in lists if isinstance(each, list) for check in each]
        if level:
            raise ValueError(f"checks may be nested at most {MAX_DEPTH} deep")
        return data

    @model_validator(mode="after")
    def _has_few_enough_ways(self) -> Self:
        if self._count_ways() > MAX_WAYS:
            raise ValueError(f"a goal may be met in at most {MAX_WAYS} ways; make it several goals")
        return self

    def is_met(self, evidence: Evidence) -> bool:
        return all(check.is_met(evidence) for check in self.checks)

    def examine(self, evidence: Evidence) -> Finding:
        missed = [check for check in self.checks if not check.is_met(evidence)]
        found = (f"{check.examine(evidence).found}, in place of {check}" for check in missed)
        return Finding(not missed, "; ".join(found) or "all of them")

    def moments(self, evidence: Evidence) -> list[int]:
        return [moment for check in self.checks for moment in check.moments(evidence)]

    def asks(self) -> list[Ask]:
        return [ask for check in self.checks for ask in check.asks()]

    def on(self, site: str) -> Self:
        return self.model_copy(update={"checks": [check.on(site) for check in self.checks]})

    def ways(self) -> list[BaseCheck]:
        combinations = product(*(check.ways() for check in self.checks))
        return [self.model_copy(update={"checks": list(each)}) for each in combinations]

    def leaves(self) -> list[BaseCheck]:
        return [leaf for check in self.checks for leaf in check.leaves()]

    def with_leaves(self, change: Callable[[BaseCheck], BaseCheck]) -> BaseCheck:
        checks = [check.with_leaves(change) for check in self.checks]
        return self.model_copy(update={"checks": checks})

    def _count_ways(self) -> int:
        return prod(len(check.ways()) for check in self.checks)

    def _joined(self, separator: str) -> str:
        return separator.join(f"({check})" for check in self.checks)


class AllOf(_Group):
    type: Literal["all_of"] = "all_of"

    def __str__(self) -> str:
        return self._joined(" and ")


class AnyOf(_Group):
    """One of its checks is met. The changes that another one would have made are not asked for."""

    type: Literal["any_of"] = "any_of"

    def __str__(self) -> str:
        return self._joined(" or ")

    def is_met(self, evidence: Evidence) -> bool:
        return any(check.is_met(evidence) for check in self.checks)

    def examine(self, evidence: Evidence) -> Finding:
        findings = [check.examine(evidence) for check in self.checks]
        return next((finding for finding in findings if finding.met), findings[0])

    def ways(self) -> list[BaseCheck]:
        return [way for check in self.checks for way in check.ways()]

    def _count_ways(self) -> int:
        return len(self.ways())


class InOrder(_Group):
    """All of its checks are met, and all that meets one came before all that meets the next."""

    type: Literal["in_order"] = "in_order"
    checks: list["Member"] = Field(min_length=2)

    def __str__(self) -> str:
        return self._joined(", then ")

    def is_met(self, evidence: Evidence) -> bool:
        return super().is_met(evidence) and not self._out_of_order(evidence)

    def examine(self, evidence: Evidence) -> Finding:
        finding = super().examine(evidence)
        wrong = self._out_of_order(evidence) if finding.met else ""
        return Finding(False, wrong) if wrong else finding

    def _out_of_order(self, evidence: Evidence) -> str:
        for first, second in pairwise(self.checks):
            if max(first.moments(evidence)) >= min(second.moments(evidence)):
                return f"({second}) too early, before ({first})"
        return ""


class ExactRows(_Group):
    """All of its checks are met, and their tables have no change that no goal asks for."""

    type: Literal["exact_rows"] = "exact_rows"

    @model_validator(mode="after")
    def _is_of_single_rows(self) -> Self:
        if not all(isinstance(leaf, Added | Changed | Removed) for leaf in self.leaves()):
            raise ValueError("exact_rows takes checks of the types added, changed and removed")
        return self

    def __str__(self) -> str:
        return f"{self._joined(' and ')}, and no other change to {', '.join(self._tables())}"

    def is_met(self, evidence: Evidence) -> bool:
        return super().is_met(evidence) and not self._others(evidence)

    def examine(self, evidence: Evidence) -> Finding:
        finding = super().examine(evidence)
        if others := self._others(evidence):
            return Finding(False, f"{finding.found}; the agent also {', '.join(others)}")
        return finding

    def _tables(self) -> list[str]:
        return sorted({ask.name for ask in self.asks()})

    def _others(self, evidence: Evidence) -> list[str]:
        tables = self._tables()
        return [what for change, what in evidence.surplus if change.table in tables]


# An answer or a refusal comes last of all, and is always a goal of its own.
MemberTypes = (
    Happened | Latest | Added | Changed | Removed | Total | AllOf | AnyOf | InOrder | ExactRows
)
Member = Annotated[MemberTypes, Field(discriminator="type")]
