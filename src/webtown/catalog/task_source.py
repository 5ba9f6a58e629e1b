"""What a row's `task_generation_config_json` holds: all that is needed to make its task."""

from abc import abstractmethod
from typing import Any

from pydantic import Field

from webtown.base.errors import UserError
from webtown.base.variant import Variant
from webtown.hosting.conditions import Condition
from webtown.use.checks import Strict
from webtown.use.tasks import Solution, TaskConfig

# The adapters that read other benchmarks' rows each offer a `TaskSource` here.
SOURCES_GROUP = "webtown.task_sources"


class UnmappedError(UserError):
    """Another benchmark's row asks for something that our sites do not have."""


class TaskSource(Strict):
    """One kind of `_target_`."""

    variant: int = Field(default=0, ge=0)
    conditions: list[Condition] = Field(default_factory=list)

    @classmethod
    def reads(cls, target: str) -> bool:
        """For an adapter's source: whether it knows this `_target_`."""
        return False

    @abstractmethod
    def generate(self) -> tuple[TaskConfig, Solution | None]: ...

    def columns_on_loading(self, row: dict[str, Any], variant: Variant) -> dict[str, Any]:
        """The columns that change when the row is loaded for a variant. Ours keep their own."""
        if variant.seed not in (0, self.variant):
            raise UserError(f"This row is of variant {self.variant}.", "Leave out --variant.")
        return {}

    def adapted(self, metadata_json: str | None) -> dict[str, Any]:
        """What of ours stands in for what another benchmark's row names."""
        return {}
