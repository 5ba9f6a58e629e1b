"""Inspect's own agent in the place of webtown's loop.

inspect eval examples/inspect_task.py -T tasks=flights/one-way --model PROVIDER/NAME
"""

from inspect_ai import Task, task, task_with
from inspect_ai.agent import as_solver, react
from inspect_ai.solver import Generate, Solver, TaskState, solver

from webtown.adapters.inspect import use


@solver
def reacting() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        return await as_solver(react(tools=state.tools, submit=False))(state, generate)

    return solve


@task
def errands(tasks: str = "flights/one-way") -> Task:
    return task_with(use(tasks), solver=reacting(), message_limit=200)
