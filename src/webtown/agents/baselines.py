"""Agents that need no model: the best, the least and the luck that a score can mean."""

from collections import deque
from collections.abc import Callable, Iterator

from webtown.agents.attempt import Attempt
from webtown.agents.obstacles import has_expired, signing_in, way_past_an_obstacle
from webtown.agents.pixels.gestures import Gestures
from webtown.agents.pixels.view import View
from webtown.base.dice import Dice
from webtown.base.errors import UserError
from webtown.browser import actions
from webtown.browser.steps import interpret
from webtown.browser.tree import CLICKABLES, FIELDS, Node, parse_tree
from webtown.catalog.dataset import DatasetItem
from webtown.use.agent import Agent
from webtown.use.episode import Senses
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


class PixelOracle:
    """Follows a task's solution with coordinates and keys alone, as a screenshot agent must.

    It reads the tree and the boxes only to know where things are.
    """

    senses = Senses(boxes=True)

    def __init__(self, solution: Solution) -> None:
        self._actions = self._solve(solution)

    async def act(self, observation: Observation) -> actions.Action:
        self._view = View(observation)
        return next(self._actions)

    def _solve(self, solution: Solution) -> Iterator[actions.Action]:
        gestures, captured = Gestures(lambda: self._view), dict[str, str]()
        steps, sign_in = deque(solution.steps), signing_in(solution.steps)
        while True:
            if action := way_past_an_obstacle(self._view.page):
                yield self._on_screen(action)
            elif has_expired(self._view.page) and sign_in:
                steps.extendleft(reversed(sign_in))
                sign_in = []
            elif steps:
                yield from gestures.take(steps.popleft(), captured)
            else:
                yield solution.finish

    def _on_screen(self, action: actions.Action) -> actions.Action:
        """The way past an obstacle is a click on a dialog's button, a reload or a wait."""
        if isinstance(action, actions.Click) and action.ref is not None:
            x, y = self._view.middle_of(Node(action.ref, "button"))
            return actions.Click(x=x, y=y)
        return actions.Press(key="F5") if isinstance(action, actions.Navigate) else action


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
    "oracle-pixels": lambda attempt: PixelOracle(solution_of(attempt.item)),
    "noop": lambda attempt: Noop(),
    "random": lambda attempt: Random(Dice("random agent", attempt.item.task_id, attempt.repeat)),
}
