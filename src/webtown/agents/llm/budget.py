"""Keep a run and each of its attempts within a cost, counting the calls that are in flight."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from webtown.agents.attempt import HaltError, OutOfBudgetError
from webtown.base.errors import UserError


@dataclass
class Budget:
    """In dollars. None is no limit."""

    for_run: float | None = None
    for_attempt: float | None = None
    spent: float = 0
    _in_flight: list[float] = field(default_factory=list)
    _landed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_limited(self) -> bool:
        return (self.for_run, self.for_attempt) != (None, None)

    def refuse_limits(self, agent: str) -> None:
        if self.is_limited:
            cause = f"webtown cannot limit the cost of the agent {agent}, only that of llm."
            raise UserError(cause, "Leave out --max-cost and --max-cost-per-attempt.")

    @asynccontextmanager
    async def reserving(self, most: float, spent_by_attempt: float) -> AsyncIterator[None]:
        """Set aside the `most` that a call can cost. Add what it did cost to `spent` inside."""
        if self.for_attempt is not None and spent_by_attempt + most > self.for_attempt:
            if most > self.for_attempt and not spent_by_attempt:
                cause = f"One call can cost ${most:.4f}, more than --max-cost-per-attempt."
                raise HaltError(cause, "Start a run with a higher limit or a lower max_tokens.")
            raise OutOfBudgetError(
                f"its next call could have passed the limit of ${self.for_attempt:g}"
            )
        while self.for_run is not None and self.spent + sum(self._in_flight) + most > self.for_run:
            if not self._in_flight:
                cause = f"${self.spent:.4f} is spent, and the next call could pass --max-cost."
                raise HaltError(cause, "To go on, resume the run with a higher --max-cost.")
            self._landed.clear()
            await self._landed.wait()
        self._in_flight.append(most)
        try:
            yield
        finally:
            self._in_flight.remove(most)
            self._landed.set()
