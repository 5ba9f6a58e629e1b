"""The `_target_` of Westworld's rows. The catalog finds it through an entry point."""

import json
import re
from contextlib import suppress
from importlib import import_module
from typing import Any

from pydantic import Field, model_validator

from webtown.adapters.westworld.rows import Counterpart, WestworldRow
from webtown.authoring.site import Site
from webtown.base.variant import Variant
from webtown.catalog.generation import configured
from webtown.catalog.registry import site_named
from webtown.catalog.task_source import TaskSource, UnmappedError
from webtown.use.tasks import DEFAULT_MAX_STEPS, Solution, Task, TaskConfig

# Its sites, and ours of the same kind.
SITES = {
    "noodle_flights": "flights",
    "azora": "market",
    "goodbuy": "electronics",
    "megamart": "superstore",
    "travelpedia": "travel",
}
_TARGET = re.compile(rf"\w+\.({'|'.join(SITES)})\.\w+\.generate_task_config")
# A row's address is never fetched, and the time is always the world's.
_UNUSED_KEYS = ("url", "timezone", "timestamp")


def counterparts_on(site: str) -> dict[str, Counterpart]:
    """By the name of Westworld's module. Only this one of the sites is imported."""
    found: dict[str, Counterpart] = import_module(f"{__package__}.{site}").COUNTERPARTS
    return found


class FromWestworld(TaskSource):
    target: str = Field(alias="_target_")
    task: str
    values: dict[str, Any]
    expected_values: dict[str, Any] | None = None  # more values, in one of Azora's families
    location: str = "San Francisco, CA, United States"

    @model_validator(mode="before")
    @classmethod
    def _without_unused_keys(cls, config: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in config.items() if key not in _UNUSED_KEYS}

    @classmethod
    def reads(cls, target: str) -> bool:
        return bool(_TARGET.fullmatch(target))

    def generate(self) -> tuple[TaskConfig, Solution | None]:
        variant = Variant(self.variant)
        (site, _), (task, _) = self._counterpart(), self._translated(variant)
        config, solution = configured(site, task, DEFAULT_MAX_STEPS, variant)
        return config.model_copy(update={"user_location": self.location}), solution

    def columns_on_loading(self, row: dict[str, Any], variant: Variant) -> dict[str, Any]:
        """The row gets this variant and our names, unless it was exported with its own."""
        if "variant" in self.model_fields_set:
            return super().columns_on_loading(row, variant)
        site, counterpart = self._counterpart()
        config = json.loads(row["task_generation_config_json"]) | {"variant": variant.seed}
        split = row["suggested_split"] or None
        columns = {
            "task_generation_config_json": json.dumps(config),
            "domain": site.name,
            "l1_category": site.title,
            "l2_category": counterpart.family,
            "suggested_split": "dev" if split == "validation" else split,
        }
        if adapted := self._translated(variant)[1]:
            metadata = _metadata(row["metadata_json"]) | {"adapted": adapted}
            columns["metadata_json"] = json.dumps(metadata)
        return columns

    def adapted(self, metadata_json: str | None) -> dict[str, Any]:
        found = _metadata(metadata_json).get("adapted")
        return found if isinstance(found, dict) else {}

    def _counterpart(self) -> tuple[Site, Counterpart]:
        _, theirs, module, _ = self.target.split(".")
        ours = SITES[theirs]
        if not (counterpart := counterparts_on(ours).get(module)):
            raise UnmappedError(f"No family of {ours} is known to be like {module}.")
        return site_named(ours), counterpart

    def _translated(self, variant: Variant) -> tuple[Task, dict[str, object]]:
        """Our task, and how it differs from the row."""
        site, counterpart = self._counterpart()
        nearest = f"The nearest tasks are {site.name}/{counterpart.family}."
        values = self.values | (self.expected_values or {})
        try:
            with site.application.new_world(variant) as world:
                row = WestworldRow(world, self.task, values)
                return counterpart.translate(row), row.adapted
        except UnmappedError as error:
            raise UnmappedError(error.cause, nearest) from None
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            cause = f"Its values are not as that family has them ({error!r:.100})."
            raise UnmappedError(cause, nearest) from None


def _metadata(text: str | None) -> dict[str, Any]:
    """Any that is not a JSON object is kept as text."""
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(text or "{}"), dict):
            return found
    return {"text": text}
