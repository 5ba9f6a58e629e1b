"""What the engine and the sites do changes only with their versions.

Each site's own test is in tests/sites/test_every_site.py, which has drawn its tasks already.
"""

import shutil
from dataclasses import replace

import pytest

from tests.promises.golden import records
from tests.promises.golden.engine import engine_record
from tests.promises.golden.pantry.site import application
from tests.promises.golden.records import Record
from tests.promises.golden.sites import crawled_as_a_guest, site_record
from webtown.catalog.registry import TOWN, site_named

pytestmark = pytest.mark.anyio


async def test_the_engine_does_what_its_version_stands_for():
    if reason := records.objection(records.ENGINE, await engine_record()):
        pytest.fail(reason, pytrace=False)


async def test_the_town_does_what_its_version_stands_for():
    if reason := records.objection(TOWN, await site_record(site_named(TOWN))):
        pytest.fail(reason, pytrace=False)


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        ("templates/home.html", "<main>", "<main>\n{# Why. #}\n<!-- And how. -->", ""),
        ("static/pantry.js", "1500);", "1500); // Soon.\n/* And\nlater: */", ""),
        ("static/pantry.js", "1500", "1600", "file /static/pantry.js"),
        ("templates/home.html", "nothing", "little", "page GET /, page POST /jars/{number:int}"),
        ("schema.sql", "size TEXT,", "size TEXT, note TEXT,", "page POST /orders"),
    ],
)
async def test_a_crawl_notices_a_change_but_no_comment(tmp_path, file, old, new, changed):
    folder = shutil.copytree(application.folder, tmp_path / "pantry")
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))
    before = Record.of(1, await crawled_as_a_guest(application))
    after = Record.of(1, await crawled_as_a_guest(replace(application, folder=folder)))
    found = before.changed_parts(after)
    assert found.startswith(changed) if changed else found == ""


def test_only_a_version_that_is_not_released_can_get_other_outputs(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "FOLDER", tmp_path)
    old, new = (Record.of(1, {"page GET /": text, "brief": "Same"}) for text in ("Old", "New"))
    assert "has no record" in records.objection("shop", old)
    records.renew("shop", new)
    assert "1: page GET /. That version is not released" in records.objection("shop", old)
    records.renew("shop", replace(old, released=True))
    records.renew("shop", old)  # which leaves it released
    assert records.objection("shop", old) is None
    with pytest.raises(ValueError, match=r"released: raise it .* tests\.promises\.golden shop"):
        records.renew("shop", new)
    records.renew("shop", raised := replace(new, version=2))
    assert records.load("shop") == raised
    with pytest.raises(ValueError, match="never goes down"):
        records.renew("shop", new)
