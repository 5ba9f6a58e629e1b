"""The use benchmark as an Inspect task: `inspect eval webtown/use -T tasks=flights`."""

import base64
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import asdict, dataclass
from functools import wraps
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ContentImage, ContentText
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef

from webtown.adapters.tools import INSTRUCTIONS, Tools
from webtown.browser.actions import Finish
from webtown.catalog.dataset import DatasetItem
from webtown.catalog.selectors import tasks_of_split
from webtown.use.episode import LOOKS_A_STEP, Episode
from webtown.use.episodes import open_episodes
from webtown.use.page_text import notes_in_words, page_in_words
from webtown.use.trajectory import Observation

_TURNS_A_STEP = LOOKS_A_STEP + 3  # the episode does not count `observe`, so this bounds it


@dataclass(frozen=True)
class _Stage:
    episode: Episode
    opened: AsyncExitStack

    async def look(self) -> Observation | None:
        return None if self.episode.ending else self.episode.observation

    async def step(self, action: object) -> Observation | None:
        if not self.episode.ending:
            await self.episode.step(action)
        return await self.look()


# By the sample's uuid. Its state would reach the solver, and the episode holds the goals.
_stages: dict[str, _Stage] = {}


@task
def use(
    tasks: str | Sequence[str] = "all",
    split: str | None = None,
    variant: int = 0,
    conditions: str | Sequence[str] = (),
) -> Task:
    """Any solver that uses the state's tools can take the place of this one."""
    items = {item.task_id: item for item in tasks_of_split(tasks, split, variant, conditions)}
    samples = [
        Sample(
            item.generate_task_config().task,
            id=item.task_id,
            metadata={"family": f"{item.domain}/{item.l2_category}", "split": item.suggested_split},
        )
        for item in items.values()
    ]
    return Task(samples, setup=_start(items), solver=_browse(), scorer=goals(), cleanup=_close)


def _start(items: dict[str, DatasetItem]) -> Solver:
    @solver(name="start_episode")
    def make() -> Solver:
        async def start(state: TaskState, generate: Generate) -> TaskState:
            async with AsyncExitStack() as stack:
                episodes = await stack.enter_async_context(open_episodes())
                episode = await stack.enter_async_context(
                    episodes.start(items[str(state.sample_id)].ready())
                )
                stage = _stages[state.uuid] = _Stage(episode, stack.pop_all())
            state.tools = [*map(_as_tool, Tools(stage, _picture).all())]
            state.messages.insert(0, ChatMessageSystem(content=INSTRUCTIONS))
            state.messages.append(ChatMessageUser(content=page_in_words(episode.observation)))
            return state

        return start

    return make()


@solver(name="browse")
def _browse() -> Solver:
    async def browse(state: TaskState, generate: Generate) -> TaskState:
        episode = _stages[state.uuid].episode
        for _ in range(_TURNS_A_STEP * episode.config.max_steps):
            state = await generate(state, tool_calls="single")
            if episode.ending or state.completed:
                break
            if not state.output.message.tool_calls:
                seen = await episode.step(Finish(answer=_last_words(state)))
                if episode.ending:
                    break
                state.messages.append(ChatMessageUser(content="\n".join(notes_in_words(seen))))
        return state

    return browse


@scorer(
    metrics={
        "score": [mean(), stderr(cluster="family")],
        "success": [mean(), stderr(cluster="family")],
    }
)
def goals() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        stage = _stages[state.uuid]
        # A model that stops calling tools has given its answer.
        await stage.episode.finish(_last_words(state))
        result = stage.episode.evaluator.explain()
        return Score(
            value={"score": result.score, "success": float(result.success)},
            explanation=str(result),
            metadata={
                "steps": stage.episode.steps,
                "goals": [asdict(g) for g in result.goals],
                "unreadable": result.unreadable,
            },
        )

    return score


def _last_words(state: TaskState) -> str:
    return state.output.completion[:10_000].encode(errors="replace").decode()


def _as_tool(method: Callable[..., Awaitable[Any]]) -> Tool:
    @wraps(method)
    async def function(**arguments: Any) -> Any:  # Inspect sets attributes, which a method refuses
        return await method(**arguments)

    return ToolDef(function, max_output=0).as_tool()


async def _close(state: TaskState) -> None:
    if stage := _stages.pop(state.uuid, None):
        await stage.opened.aclose()


def _picture(png: bytes, text: str) -> list[ContentImage | ContentText]:
    picture = ContentImage(image=f"data:image/png;base64,{base64.b64encode(png).decode()}")
    return [picture, ContentText(text=text)] if text else [picture]
