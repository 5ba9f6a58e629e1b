import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from webtown.browser.steps import Capture, click, fill, goto
from webtown.browser.targets import Target
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import (
    Actor,
    Checkpoint,
    ReadMail,
    Request,
    Restart,
    case,
    read,
)
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.verify.verifier import verify
from webtown.sandbox.limits import Caps, Limits

GUESTBOOK = Path(__file__).parent / "guestbook"
SIGN = [goto("/"), fill("Name", "Ada"), click("button", "Sign")]
TICKET = Capture("ticket", Target("heading"), r"Ticket ([0-9a-f]{6})$")
ENTRIES = [goto("/entries"), read("list", "listitem")]
CASES = {
    "look": case(goto("/"), Checkpoint()),
    "entries": case(goto("/entries"), read("text", "heading")),
    "api": case(Request("/api", read=("status", "json"))),
    "mail": case(*SIGN, TICKET, ReadMail("host@example.com")),
    "restart": case(*SIGN, Restart(), Actor("other"), *ENTRIES),
}
SMALL_CAPS = Caps(memory_mb=200, processes=40, disk_mb=20, log_mb=1)
QUICK = Limits(
    build_seconds=3, ready_seconds=3, stop_seconds=1, action_seconds=3, candidate=SMALL_CAPS
)


def left_running():
    """Candidates that are ours or nobody's. Those of another pytest or webtown are its affair."""
    found, me = [], psutil.Process()
    for process in psutil.process_iter(["cmdline"]):
        with suppress(psutil.NoSuchProcess):
            if (process.info["cmdline"] or [""])[-1].endswith("./executable"):
                parents = process.parents()
                owners = (Path(word).name for each in parents for word in each.cmdline()[:3])
                if me in parents or not {"pytest", "webtown"} & {*owners}:
                    found.append(process)
    return found


@pytest.fixture
def subject():
    cases = [replace(each, id=name) for name, each in CASES.items()]

    def package(to):
        shutil.copytree(GUESTBOOK, to, dirs_exist_ok=True)

    return Subject("guestbook", "guestbook.localhost", "1", package, cases)


@pytest.fixture
def candidate(subject, tmp_path):
    subject.package(tmp_path / "candidate")
    return tmp_path / "candidate"


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def edit(candidate):
    def replace_in_server(old, new):
        source = (candidate / "server.py").read_text()
        assert old in source
        (candidate / "server.py").write_text(source.replace(old, new))

    return replace_in_server


@pytest.fixture
def judge(subject, candidate, out):
    """Verifies the candidate, and checks that the run is valid and leaves no process."""

    async def run(*names, **settings):
        cases = [each for each in subject.cases if each.id in (names or CASES)]
        quick = Settings(**{"limits": QUICK, "workers": 1} | settings)
        outcome = await verify(subject, cases, candidate, out, quick)
        assert outcome.valid, outcome.reason
        assert left_running() == []
        return outcome

    return run


@pytest.fixture
def faults(judge):
    """The cause of each failed case, by its name."""

    async def run(*names, **settings):
        outcome = await judge(*names, **settings)
        return {v.case.id: v.first_fault.cause for v in outcome.verdicts if not v.passed}

    return run
