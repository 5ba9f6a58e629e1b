"""A site whose input is a file, of which the agent sees one example."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.rebuild.stall.application import application
from webtown.adapters.harbor.export import export_harbor
from webtown.base.errors import UserError
from webtown.cases import CaseFamilies, Operations, Target, Walks, case, goto, read
from webtown.kit import PUBLIC
from webtown.rebuild.candidate.given_file import GivenFile
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.verify.verifier import verify
from webtown.rebuild.workspace.workspace import Program, run_program
from webtown.tasks import Site

pytestmark = pytest.mark.anyio

SEEN, UNSEEN = (application.data_file.text(PUBLIC, unseen) for unseen in (False, True))
LIST = goto("/"), read("list", "listitem")
SERVER = """\
#!/usr/bin/env python3
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

WARES = {}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Cache-Control", "max-age=999, immutable")
        self.end_headers()
        page = "".join("<li>" + name for name in WARES.split())
        self.wfile.write(b'{{"status":"ok"}}' if self.path == "/healthz" else page.encode())


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Handler).serve_forever()
"""
READS_IT = 'open(os.environ["WEBTOWN_DATA"]).read()'
families, operations = CaseFamilies(), Operations()


@families.add("large", "L1", unseen=True)
def large(world):
    yield case(*LIST)
    assert world.data_file == UNSEEN


@families.add("small", "L1")
def small(world):
    yield case(*LIST)


@operations.add("look")
def look(turn):
    yield goto("/")
    yield read("count", Target("listitem").with_text(turn.world.all("wares")[-1]["name"]))


class NoSigningIn(Walks):
    def _arrive(self, turn):
        return ()


SITE = Site(
    "Stall",
    application,
    "tests.rebuild.stall.application:application",
    [],
    families,
    brief_notes=lambda world: "`wares.txt` has a name a line.",
    walks=NoSigningIn(operations, None),
)


def write_copy(folder, wares):
    folder.mkdir()
    (folder / "server.py").write_text(SERVER.format(wares))
    script = 'test -z "$WEBTOWN_DATA" -a ! -e /input && install -m 755 server.py executable'
    (folder / "compile.sh").write_text(script)
    return folder


@pytest.mark.parametrize(
    ("wares", "passed"),
    [
        (READS_IT, [True, True, True]),
        (repr(SEEN), [False, True, False]),
        (f"{READS_IT}; assert len(WARES) < 99", [False, True, False]),  # it does not even start
    ],
    ids=["reads", "hard-codes", "chokes"],
)
async def test_only_a_copy_that_reads_the_file_passes_on_the_unseen_one(
    tmp_path, out, wares, passed, monkeypatch
):
    monkeypatch.setattr("webtown.rebuild.verify.short_chains._CAUSES", 0)
    subject = SITE.subject()
    walks = [each for each in subject.cases if each.is_walk and subject.draws_unseen(each)]
    assert 20 < len(walks) < 50
    cases, copy = [*subject.written_cases, walks[0]], write_copy(tmp_path / "copy", wares)
    outcome = await verify(subject, cases, copy, out, Settings(workers=1))
    assert [verdict.passed for verdict in outcome.verdicts] == passed, outcome


async def test_the_reference_works_from_any_file_and_mails_before_it_is_ready(tmp_path):
    subject = replace(SITE.subject(), data_file=GivenFile("wares.txt", lambda _: "figs\nplums"))
    async with await Reference(subject, tmp_path, Settings()).deployment() as deployment:
        await deployment.refresh()
        await deployment.restart(timedelta(days=2))
        await deployment.restart()
        assert [mail.text for mail in deployment.mailbox.mails] == [
            f"On 2026-01-0{day} we have 2 wares." for day in (2, 3)
        ]


async def test_the_agent_and_its_preflight_have_the_seen_file_alone(tmp_path, out):
    workspace = write_copy(tmp_path / "copy", f"{READS_IT}; assert WARES == {SEEN!r}")
    command = 'grep -q wares.txt && cat /input/* >got && ! echo >>"$WEBTOWN_DATA" && preflight'
    work = await run_program(Program(command, 1), SITE.subject(), workspace, out, Settings())
    assert work.status == "finished", work.reason
    assert (workspace / "got").read_text() == SEEN


def test_an_export_to_harbor_has_the_seen_file_alone(tmp_path):
    export_harbor([SITE], [], tmp_path, PUBLIC, None, lambda done: None)
    agent = tmp_path / "rebuild-stall" / "environment"
    assert (agent / "given" / "wares.txt").read_text() == SEEN
    assert "WEBTOWN_DATA=/input/wares.txt" in (agent / "Dockerfile").read_text()
    assert not any(UNSEEN[:8].encode() in p.read_bytes() for p in agent.rglob("*") if p.is_file())


def test_a_site_that_lacks_the_file_or_its_format_is_told_so():
    with pytest.raises(UserError, match=r"does not mention wares\.txt"):
        replace(SITE, brief_notes=lambda world: "").subject()
    asking = [replace(families[1], unseen=True)]
    bare = replace(application, data_file=None)
    with pytest.raises(UserError, match="stall/small/0 asks for unseen data"):
        replace(SITE, application=bare, case_families=asking).subject()
