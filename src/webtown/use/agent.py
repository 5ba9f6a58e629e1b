"""What an agent is to the use benchmark, and what it may say about how it decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Protocol

from pydantic import Field, JsonValue

from webtown.browser.actions import Action
from webtown.use.trajectory import Observation


@dataclass(frozen=True)
class ModelCall:
    model: str
    input_tokens: Annotated[int, Field(ge=0)] = 0
    output_tokens: Annotated[int, Field(ge=0)] = 0
    # In dollars. None means that the price is not known, which is never counted as free.
    cost: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    request: JsonValue = None
    reply: JsonValue = None


@dataclass(frozen=True)
class Decision:
    """An action, with what the run's folder should keep beside it."""

    action: Action
    reasoning: str = ""
    calls: Sequence[ModelCall] = ()


class Agent(Protocol):
    """Made anew for each episode."""

    async def act(self, observation: Observation) -> Action | Decision: ...
