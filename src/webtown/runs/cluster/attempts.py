"""Play an episode on a node, while the driver keeps the run's budget and its folder."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from webtown.agents.attempt import HaltError, OutOfBudgetError
from webtown.agents.llm.budget import Budget
from webtown.base.temporary import private_folder
from webtown.catalog.dataset import DatasetItem
from webtown.runs.cluster.pool import LOST, Cluster
from webtown.runs.cluster.serialising import PackedFolder, pack, unpack
from webtown.runs.cluster.worker import Worker
from webtown.runs.model_calls import abandon_calls, log_calls
from webtown.runs.result import AttemptOutcome
from webtown.runs.use_plan import UsePlan
from webtown.use.agent import ModelCall
from webtown.use.episodes import Episodes


class _DriversBudget(Budget):
    def __init__(self, worker: Worker, plan: UsePlan) -> None:
        super().__init__(plan.max_cost, plan.max_cost_per_attempt)
        self.worker = worker

    @asynccontextmanager
    async def reserving(self, most: float, spent_by_attempt: float) -> AsyncIterator[None]:
        if refusal := await self.worker.ask("reserve", (most, spent_by_attempt)):
            raise refusal
        try:
            yield
        finally:
            self.worker.tell("release")


async def _play(
    worker: Worker, plan: UsePlan, item: DatasetItem, repeat: int, place: Path, hidden: list[Path]
) -> tuple[AttemptOutcome, PackedFolder]:
    """In a folder that is laid out like the run's, with the attempt at `place`."""

    def log_and_tell(folder: Path, step: int, calls: Sequence[ModelCall]) -> None:
        log_calls(folder, step, calls)
        worker.tell("calls", (step, calls))

    # Once, as in a local run: a program's mounts are searched when its maker is made.
    worker.make_agent = worker.make_agent or plan.agent_maker(_DriversBudget(worker, plan))
    episodes = Episodes(replace(worker.town, realtime=plan.realtime))
    with private_folder() as run:
        (folder := run / place).mkdir(parents=True)
        log = partial(log_and_tell, folder)
        result = await plan.play(
            episodes, worker.make_agent, item, repeat, folder, log, [*hidden, run]
        )
        return result, pack(run)


async def play_on(
    cluster: Cluster, plan: UsePlan, budget: Budget, item: DatasetItem, repeat: int, folder: Path
) -> AttemptOutcome:
    run, in_flight, crashes = folder.parent.parent, list[float](), list[str]()

    async def on_message(kind: str, content: Any) -> Exception | None:
        if kind == "reserve":
            try:
                await reserved.enter_async_context(budget.reserving(*content))
            except (HaltError, OutOfBudgetError) as refusal:
                return refusal
            in_flight.append(content[0])
        elif kind == "calls":
            charge(*content)
        else:
            await release(is_lost=kind == LOST)
        if kind == LOST:
            abandon_calls(folder)
            crashes.append("its Ray worker was lost")
        return None

    def charge(step: int, calls: Sequence[ModelCall]) -> None:
        in_flight.clear()
        budget.spent += sum(call.cost or 0 for call in calls)
        log_calls(folder, step, calls)

    async def release(*, is_lost: bool) -> None:
        if is_lost and in_flight:
            reply = "(its worker was lost: counted at the most that it can have cost)"
            charge(0, [ModelCall(plan.model or "", cost=in_flight[0] or None, reply=reply)])
        in_flight.clear()
        await reserved.aclose()

    reserved = AsyncExitStack()
    try:
        place, hidden = folder.relative_to(run), plan.hidden_from_agent(run)
        outcome, files = await cluster.run(
            _play, plan, item, repeat, place, hidden, on_message=on_message
        )
    finally:
        await release(is_lost=True)
    unpack(files, run)
    return outcome.changed(crashes=crashes)
