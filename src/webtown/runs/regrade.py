"""Score a run's stored trajectories again, with no browser."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.catalog.dataset import DatasetItem
from webtown.catalog.lookup import version_of
from webtown.catalog.registry import instantiate
from webtown.catalog.task_ids import in_variant
from webtown.runs.disk import read_json
from webtown.runs.folder import RunFolder
from webtown.runs.replay import write_replay
from webtown.runs.report import write_reports
from webtown.runs.result import Result, graded
from webtown.use.answers import without_how_to_answer
from webtown.use.trajectory import load_trajectory

# Nobody knows what the agent would have earned.
_CUT_SHORT = {
    "status": "error",
    "score": None,
    "reason": "goals that have since changed stopped it early; `webtown resume` plays it again",
}


@dataclass(frozen=True)
class Regrading:
    changed: list[Result]  # the results whose score is another now
    by_stored_goals: list[str]  # tasks that are gone, or whose episodes today's goals do not fit
    earlier_results: Path


def regrade(
    run: RunFolder, corrected: Sequence[DatasetItem], on_progress: Callable[[int], None]
) -> Regrading:
    """By each task's goals as they are today, or in `corrected`, if it still asks the same."""
    if not run.is_use:
        fix = "Score a candidate again with `webtown verify SITE ATTEMPT/candidate`."
        raise UserError(f"{run.path} is a run of the rebuild benchmark, with no trajectories.", fix)
    items = {item.task_id: item for item in run.tasks()}
    # An older run's ids name no variant.
    stored_ids = {in_variant(item.task_id, item.variant.seed): name for name, item in items.items()}
    corrected = [
        item.model_copy(update={"task_id": stored_ids.get(item.task_id, item.task_id)})
        for item in corrected
    ]
    if corrected and not any(item.task_id in items for item in corrected):
        cause = f"The run has no task with an id from --tasks, such as {corrected[0].task_id!r}."
        raise UserError(cause, f"Its ids are like {next(iter(items))!r}; set each task's 'id'.")
    items |= {item.task_id: item for item in corrected}
    results: list[Result] = []
    stale = {}
    for result in run.results:
        on_progress(len(results))
        if result.score is not None:
            folder = run.path / result.folder
            item = items[result.task_id]
            evaluator = _todays_goals(item, result.task, folder)
            if evaluator is None or _asks_for_more_than_was_logged(run, item, evaluator, folder):
                stale[result.task_id] = evaluator = _stored_goals(folder)
            result = _scored_again(result, evaluator, folder)
        results.append(result)

    names = (run.path / f"results.{number}.jsonl" for number in count(1))
    earlier = next(name for name in names if not name.exists())
    shutil.copyfile(run.path / "results.jsonl", earlier)
    changed = [new for old, new in zip(run.results, results, strict=True) if old.score != new.score]
    for old, new in zip(run.results, results, strict=True):
        if old.goals != new.goals or old.faults != new.faults:
            write_replay(run.path / new.folder, new)
    _keep_for_resuming(run, [items[new.task_id] for new in changed if new.score is None])
    run.replace_results(results)
    write_reports(run)
    return Regrading(changed, list(stale), earlier)


def _keep_for_resuming(run: RunFolder, items: list[DatasetItem]) -> None:
    """Or the old goals would stop these again."""
    conditions = run.settings.get("conditions") or []
    newer = {item.task_id: item.under(conditions).model_dump() for item in items}
    if newer:
        run.settings["tasks"] = [newer.get(t["task_id"], t) for t in run.settings["tasks"]]
        run.save_settings()


def _todays_goals(item: DatasetItem, words: str, folder: Path) -> Json | None:
    try:
        config = item.generate_task_config()
    except UserError:
        return None
    if item.is_drawn and config.setup != read_json(folder / "task.json").get("setup", ""):
        return None  # it was played on other data
    asks_the_same = without_how_to_answer(config.task) == without_how_to_answer(words)
    return config.evaluator if asks_the_same else None


def _stored_goals(folder: Path) -> Json:
    stored: Json = read_json(folder / "task.json")["evaluator"]
    return stored


def _asks_for_more_than_was_logged(
    run: RunFolder, item: DatasetItem, evaluator: Json, folder: Path
) -> bool:
    """A site's new goal may need an event that the site, as it was then, never logged."""
    if not item.is_drawn or run.settings["sites"].get(item.site.name) == version_of(item.site):
        return False
    if not (new := _events_asked(evaluator) - _events_asked(_stored_goals(folder))):
        return False
    events = (e for seen, _ in load_trajectory(folder, screenshots=False) for e in seen.events)
    return bool(new - {(event.kind, key) for event in events for key in ("", *event.data)})


def _events_asked(evaluator: Json) -> set[tuple[str, str]]:
    """Each kind, alone and with each of its keys."""
    asks = (ask for goal in instantiate(evaluator).rubric.goals for ask in goal.check.asks())
    return {(ask.name, key) for ask in asks if ask.kind == "event" for key in ("", *ask.where)}


def _scored_again(result: Result, settings: Json, folder: Path) -> Result:
    """Its status and reason stay, unless it now stops, or no longer does."""
    evaluator = instantiate(settings)
    for observation, action in load_trajectory(folder, screenshots=False):
        evaluator.update(observation, action)
    explanation = evaluator.explain()
    scores = [*result.earlier_scores, result.score]
    ending: Json = {"status": result.status, "reason": result.reason}
    if explanation.stopped:
        ending = {"status": "stopped", "reason": explanation.stopped}
    elif result.status == "stopped":
        is_over = explanation.success or evaluator.should_terminate()
        ending = {"status": "finished", "reason": None} if is_over else _CUT_SHORT
    return result.changed(**graded(explanation) | ending, earlier_scores=scores)
