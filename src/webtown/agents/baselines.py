"""Agents that need no model: the best, the least and the luck that a score can mean."""

from collections import deque
from collections.abc import Callable

from webtown.agents.attempt import Attempt
from webtown.agents.obstacles import has_expired, signing_in, way_past_an_obstacle
from webtown.browser import actions
from webtown.browser.steps import interpret
from webtown.browser.tree import CLICKABLES, FIELDS, parse_tree
from webtown.kit.dice import Dice
from webtown.kit.errors import UserError
from webtown.sites.dataset import DatasetItem
from webtown.use.agent import Agent
from webtown.use.tasks import Solution
from webtown.use.trajectory import Observation


class Oracle:
    """Follows a task's solution with an agent's actions, finding each element in the tree."""

    def __init__(self, solution: Solution) -> None:
        self._steps = deque(solution.steps)
        self._finish = solution.finish
        self._captured: dict[str, str] = {}
        self._signing_in = signing_in(solution.steps)

    async def act(self, observation: Observation) -> actions.Action:
        page = parse_tree(observation.tree)
        if action := way_past_an_obstacle(page):
            return action
        if has_expired(page):
            self._steps.extendleft(reversed(self._signing_in))
            self._signing_in = []
        while self._steps:
            if action := interpret(self._steps.popleft(), page, self._captured):
                return action
        return self._finish


class Noop:
    """Finishes at once."""

    async def act(self, observation: Observation) -> actions.Action:
        return actions.Finish()


class Random:
    """Clicks any control, or fills any field with a word of the task, until its steps run out."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    async def act(self, observation: Observation) -> actions.Action:
        controls = [
            node
            for node in parse_tree(observation.tree).descendants()
            if node.role in CLICKABLES | FIELDS and "disabled" not in node.states
        ]
        if not controls:
            return actions.Navigate(type="back")
        control = self._dice.pick(controls)
        if control.role in FIELDS and self._dice.chance(70):
            return actions.Fill(ref=control.ref, text=self._dice.pick(observation.task.split()))
        return actions.Click(ref=control.ref)


def solution_of(item: DatasetItem) -> Solution:
    if solution := item.solution():
        return solution
    raise UserError(f"The oracle knows no solution to {item.task_id}.", "Use another agent for it.")


BASELINES: dict[str, Callable[[Attempt], Agent]] = {
    "oracle": lambda attempt: Oracle(solution_of(attempt.item)),
    "noop": lambda attempt: Noop(),
    "random": lambda attempt: Random(Dice("random agent", attempt.item.task_id, attempt.repeat)),
}
