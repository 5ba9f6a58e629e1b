"""The task that a site, a family, a variant and a number stand for.

A family's first `count` numbers are its published tasks, which all differ. The frozen list says
which draws those are in the public variant. Any higher number is drawn by itself.
"""

from collections.abc import Iterator
from typing import NamedTuple

from webtown.authoring.site import Site
from webtown.base.errors import UserError
from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.published import published_tasks
from webtown.kit.variants.caches import per_variant
from webtown.use.tasks import Family, Task

_MOST_ATTEMPTS = 10_000
_TRIES_FOR_THE_BEST = 100


class Drawing(NamedTuple):
    task: Task
    dice: int | list[int]  # as in `Published`


def draw_task(site: Site, family: Family, number: int, variant: Variant) -> Task:
    if number < family.count:
        return published_drawing(site, family, family.place_of(number, variant), variant).task
    # So that training on fresh numbers never meets a task of `dev` or `test`.
    kept_back = [] if family.held_out else _kept_back(site, family, variant)
    tasks = (each.task for each in _drawings(site, family, number, variant))
    if task := next((each for each in tasks if not _repeats(each, kept_back)), None):
        return task
    raise _exhausted(family)


@per_variant
def published_drawing(site: Site, family: Family, place: int, variant: Variant) -> Drawing:
    frozen = published_tasks(site.name).get(f"{site.name}/{family.name}/{place}")
    if frozen and variant == PUBLIC:
        return next(_drawings(site, family, place, variant, frozen.dice))
    earlier = [published_drawing(site, family, each, variant).task for each in range(place)]
    # A twin is often drawn as another family's tasks are, and must not be one of them.
    likes = [each for each in site.families if each.draw in family.twins]
    elsewhere = [
        draw_task(site, each, number, variant)
        for each in likes
        if family.is_twin(place, variant)
        for number in range(each.count)
    ]
    second_best = []
    for drawing in _drawings(site, family, place, variant):
        task = drawing.task
        if _repeats(task, earlier) or any(task.words == each.words for each in elsewhere):
            continue
        if not _repeats(task, elsewhere) and not _has_a_common_answer(task, earlier, family):
            return drawing
        second_best.append(drawing)
        if len(second_best) == _TRIES_FOR_THE_BEST:
            break
    if not second_best:
        raise _exhausted(family)
    return second_best[0]


def _drawings(
    site: Site, family: Family, place: int, variant: Variant, start: int | list[int] = 0
) -> Iterator[Drawing]:
    """A draw returns None when its dice gave nothing suitable, and the next is tried."""
    draw = family.draw_at(place, variant)
    first, rolls = (start, []) if isinstance(start, int) else (0, start)
    with site.application.new_world(variant) as world:
        for attempt in range(first, _MOST_ATTEMPTS):
            dice = variant.dice("task", family.name, place, attempt).starting_with(rolls)
            if task := draw(world, dice):
                yield Drawing(task, rolls or attempt)
            rolls = []


def _kept_back(site: Site, family: Family, variant: Variant) -> list[Task]:
    """The published tasks of `dev` and `test` that this family's draws could give again."""
    draws = {family.draw, *family.twins}
    return [
        draw_task(site, each, number, variant)
        for each in site.families
        if draws & {each.draw, *each.twins}
        for number in range(each.count)
        if each.split(number) != "train"
    ]


def _repeats(task: Task, others: list[Task]) -> bool:
    return any(task.goals == each.goals for each in others)


def _has_a_common_answer(task: Task, earlier: list[Task], family: Family) -> bool:
    alike = sum(each.answer == task.answer for each in earlier)
    return bool(task.answer) and alike >= max(2, family.count // 4)


def _exhausted(family: Family) -> UserError:
    cause = f"The family {family.name!r} found nothing new to ask in {_MOST_ATTEMPTS:,} draws."
    fix = "Tasks must differ in their goals: let it draw more different ones, or lower its `count`."
    return UserError(cause, fix, wrong_call=False)
