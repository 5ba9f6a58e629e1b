"""The use benchmark as a Gymnasium environment."""

import asyncio
import io
import threading
import weakref
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack
from typing import Any, Literal, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from PIL import Image

from webtown.adapters.gym_spaces import AnyText
from webtown.base.errors import UserError, unknown
from webtown.base.files import Json
from webtown.browser.tab import DESKTOP
from webtown.catalog.dataset import DatasetItem
from webtown.catalog.selectors import one_task, tasks_of_split
from webtown.use.episode import Episode, Senses, Snapshot, digest_of_task
from webtown.use.episodes import open_episodes
from webtown.use.explanation import Explanation
from webtown.use.ready_task import ReadyTask
from webtown.use.tasks import MOST_STEPS

T = TypeVar("T")
_SCREEN = (DESKTOP.height, DESKTOP.width, 3)
_TEXT_BYTES = {
    "task": 1 << 17,
    "url": 1 << 16,
    "title": 1 << 12,
    "tree": 1 << 22,
    "notes": 1 << 19,
    "tabs": 1 << 16,
    "tab_titles": 1 << 16,
    "files": 1 << 16,
}
_SAMPLES = ("keyboard_press('Tab')", "keyboard_press('Enter')", "scroll(0, 400)", "noop()")


class _Runner:
    """An event loop in a thread of its own, so that the caller may have one or not."""

    def __init__(self, *, realtime: bool) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._town, self._playing = AsyncExitStack(), AsyncExitStack()
        self._episodes = self.run(self._town.enter_async_context(open_episodes(realtime=realtime)))

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # after Ctrl-C

    def start(self, task: ReadyTask, senses: Senses) -> Episode:
        self.run(self._playing.aclose())
        return self.run(self._playing.enter_async_context(self._episodes.start(task, senses)))

    def close(self) -> None:
        async def close_all() -> None:
            async with self._town, self._playing:
                pass

        closing = asyncio.run_coroutine_threadsafe(close_all(), self._loop)
        closing.add_done_callback(lambda _: self._loop.call_soon_threadsafe(self._loop.stop))
        if threading.current_thread() is not self._thread:  # garbage can be collected there too
            self._thread.join()
            self._loop.close()


class UseEnv(gymnasium.Env[Json, Any]):
    """Each reset draws one of the tasks, or takes `options["task"]`. Nothing starts before one."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        task: str | Sequence[str] = "all",
        *,
        split: str | None = None,
        variant: int | str = 0,
        conditions: Sequence[str] = (),
        reward: Literal["sparse", "goals"] = "sparse",
        screenshot: bool = True,
        tree: bool = True,
        realtime: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if reward not in ("sparse", "goals"):
            raise unknown("reward", reward, ("sparse", "goals"))
        self.tasks = tasks_of_split(task, split, variant, conditions)
        self.render_mode = render_mode
        texts: dict[str, spaces.Space[Any]] = {k: AnyText(most) for k, most in _TEXT_BYTES.items()}
        picture = {"screenshot": spaces.Box(0, 255, _SCREEN, np.uint8)} if screenshot else {}
        steps = {"steps_left": spaces.Discrete(MOST_STEPS + 1)}
        self.observation_space = spaces.Dict({**texts, **picture, **steps})
        self.action_space = AnyText(1 << 17, _SAMPLES)
        self._setting = variant, conditions
        self._reward, self._shows_picture = reward, screenshot
        self._senses = Senses(screenshot=screenshot or render_mode is not None, tree=tree)
        self._realtime = realtime
        self._runner: _Runner | None = None
        self._current: Episode | None = None

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        super().reset(seed=seed)
        item = self.tasks[self.np_random.integers(len(self.tasks))]
        if named := (options or {}).get("task"):
            own = (each for each in self.tasks if each.task_id == named)
            item = next(own, None) or one_task(named, *self._setting)
        self._start(item)
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Json, float, bool, bool, Json]:
        """The rewards of an episode add up to its success or, with `reward="goals"`, its score."""
        episode = self._episode
        if episode.ending:
            raise ResetNeeded("This episode has ended. Call reset() or restore().")
        before = episode.evaluator.compute()
        self._run(episode.step(action))
        reward = episode.evaluator.compute() - before
        if self._reward == "sparse":
            reward = float(bool(episode.ending) and self.explain().success)
        truncated = episode.ending == "out_of_steps"
        terminated = bool(episode.ending) and not truncated
        return self._observation(), reward, terminated, truncated, self._info()

    def snapshot(self) -> Snapshot:
        return self._episode.snapshot()

    def restore(self, snapshot: Snapshot) -> tuple[Json, Json]:
        """As `reset`, but to that moment. It may come from another environment with that task."""
        if self._current is None or self._current.snapshot().task != snapshot.task:
            alike = (item for item in self.tasks if digest_of_task(item.ready()) == snapshot.task)
            if not (item := next(alike, None)):
                raise UserError("That snapshot is of another task than this environment's.")
            self._start(item)
        self._run(self._episode.restore(snapshot))
        return self._observation(), self._info()

    def explain(self) -> Explanation:
        """It has the expected values, so it is for the trainer and never for the agent."""
        return self._episode.evaluator.explain()

    def render(self) -> Any:
        return self._picture() if self.render_mode else None

    def close(self) -> None:
        if self._runner:
            self._close_runner()
        self._runner = self._current = None

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise ResetNeeded("Call reset() first.")
        return self._current

    def _start(self, item: DatasetItem) -> None:
        if self._runner is None:
            self._runner = _Runner(realtime=self._realtime)
            self._close_runner = weakref.finalize(self, self._runner.close)
        self._current = None  # in case the next fails to start
        self._current, self._task_id = self._runner.start(item.ready(), self._senses), item.task_id

    def _run(self, work: Coroutine[Any, Any, object]) -> None:
        assert self._runner is not None
        self._runner.run(work)

    def _observation(self) -> Json:
        seen = self._episode.observation
        texts = {key: getattr(seen, key) for key in ("task", "url", "title", "tree")}
        for key in ("notes", "tabs", "tab_titles", "files"):
            texts[key] = "\n".join(getattr(seen, key))
        picture = {"screenshot": self._picture()} if self._shows_picture else {}
        return texts | picture | {"steps_left": np.int64(self._episode.steps_left)}

    def _picture(self) -> Any:
        if not (png := self._episode.observation.screenshot):
            return np.zeros(_SCREEN, np.uint8)
        return np.array(Image.open(io.BytesIO(png)).convert("RGB"))

    def _info(self) -> Json:
        info: Json = {"task_id": self._task_id, "steps": self._episode.steps}
        if ending := self._episode.ending:
            result = self.explain()
            info |= {"status": ending, "score": result.score, "success": result.success}
            info["unreadable"] = result.unreadable is not None
        return info
