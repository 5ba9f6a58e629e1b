"""The engine's golden outputs: fixed episodes and cases in Chromium, and replies to questions.

No pixel, box or time is among them, since those depend on the browser's build and the machine.
"""

import shutil
import tempfile
from dataclasses import asdict, replace
from pathlib import Path

from tests.promises.golden.pantry.site import application
from tests.promises.golden.records import Record
from tests.rebuild.conftest import CASES, GUESTBOOK
from webtown import Evaluator, Finish, Observation, Senses, TaskConfig
from webtown.base.files import digest_of_folders
from webtown.base.variant import PUBLIC
from webtown.base.versions import ENGINE_VERSION
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.verify.verifier import verify
from webtown.tasks import Answered, Rubric, added, changed, goal, happened, milestone
from webtown.use.episodes import open_episodes
from webtown.use.ready_task import ReadyTask

RUBRIC = Rubric(
    goals=[
        milestone("counted", happened("counted", what="jars")),
        goal("moved the quince", changed("jars", 1, shelf="low")),
        goal("ordered", added("orders", name="Ada", size="Large", gift=1), 2),
        goal("answered", Answered(kind="number", unit="jars", right=["2"])),
    ],
    irreversible=["orders"],
)
# Each action has the role and the name of the element whose ref it takes, if it takes one.
EPISODES = {
    "all is done": [
        ("click('{}')", "button", "Count"),
        ("noop()",),
        ("click('{}')", "button", "Move Quince"),
        ("fill('{}', 'Ad')", "textbox", "Name"),
        ("keyboard_type('a')",),
        ("select_option('{}', 'Large')", "combobox", "Size"),
        ("click('{}')", "checkbox", "Gift"),
        ("click('{}')", "button", "Order"),
        ("send_msg_to_user('Two or three.')",),
        ("send_msg_to_user('There are 2 jars.')",),
    ],
    "a side effect": [
        ("click('{}')", "button", "Move Quince"),
        ("click('{}')", "button", "Move Damson"),
        ("send_msg_to_user('Answer: 2')",),
    ],
    "a wrong order": [("fill('{}', 'Bo')", "textbox", "Name"), ("keyboard_press('Enter')",)],
    "the steps run out": [
        ("click('9999')",),
        ("dance()",),
        ("click('{}')", "button", "Sold out"),
        ("click('{}')", "button", "More"),
        ("click('{}')", "button", "Empty"),
        ("click('{}')", "button", "Cancel"),
        ("click('{}')", "link", "Another tab"),
        ("goto('/nowhere')",),
        ("go_back()",),
        ("tab_close()",),
    ],
}
REPLIES = [
    (Answered(kind="money", right=["1250.50"]), ["$1,250.50", "-$1,250.50", "€1250.50", "1250"]),
    (Answered(kind="date", right=["2026-03-04"]), ["March 4", "4 March 2025", "3/4/2026"]),
    (Answered(kind="time", right=["14:30"]), ["2:30 pm", "2:30 am", "It is not 14:30."]),
    (Answered(kind="number", unit="months", right=["24"]), ["2 years", "24", "12 or 24"]),
    (
        Answered(kind="set", right=["Ada", "Bo"], names={"Ada": [], "Bo": [], "Cy": []}),
        ["Bo and Ada", "Ada", "Ada, Bo, Cy"],
    ),
]
# The candidate is the guestbook with these changes, of which the last should cost nothing.
FAULTS = {"<h1>Entries": "<h1>Visitors", '"secret": 1': '"secret": 2', "secret-class": "other"}


async def engine_record():
    outputs = {f"answers of a {check.kind}": _judged(check, texts) for check, texts in REPLIES}
    async with open_episodes(always_local=True) as episodes:
        for name, actions in EPISODES.items():
            outputs |= await _played(episodes, name, actions)
    return Record.of(ENGINE_VERSION, outputs | await _verdicts())


def _judged(check, replies):
    found = []
    for reply in replies:
        evaluator = Evaluator(Rubric(goals=[goal("answered", check)]))
        evaluator.update(Observation("Say.", "http://pantry.localhost/"), Finish(answer=reply))
        found.append((evaluator.compute(), bool(evaluator.explain().unreadable)))
    return found


async def _played(episodes, name, actions):
    url = f"http://{application.hostname}/"
    config = TaskConfig(task="Tidy the pantry.", start_url=url, evaluator={}, max_steps=10)
    task = ReadyTask(name, application, PUBLIC, config, RUBRIC)
    async with episodes.start(task, Senses(screenshot=False)) as episode:
        seen, scores = [episode.observation], []
        for action, *element in actions:
            ref = Target(*element).one_in(parse_tree(seen[-1].tree)).ref if element else None
            seen.append(await episode.step(action.format(ref)))
            scores.append(episode.evaluator.compute())
        result = episode.evaluator.explain()
        goals = [(each.name, each.met, each.step) for each in result.goals]
        return {
            f"trees when {name}": [(o.url, o.title, o.tabs, o.tree) for o in seen],
            f"notes when {name}": [(o.notes, o.failed, o.steps_left) for o in seen],
            f"scores when {name}": (scores, goals, len(result.faults), episode.ending),
        }


async def _verdicts():
    def package(to):
        shutil.copytree(GUESTBOOK, to, dirs_exist_ok=True)

    cases = [replace(case, id=name) for name, case in CASES.items()]
    subject = Subject("golden", "guestbook.localhost", digest_of_folders(GUESTBOOK), package, cases)
    with tempfile.TemporaryDirectory() as out:
        package(candidate := Path(out, "candidate"))
        source = (candidate / "server.py").read_text()
        for old, new in FAULTS.items():
            assert old in source
            source = source.replace(old, new)
        (candidate / "server.py").write_text(source)
        outcome = await verify(subject, cases, candidate, Path(out), Settings(workers=1))
    assert outcome.valid, outcome.reason
    verdicts = {
        f"verdict of {each.case.id}": (each.passed, each.failure and asdict(each.failure))
        for each in outcome.verdicts
    }
    return verdicts | {"reward": outcome.reward}
