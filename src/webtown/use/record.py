"""An episode's trajectory and score so far, whoever has the browser."""

from typing import Any, Literal

from webtown.browser.actions import Action, Finish
from webtown.hosting.host import AnyWorld, events_of
from webtown.kit.world.events import Event
from webtown.use.evaluator import Evaluator
from webtown.use.ready_task import ReadyTask
from webtown.use.trajectory import Observation, Trajectory

Ending = Literal["finished", "stopped", "out_of_steps"]


class Record:
    _world: AnyWorld

    def __init__(self, task: ReadyTask) -> None:
        self._task = task
        self.config = task.config
        self.evaluator = Evaluator(task.rubric)
        self.trajectory: Trajectory = []
        self._events_seen = 0

    @property
    def steps(self) -> int:
        return len(self.trajectory) - 1

    @property
    def ending(self) -> Ending | None:
        """None while it goes on."""
        seen, action = self.trajectory[-1]
        if isinstance(action, Finish) and not seen.failed:
            return "finished"
        return "stopped" if self.evaluator.should_terminate() else None

    async def _new_events(self) -> list[Event]:
        """All that has happened in the world since this was last asked."""
        events = await events_of(self._world, self._events_seen)
        self._events_seen += len(events)
        return events

    def _add(self, action: Action | None, events: list[Event], **page: Any) -> None:
        self._append(action, Observation(self.config.task, **page, events=(*events,)))

    def _append(self, action: Action | None, observation: Observation) -> None:
        self.trajectory.append((observation, action))
        self.evaluator.update(observation, action)
