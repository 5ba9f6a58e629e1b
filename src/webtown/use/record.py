"""An episode's trajectory and score so far, whoever has the browser."""

from typing import Any, Literal

from webtown.browser.actions import Action, Finish
from webtown.kit.world import World
from webtown.use.evaluator import Evaluator
from webtown.use.tasks import TaskConfig
from webtown.use.trajectory import Observation, Trajectory

Ending = Literal["finished", "stopped", "out_of_steps"]


class Record:
    _world: World

    def __init__(self, config: TaskConfig, evaluator: Evaluator) -> None:
        self.config = config
        self.evaluator = evaluator
        self.trajectory: Trajectory = []
        self._events_seen = 0

    @property
    def steps(self) -> int:
        return len(self.trajectory) - 1

    @property
    def ending(self) -> Ending | None:
        """None while it goes on."""
        if isinstance(self.trajectory[-1][1], Finish):
            return "finished"
        return "stopped" if self.evaluator.should_terminate() else None

    def _add(self, action: Action | None, **page: Any) -> None:
        """With all that has happened in the world since the last step."""
        events = self._world.events(skip=self._events_seen)
        self._events_seen += len(events)
        observation = Observation(self.config.task, **page, events=(*events,))
        self.trajectory.append((observation, action))
        self.evaluator.update(observation, action)
