import json
import os
import subprocess
import sys

import pytest


def test_a_new_site_is_found_once_installed_and_passes_its_own_tests(webtown, tmp_path, sweep):
    assert webtown("new", "pet-shop").returncode == 0
    folder, target = tmp_path / "pet-shop", tmp_path / "installed"
    install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", *install, folder], check=True)
    there = {"PYTHONPATH": str(target)}

    listed = {row["name"]: row for row in json.loads(webtown("sites", "--json", **there).stdout)}
    assert (listed["pet-shop"]["origin"], listed["pet-shop"]["tasks"]) == ("plugin", 10)
    tests = [sys.executable, "-m", "pytest", "-q", "-o", f"pythonpath={target}"]
    tests += [] if sweep else ["-k", "not audit"]  # the slowest by far
    done = subprocess.run(tests, cwd=folder, env=os.environ | there, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    if sweep:
        assert webtown("audit", "pet-shop", **there).returncode == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Pet Shop", "cannot be a site's name"), ("market", "is taken"), ("kept", "no empty folder")],
)
def test_a_bad_name_or_a_full_folder_is_refused_and_nothing_is_lost(webtown, tmp_path, name, cause):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / "README.md").write_text("mine")
    done = webtown("new", name)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


def test_a_site_that_imports_a_private_module_is_told_the_public_ones(webtown, tmp_path):
    (tmp_path / "older.py").write_text("from webtown.kit.dice import Dice\n")
    (record := tmp_path / "older-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: older\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[webtown.sites]\nolder = older:site\n")
    done = webtown("tasks", "older", PYTHONPATH=str(tmp_path))
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "webtown.kit.dice" in done.stderr
    assert "webtown.kit, webtown.tasks and webtown.cases" in done.stderr
