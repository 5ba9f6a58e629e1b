"""Each case of a site file meets the starting data, and a recording of today."""

from datetime import datetime

import pytest

from webtown.catalog.lookup import external_site
from webtown.external import external_site as module
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.verify.verifier import verify

pytestmark = pytest.mark.filterwarnings("ignore:Installing")
COUNTER = """\
import os, pathlib
from wsgiref.simple_server import make_server

views = pathlib.Path(os.environ["DATA_DIR"], "views")


def page(request, start):
    if request["PATH_INFO"] == "/view":
        views.write_text("Seen")
    start("200 OK", [("Content-Type", "text/plain")])
    return [views.read_bytes() if views.exists() else b"New"]


make_server(os.environ["HOST"], int(os.environ["PORT"]), page).serve_forever()
"""
CASES = """\
version: 1
cases:
  - {name: get/view, steps: [{request: /view, compare: [text]}]}
  - {name: get/home, steps: [{request: /, compare: [text]}]}
"""


@pytest.fixture
def counter(tmp_path):
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases" / "own.yaml").write_text(CASES)
    (tmp_path / "app.py").write_text(COUNTER)
    site = "name: counter\nfiles: [app.py]\nstart: python3 app.py\nclock: real\n"
    (tmp_path / "site.yaml").write_text(site)
    return external_site(str(tmp_path / "site.yaml"))


@pytest.mark.anyio
async def test_what_one_cases_get_wrote_does_not_reach_the_next(counter, tmp_path):
    subject, copy = counter.subject(), tmp_path / "copy"
    copy.mkdir()
    subject.package(copy)
    outcome = await verify(subject, subject.cases, copy, tmp_path, Settings(workers=1))
    recordings = Recordings(subject.name, subject.version, outcome.browser)
    viewed, home = (str(recordings.load(case).values).lower() for case in subject.cases)
    assert ("seen" in viewed, "new" in home) == (True, True)
    assert [verdict.failure for verdict in outcome.verdicts] == [None, None]


def test_by_the_real_clock_yesterdays_recordings_are_not_used(counter, monkeypatch):
    class Yesterday(datetime):
        @classmethod
        def now(cls, tz):
            return datetime.fromtimestamp(datetime.now(tz).timestamp() - 86400, tz)

    today = counter.subject().version
    monkeypatch.setattr(module, "datetime", Yesterday)
    assert counter.subject().version != today
