"""One agent's attempt at one task, in a world and a window of its own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Literal

from webtown.browser.actions import Action, Finish, Pointing
from webtown.browser.errors import ActionError, BrowserError
from webtown.browser.window import Window
from webtown.hosting.town import Town
from webtown.kit.application import Application
from webtown.kit.variant import PUBLIC, Variant
from webtown.kit.world import World
from webtown.use.evaluator import Evaluator
from webtown.use.tasks import TaskConfig
from webtown.use.trajectory import Observation, Trajectory

Ending = Literal["finished", "stopped", "out_of_steps"]


class Episode:
    def __init__(
        self, config: TaskConfig, evaluator: Evaluator, world: World, window: Window
    ) -> None:
        self.config = config
        self.evaluator = evaluator
        self.trajectory: Trajectory = []
        self._world = world
        self._window = window
        self._events_seen = 0

    @property
    def observation(self) -> Observation:
        """The latest, as the agent may see it."""
        return self.trajectory[-1][0].for_agent()

    @property
    def steps(self) -> int:
        return len(self.trajectory) - 1

    @property
    def ending(self) -> Ending | None:
        """None while it goes on."""
        if isinstance(self.trajectory[-1][1], Finish):
            return "finished"
        if self.evaluator.should_terminate():
            return "stopped"
        return "out_of_steps" if self.steps >= self.config.max_steps else None

    async def step(self, action: Action) -> Observation:
        """An action that cannot be done is a step too, and its observation's notes say why."""
        try:
            notes = [] if isinstance(action, Finish) else await self._window.act(action)
        except ActionError as error:
            notes = [f"{action.type} failed: {error}"]
        await self._record(action, notes)
        return self.observation

    async def place_of(self, action: Action) -> tuple[float, ...] | None:
        """The box on the screen at which an action is aimed, if it is aimed."""
        if isinstance(action, Pointing) and action.x is not None and action.y is not None:
            return action.x, action.y, 0, 0
        with suppress(ActionError):
            if (ref := getattr(action, "ref", None)) is not None:
                box = await self._window.call("box", ref)
                return tuple(round(box[side]) for side in ("x", "y", "width", "height"))
        return None

    async def _start(self) -> None:
        await self._window.start_at(self.config.start_url)
        await self._record(None, [])

    async def _record(self, action: Action | None, notes: list[str]) -> None:
        try:
            page = vars(await self._window.observe())
        except ActionError as error:
            if any(tab.crashed for tab in self._window.tabs):
                raise BrowserError(
                    "A tab crashed."
                ) from error  # no agent can make our pages do that
            page, notes = {"url": "about:blank"}, [*notes, str(error)]
        events = self._world.events(skip=self._events_seen)
        self._events_seen += len(events)
        observation = Observation(self.config.task, **page, notes=(*notes,), events=(*events,))
        self.trajectory.append((observation, action))
        self.evaluator.update(observation, action)


@asynccontextmanager
async def open_episode(
    town: Town,
    application: Application,
    config: TaskConfig,
    evaluator: Evaluator,
    variant: Variant = PUBLIC,
) -> AsyncIterator[Episode]:
    """Yields it at its first observation."""
    with application.new_world(variant) as world:
        async with town.visit({application: world}) as window:
            episode = Episode(config, evaluator, world, window)
            await episode._start()
            yield episode
