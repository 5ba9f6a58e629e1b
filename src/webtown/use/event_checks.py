"""Checks of the events that a site's pages emit."""

from typing import Literal, Self

from pydantic import Field

from webtown.use.check_base import Ask, BaseCheck, Evidence, Finding, Where, compare, having


class _EventCheck(BaseCheck):
    type: str
    event: str
    where: Where = Field(default_factory=dict)

    def is_met(self, evidence: Evidence) -> bool:
        return bool(self.moments(evidence))

    def asks(self) -> list[Ask]:
        return [Ask("event", self.event, self.where)]

    def on(self, site: str) -> Self:
        return self.model_copy(update={"event": f"{site}/{self.event}"})


class Happened(_EventCheck):
    """Some event of a kind matches. For an order, the first that does is the one that counts."""

    type: Literal["happened"] = "happened"

    def __str__(self) -> str:
        return f"any {self.event}{having(self.where)}"

    def examine(self, evidence: Evidence) -> Finding:
        events = [event.data for event in evidence.history.events if event.kind == self.event]
        return compare(self.where, events, f"no {self.event}")

    def moments(self, evidence: Evidence) -> list[int]:
        return evidence.history.matching_events(self.event, self.where)[:1]


class Latest(_EventCheck):
    """The last event of a kind matches, so one that was replaced does not count."""

    type: Literal["latest"] = "latest"

    def __str__(self) -> str:
        return f"the last {self.event}{having(self.where)}"

    def examine(self, evidence: Evidence) -> Finding:
        events = [event.data for event in evidence.history.events if event.kind == self.event]
        return compare(self.where, events[-1:], f"no {self.event}")

    def moments(self, evidence: Evidence) -> list[int]:
        last = evidence.history.matching_events(self.event, self.where)[-1:]
        return last if last == [evidence.history.last_moment_of(self.event)] else []
