"""What an agent is to the use benchmark, and what it may say about how it decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Protocol, runtime_checkable

from pydantic import Field, JsonValue

from webtown.use.driven import DrivenEpisode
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
    # The parts of `input_tokens` that were read from the provider's cache, and written to it.
    cache_read_tokens: Annotated[int, Field(ge=0)] = 0
    cache_write_tokens: Annotated[int, Field(ge=0)] = 0
    ending: str | None = None  # why the reply ended, such as "complete" or "cut_off"


@dataclass(frozen=True)
class Decision:
    """An action in any form that an episode takes, with what the run's folder should keep."""

    action: object
    reasoning: str = ""
    calls: Sequence[ModelCall] = ()


class Agent(Protocol):
    """Made anew for each episode. It may also have `senses`, and an async `close`."""

    async def act(self, observation: Observation) -> object:
        """An action, or a `Decision`."""


@runtime_checkable
class Driver(Protocol):
    """Stands between an episode and an agent that has its own browser."""

    async def drive(self, episode: DrivenEpisode) -> object:
        """The answer, a `Finish`, or a `Decision` with one of them."""
