"""A run's episodes in Harbor's Agent Trajectory Interchange Format."""

import shutil
from collections.abc import Callable
from pathlib import Path

from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.runs.disk import write_json
from webtown.runs.folder import RunFolder
from webtown.runs.model_calls import calls_in, usage_of
from webtown.runs.result import Result
from webtown.runs.summary import scored
from webtown.use.trajectory import stored_steps


def export_atif(run: RunFolder, out: Path, on_progress: Callable[[int], None]) -> int:
    """A file for each scored attempt, with what the agent saw and no event. Returns how many."""
    if not run.is_use:
        cause = f"{run.path} is a run of the rebuild benchmark, with no trajectories."
        raise UserError(cause, "Each attempt's agent.log has what its agent did.")
    (out / "images").mkdir()
    results = scored(run.results)
    for number, result in enumerate(results):
        on_progress(number)
        folder = run.path / result.folder
        write_json(out / f"{folder.name}.json", _trajectory(run, result, folder, out))
    return len(results)


def _trajectory(run: RunFolder, result: Result, folder: Path, out: Path) -> Json:
    stored = stored_steps(folder)
    calls = calls_in(folder)

    def content(seen: Json) -> list[Json]:
        notes = [f"Note: {note}" for note in seen["notes"]]
        parts: list[Json] = [
            {"type": "text", "text": "\n".join([*notes, seen["url"], seen["tree"]])}
        ]
        if seen["screenshot"]:
            path = f"images/{Path(seen['screenshot']).name}"
            if not (out / path).exists():
                shutil.copyfile(folder / seen["screenshot"], out / path)
            parts.append({"type": "image", "source": {"media_type": "image/png", "path": path}})
        return parts

    errand = {"type": "text", "text": result.task}
    start = [errand, *content(stored[0]["observation"])]
    steps: list[Json] = [{"step_id": 1, "source": "user", "message": start}]

    def add(call_id: str, taken: Json, seen: Json, own_calls: list[Json]) -> None:
        arguments = dict(taken["action"])
        name = arguments.pop("type")
        steps.append(
            {
                "step_id": len(steps) + 1,
                "source": "agent",
                "message": taken["reasoning"],
                "tool_calls": [
                    {"tool_call_id": call_id, "function_name": name, "arguments": arguments}
                ],
                "observation": {"results": [{"source_call_id": call_id, "content": content(seen)}]},
                **({"metrics": _metrics(own_calls)} if own_calls else {}),
            }
        )

    for number, step in enumerate(stored):
        if number:  # its calls include those that chose the looks before it
            own_calls = [call for call in calls if call["step"] == number]
            add(f"step-{number}", step, step["observation"], own_calls)
        for count, look in enumerate(step.get("looks", []), start=1):
            add(f"look-{number}-{count}", look, step["observation"] | look, [])
    agent = {"name": run.settings["agent"], "version": run.settings["webtown"]}
    return {
        "schema_version": "ATIF-v1.6",
        "session_id": f"{run.path.resolve().name}/{folder.name}",
        "agent": agent | {"model_name": run.settings["model"]},
        "steps": steps,
        "final_metrics": {
            "total_prompt_tokens": result.input_tokens,
            "total_completion_tokens": result.output_tokens,
            "total_cost_usd": result.cost,
            "total_steps": len(steps),
        },
        "extra": {
            key: getattr(result, key) for key in ("task_id", "repeat", "status", "score", "success")
        },
    }


def _metrics(calls: list[Json]) -> Json:
    usage = usage_of(calls)
    return {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "cost_usd": usage.cost,
    }
