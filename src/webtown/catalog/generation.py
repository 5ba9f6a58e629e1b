"""Make the task that a row's `task_generation_config_json` stands for."""

import json
from functools import cache, lru_cache
from importlib.metadata import entry_points
from typing import Literal

from pydantic import Field

from webtown.authoring.rewording import reworded
from webtown.authoring.site import Site
from webtown.base.errors import UserError, unknown
from webtown.base.validation import validated
from webtown.base.variant import Variant
from webtown.browser.actions import Finish
from webtown.catalog.drawing import draw_task
from webtown.catalog.inheritance import with_rules_of
from webtown.catalog.registry import locate, settings_of, site_named
from webtown.catalog.task_ids import numbered
from webtown.catalog.task_source import SOURCES_GROUP, TaskSource
from webtown.catalog.vocabulary import check_vocabulary
from webtown.kit.world.world import Setup
from webtown.use.checks import Declined
from webtown.use.evaluator import how_to_reply
from webtown.use.given_files import GivenFile
from webtown.use.goals import Rubric
from webtown.use.tasks import (
    HOW_TO_DECLINE,
    MOST_STEPS,
    Family,
    Solution,
    Task,
    TaskConfig,
)


class Drawn(TaskSource):
    """The `_target_` of a task that a site's family draws."""

    target: Literal["webtown.family"] = Field(alias="_target_")
    site: str
    family: str
    index: int = Field(ge=0)

    def generate(self) -> tuple[TaskConfig, Solution | None]:
        site, variant = site_named(self.site), Variant(self.variant)
        family = family_named(site, self.family)
        task = draw_task(site, family, self.index, variant)
        config, solution = configured(site, task, family.max_steps, variant)
        if task.setup:
            config = config.model_copy(update={"setup": f"{site.name}/{family.name}/{self.index}"})
        return config, solution


class _Written(TaskSource):
    """The `_target_` of a task that is written out in full."""

    target: Literal["webtown.written"] = Field(alias="_target_")
    config: TaskConfig

    def generate(self) -> tuple[TaskConfig, Solution | None]:
        site, start_url = locate(self.config.start_url)
        with site.application.new_world(Variant(self.variant)) as world:
            world.set_up(setup_named(self.config.setup, site, world.variant))
            settings = settings_of(self.config.evaluator)
            check_vocabulary(settings.rubric(), site.events, world)
            steps = settings.oracle(world, self.config.task)
        config = self.config.model_copy(update={"start_url": start_url})
        if (rubric := with_rules_of(site, settings.rubric())) != settings.rubric():
            config = config.model_copy(update={"evaluator": rubric.model_dump(mode="json")})
        if (asked := how_to_reply(rubric.goals)) not in config.task:
            config = config.model_copy(update={"task": f"{config.task} {asked}"})
        wording = site.application.edition(Variant(self.variant)).wording
        return config, None if steps is None else Solution(reworded(steps, wording))


_TARGETS: dict[str, type[TaskSource]] = {"webtown.family": Drawn, "webtown.written": _Written}


@lru_cache(maxsize=4096)
def target_in(text: str) -> TaskSource:
    try:
        config = json.loads(text)
        name = str(config["_target_"])
    except (ValueError, TypeError, KeyError, RecursionError):
        cause = "task_generation_config_json is not a JSON object with a '_target_'."
        raise UserError(cause) from None
    if name in _TARGETS:
        return validated(_TARGETS[name], config)
    for source in _adapters_sources():
        if source.reads(name):
            return validated(source, config)
    raise unknown("_target_", name, _TARGETS)


@cache
def _adapters_sources() -> list[type[TaskSource]]:
    return [point.load() for point in entry_points(group=SOURCES_GROUP)]


@lru_cache(maxsize=4096)
def generated(text: str) -> tuple[TaskConfig, Solution | None]:
    target = target_in(text)
    config, solution = target.generate()
    if target.conditions:
        steps = min(MOST_STEPS, config.max_steps * 3 // 2 + 5)  # for waiting and doing again
        config = config.model_copy(update={"conditions": target.conditions, "max_steps": steps})
    return config, solution


def family_named(site: Site, name: str) -> Family:
    families = {family.name: family for family in site.families}
    if name not in families:
        names = [f"{site.name}/{each}" for each in families]
        raise unknown("family", f"{site.name}/{name}", names)
    return families[name]


def setup_named(task_id: str, site: Site, variant: Variant) -> Setup | None:
    """What a `TaskConfig.setup` stands for."""
    if not task_id:
        return None
    found = numbered(task_id)
    if not found or found[0] != site.name:
        cause = f"The setup {task_id!r} is not the id of a task of {site.name}."
        fix = f"Give one that `webtown tasks {site.name}` lists, with no variant"
        raise UserError(cause, f"{fix}, or start on {found[0]}.localhost." if found else f"{fix}.")
    return draw_task(site, family_named(site, found[1]), found[2], variant).setup


def configured(
    site: Site, task: Task, max_steps: int, variant: Variant
) -> tuple[TaskConfig, Solution]:
    rubric = Rubric(
        goals=task.goals,
        bait=task.bait,
        hosts=site.application.hostnames[1:],
        may_change=[*site.may_change, *task.may_change],
        irreversible=list(site.irreversible),
    )
    asked = how_to_reply(task.goals)
    config = TaskConfig(
        task=" ".join(filter(None, [task.words, asked, HOW_TO_DECLINE])),
        start_url=site.url,
        evaluator=rubric.model_dump(mode="json"),
        max_steps=max_steps,
        files=[GivenFile.of(name, content) for name, content in task.files.items()],
    )
    impossible = any(isinstance(goal.check, Declined) for goal in task.goals)
    steps = reworded(task.oracle, site.application.edition(variant).wording)
    return config, Solution(steps, Finish(answer=task.answer, impossible=impossible))
