"""The manual's task with all the combined goals is done on the real bank, and then probed."""

from dataclasses import asdict, replace

import pytest

from tests.catalog.test_written_goals import visiting
from tests.test_docs import examples
from webtown import instantiate, load_tasks
from webtown.audit.scope import Reasons
from webtown.audit.use.audited_task import AuditedTask
from webtown.audit.use.on_paper import PROBES
from webtown.audit.use.plays import Play, Turn
from webtown.kit.domains.members import members
from webtown.sites.bank import flows
from webtown.use.tasks import Solution

pytestmark = pytest.mark.anyio
POSTS = [
    ("/transfers", {"source": 1, "target": 3, "amount": "200"}),
    ("/transfers", {"source": 1, "target": 3, "amount": "300"}),
    ("/transfers", {"source": 1, "target": 3, "amount": "20", "memo": "spare"}),
    ("/payees/7/remove", {}),
    ("/payees", {"name": "Tempo Lessons", "number": "123456789"}),
]


@pytest.fixture
async def audited(tmp_path):
    """Makes the task, with a text in its file replaced."""
    turns = []
    with visiting("bank", "bank", flows) as (world, client):
        await client.sign_in(members(world)[0])
        for path, fields in POSTS:
            seen = len(world.events())
            (await client.submit(path, **fields)).raise_for_status()
            events = [asdict(event) for event in world.events()[seen:]]
            turns.append(Turn(len(turns), "http://bank.localhost/", events, True, 1))

    def task(old="", new=""):
        (tmp_path / "mine.yaml").write_text(examples("tasks.md", "yaml")[0].replace(old, new))
        config = load_tasks(tmp_path / "mine.yaml")[0].generate_task_config()
        return AuditedTask("bank/mine/0", config, Solution([]), Play(config.start_url, turns))

    return task


def faults_of(probe, *tasks):
    return PROBES[probe](tasks, Reasons()).faults


async def test_the_example_passes_every_probe_and_is_explained(audited):
    task = audited()
    assert [fault for probe in PROBES for fault in faults_of(probe, task)] == []
    assert "a total cents of 50000 over" in instantiate(task.config.evaluator).describe()
    first, second, third, *rest = task.oracle.turns
    early = task.score(replace(task.oracle, turns=[first, third, second, *rest]))
    assert (early.score, early.faults, early.stopped) == (0.5, (), None)


async def test_the_probes_see_inside_combined_goals(audited):
    (unchecked,) = faults_of("words-have-goals", audited("name: Tempo Lessons, ", ""))
    assert "payees.name" in unchecked
    (unsaid,) = faults_of("goals-have-words", audited(), audited('"123456789"', '"555555555"'))
    assert "payees.number" in unsaid
