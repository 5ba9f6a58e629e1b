import pytest

from webtown import load_tasks
from webtown.agents.baselines import Oracle
from webtown.base.errors import UserError
from webtown.hosting.conditions import CONDITIONS, SAYS, conditions_named
from webtown.use.episode import Senses

pytestmark = pytest.mark.anyio

TASK = "market/cancel-order/0"  # it signs in, and then opens other pages
SIGNS = {"slow": "loading", "flaky": "failed", "expiry": "expired", "popup": "offer"}


async def played(episodes, conditions):
    (item,) = load_tasks(TASK, conditions=conditions)
    agent = Oracle(item.solution())
    async with episodes.start(item.ready(), Senses(screenshot=False)) as episode:
        while not episode.ending:
            await episode.step(await agent.act(episode.observation))
    return episode.evaluator.compute(), [observation.tree for observation, _ in episode.trajectory]


def met_in(trees):
    return {name for name, sign in SIGNS.items() if any(SAYS[sign] in tree for tree in trees)}


@pytest.mark.parametrize("condition", CONDITIONS)
async def test_each_condition_is_met_alone_and_the_oracle_gets_past_it(episodes, condition):
    score, trees = await played(episodes, [condition])
    assert (score, met_in(trees)) == (1, {condition})


async def test_all_of_them_come_at_the_same_points_every_time(episodes):
    first, second = await played(episodes, ["all"]), await played(episodes, ["all"])
    assert first == second
    assert (first[0], met_in(first[1])) == (1, set(CONDITIONS))


def test_they_are_named_as_people_type_them():
    assert conditions_named(["Popup, slow", "slow"]) == ["slow", "popup"]
    assert conditions_named("flaky") == ["flaky"]
    with pytest.raises(UserError, match="Did you mean 'popup'"):
        conditions_named(["pop-up"])
