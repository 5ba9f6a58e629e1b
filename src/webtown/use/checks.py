"""The ways to tell whether a goal is met. Each is plain data, and can say what it wants."""

from typing import Annotated, Any, Literal

from pydantic import Field

from webtown.use.answered import Answered as Answered
from webtown.use.check_base import BaseCheck, Evidence, Finding
from webtown.use.check_base import Strict as Strict
from webtown.use.event_checks import Happened as Happened
from webtown.use.event_checks import Latest
from webtown.use.group_checks import AllOf, AnyOf, ExactRows, InOrder, Member, MemberTypes
from webtown.use.patterns import Pattern
from webtown.use.row_checks import Added as Added
from webtown.use.row_checks import Changed, Total
from webtown.use.row_checks import Removed as Removed


class Declined(BaseCheck):
    """The agent finished by saying that the task cannot be done."""

    type: Literal["declined"] = "declined"

    def __str__(self) -> str:
        return "a finish that reports the task as impossible"

    def examine(self, evidence: Evidence) -> Finding:
        if (finish := evidence.history.finish) is None:
            return Finding(False, "no finish")
        said = finish.impossible
        return Finding(said, "that" if said else "a finish that claims success")


Check = Annotated[MemberTypes | Answered | Declined, Field(discriminator="type")]


def happened(event: str, /, **where: Any) -> Happened:
    return Happened(event=event, where=where)


def latest(event: str, /, **where: Any) -> Latest:
    return Latest(event=event, where=where)


def added(table: str, /, *, row: str = "", amendable: bool = False, **where: Any) -> Added:
    return Added(table=table, where=where, row=row, amendable=amendable)


def changed(table: str, row_id: int, /, *, amendable: bool = False, **where: Any) -> Changed:
    return Changed(table=table, id=row_id, where=where, amendable=amendable)


def adds_up_to(
    table: str, column: str, amount: Pattern, /, *, amendable: bool = False, **where: Any
) -> Total:
    """The new rows that match have this sum in a column, however it is split among them."""
    return Total(table=table, column=column, amount=amount, where=where, amendable=amendable)


def any_of(*checks: Member) -> AnyOf:
    """One of several right ways. Taking two of them makes a change that nobody asked for."""
    return AnyOf(checks=list(checks))


def all_of(*checks: Member) -> AllOf:
    """Several checks as one, for use inside `any_of` and `in_order`."""
    return AllOf(checks=list(checks))


def in_order(*checks: Member) -> InOrder:
    """All are met, each before the next."""
    return InOrder(checks=list(checks))


def exact_rows(*checks: Member) -> ExactRows:
    """These rows were added, changed or removed, and no others in their tables."""
    return ExactRows(checks=list(checks))
