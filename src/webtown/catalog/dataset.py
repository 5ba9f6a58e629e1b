"""A task as a row of a data set, with the columns that Westworld's rows have."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from webtown.authoring.site import Site
from webtown.base.validation import validated
from webtown.base.variant import Variant
from webtown.catalog.generation import Drawn, generated, setup_named, target_in
from webtown.catalog.lookup import versions_of
from webtown.catalog.registry import locate, settings_of
from webtown.catalog.task_ids import in_variant
from webtown.hosting.conditions import Condition
from webtown.use.checks import Strict
from webtown.use.ready_task import ReadyTask
from webtown.use.tasks import (
    Family,
    Solution,
    TaskConfig,
)


class DatasetItem(Strict):
    task_id: str = Field(min_length=1, max_length=200)
    # JSON whose `_target_` is looked up in a table, never imported.
    task_generation_config_json: str
    env: str = "sim"
    domain: str = ""  # the site
    l1_category: str = ""  # the site's title
    l2_category: str | None = ""  # the family
    suggested_difficulty: str | None = None
    suggested_hint: str | None = None
    suggested_max_steps: int | None = None
    suggested_split: str | None = None
    metadata_json: str | None = None
    # An exported row has these too, for people to read.
    version: Literal[1] | None = Field(default=None, exclude=True)
    task: str | None = Field(default=None, exclude=True)

    @property
    def site(self) -> Site:
        return locate(self.generate_task_config().start_url)[0]

    @property
    def variant(self) -> Variant:
        return Variant(target_in(self.task_generation_config_json).variant)

    @property
    def is_drawn(self) -> bool:
        return isinstance(target_in(self.task_generation_config_json), Drawn)

    @property
    def adapted(self) -> dict[str, Any]:
        """For another benchmark's row: what of ours stands in for what our site lacks."""
        return target_in(self.task_generation_config_json).adapted(self.metadata_json)

    def under(self, conditions: Sequence[Condition]) -> "DatasetItem":
        """The same task in hard conditions."""
        if not conditions:
            return self
        target = json.loads(self.task_generation_config_json) | {"conditions": [*conditions]}
        return self.model_copy(update={"task_generation_config_json": json.dumps(target)})

    def generate_task_config(self) -> TaskConfig:
        return generated(self.task_generation_config_json)[0].model_copy(deep=True)

    def solution(self) -> Solution | None:
        """What the oracle does, if it is known."""
        return generated(self.task_generation_config_json)[1]

    def ready(self) -> ReadyTask:
        task = ready_task(self.task_id, self.generate_task_config(), self.variant)
        return replace(task, solution=self.solution())


def ready_task(task_id: str, config: TaskConfig, variant: Variant) -> ReadyTask:
    site, _ = locate(config.start_url)
    return ReadyTask(
        id=task_id,
        application=site.application,
        versions=versions_of([site]),
        variant=variant,
        config=config,
        rubric=settings_of(config.evaluator).rubric(),
        setup=setup_named(config.setup, site, variant),
    )


def row_item(row: dict[str, Any], variant: Variant) -> DatasetItem:
    item = validated(DatasetItem, row)
    source = target_in(item.task_generation_config_json)
    item = item.model_copy(update=source.columns_on_loading(item.model_dump(), variant))
    return item.model_copy(update={"task_id": in_variant(item.task_id, item.variant.seed)})


def drawn_item(site: Site, family: Family, index: int, variant: Variant) -> DatasetItem:
    drawn = {"site": site.name, "family": family.name, "index": index, "variant": variant.seed}
    return DatasetItem(
        task_id=in_variant(f"{site.name}/{family.name}/{index}", variant.seed),
        task_generation_config_json=json.dumps({"_target_": "webtown.family", **drawn}),
        domain=site.name,
        l1_category=site.title,
        l2_category=family.name,
        suggested_difficulty=family.difficulty,
        suggested_max_steps=family.max_steps,
        suggested_split=family.split(index),
    )


def written_item(task_id: str, config: TaskConfig, variant: Variant) -> DatasetItem:
    site, _ = locate(config.start_url)
    written: dict[str, Any] = {"config": config.model_dump(), "variant": variant.seed}
    return DatasetItem(
        task_id=in_variant(task_id, variant.seed),
        task_generation_config_json=json.dumps({"_target_": "webtown.written", **written}),
        domain=site.name,
        l1_category=site.title,
        l2_category="custom",
        suggested_max_steps=config.max_steps,
    )
