"""Runs store declared versions. Caches, and sites that declare none, go by their files."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import webtown
from webtown.base.versions import ENGINE_VERSION
from webtown.catalog.lookup import external_site, version_of, versions_of
from webtown.catalog.registry import site_named

# Adds a comment to each file in turn, and prints what that has changed.
COMMENTING_EACH = """
import json, sys
from dataclasses import replace
from pathlib import Path
from webtown.catalog.lookup import version_of
from webtown.catalog.registry import site_named
from webtown.rebuild.cases.recordings import Recordings, engine_digest

def keys():
    engine_digest.cache_clear()
    bank = site_named("bank")
    afresh = replace(bank.application)
    bank = replace(bank, application=afresh, case_families=bank.case_families[:1])
    return {
        "declared": version_of(bank),
        "undeclared": version_of(replace(bank, version=None)),
        "recordings": Recordings("bank", bank.subject().version).folder,
    }

before = keys()
for name in sys.argv[1:]:
    with Path("webtown", name).open("a") as file:
        file.write("# A comment.")
    after = keys()
    print(json.dumps([key for key in after if after[key] != before[key]]))
    before = after
"""


def test_a_comment_changes_no_declared_version_but_every_hash_that_covers_it(tmp_path):
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(webtown.__file__).parent, tmp_path / "webtown", ignore=skipped)
    expected = {
        "sites/bank/app/rules.py": ["undeclared", "recordings"],
        "sites/bank/tasks/paying.py": ["undeclared"],
        "kit/domains/money.py": ["undeclared", "recordings"],
        "authoring/errands.py": ["undeclared"],
        "browser/scripts/tree.js": ["recordings"],
        "cli/main.py": [],
    }
    said = subprocess.check_output([sys.executable, "-c", COMMENTING_EACH, *expected], cwd=tmp_path)
    assert dict(zip(expected, map(json.loads, said.splitlines()), strict=True)) == expected


def test_a_run_across_sites_stores_the_version_of_each():
    stored = versions_of([site_named("town")])
    assert stored["engine"] == ENGINE_VERSION
    for name in ("town", "bank", "mail"):
        assert stored["sites"][name] == site_named(name).version > 0


def test_the_version_of_a_site_file_changes_with_its_files_and_cases(tmp_path):
    site = shutil.copytree(Path(__file__).with_name("stored") / "1" / "site", tmp_path / "site")
    versions = {version_of(external_site(str(site)))}
    for name, old, new in [("page.html", "Notes", "Pins"), ("cases/a.yaml", "list,", "set,")]:
        (site / name).write_text((site / name).read_text().replace(old, new))
        versions.add(version_of(external_site(str(site))))
    assert len(versions) == 3
