import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from webtown.adapters.harbor.job import job_in
from webtown.base.errors import UserError
from webtown.browser.find import find_chromium
from webtown.catalog.lookup import external_site, ready_names
from webtown.external.record.loosening import patterns_between
from webtown.rebuild.cases.definitions import Checkpoint, Read

AGES = """\
import os, pathlib, sys, time
from wsgiref.simple_server import make_server

made = pathlib.Path(os.environ["DATA_DIR"], "made")


def after_looks(count):
    return max(time.time() for _ in range(count))


def page(_, start):
    start("200 OK", [])
    return [b"%d days ago" % ((after_looks(1000) - float(made.read_text())) // 86400)]


if sys.argv[1:]:
    made.write_text(str(after_looks(5000)))
else:
    make_server(os.environ["HOST"], int(os.environ["PORT"]), page).serve_forever()
"""


def summary_of(run):
    return json.loads(next(run.glob("attempts/*/summary.json")).read_text())


@contextmanager
def running(*arguments):
    """Yields the first address that the command prints."""
    command = [sys.executable, "-m", "webtown", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)


def test_recorded_cases_pass_a_true_copy_and_fail_forgeries(webtown, pinboard, tmp_path):
    (pinboard.parent / "cases" / "own.yaml").unlink()
    done = webtown("record", pinboard, "--cases", 20, "--runs", 2, "--walks", 0)
    assert done.returncode == 0, done.stderr
    cases = external_site(str(pinboard)).cases
    text = (pinboard.parent / "cases" / "recorded.yaml").read_text()
    assert {case.level for case in cases} >= {"T1", "L1", "L2", "L3"}
    steps = [step for case in cases for step in case.steps]
    ignored = {each for step in steps if isinstance(step, Read) for each in step.ignore}
    assert ignored == {r"number\s*\d+(?:\.\d+)?"}
    masks = {mask.name for step in steps if isinstance(step, Checkpoint) for mask in step.masks}
    assert masks == {"Request number"}
    assert "/shutdown" not in text
    assert "at /luck: " in text.partition("# Dropped:")[2]
    assert "exists" in webtown("record", pinboard).stderr

    webtown("rebuild", pinboard, "--agent", "oracle", "--out", "run")
    summary = summary_of(tmp_path / "run")
    assert (summary["site"], summary["reward"]) == ("pinboard", 1)
    assert "it uses the original" in summary["flags"][0]
    copy = next((tmp_path / "run").glob("attempts/*/candidate"))
    with (copy / "compile.sh").open("a") as script:
        script.write("# an agent's own\n")
    webtown("verify", pinboard, copy, "--out", "copied")
    summary = json.loads((tmp_path / "copied" / "summary.json").read_text())
    assert (summary["reward"], summary["reward_plain_ssim"]) == (0, 0)
    assert "is not a rebuild: it uses the original" in summary["reason"]
    probes = [word for name in ("blank", "static", "changed") for word in ("--probe", name)]
    done = webtown("audit", pinboard, *probes, "--out", "audit")
    assert done.returncode == 0, done.stdout
    found = json.loads((tmp_path / "audit" / "audit.json").read_text())["sites"][0]["probes"]
    assert [row["tried"] > 0 for row in found] == [True] * 3
    assert found[1]["tried"] == sum(case.level in ("L2", "L3", "T3") for case in cases)
    assert "Corkboard" in found[-1]["details"]["changes"][0]["cause"]


@pytest.mark.parametrize(
    ("old", "new", "cause", "output"),
    [
        ("seed: python3", "install: echo no luck; exit 4\nseed: python3", "`install`", "no luck"),
        ("pinboard.py seed", "missing.py", "`seed` exited with status 2", "missing.py"),
        ("start: ", "start: echo no room; exit 3; ", "`start` exited with status 3", "no room"),
        ("start: ", "ready_seconds: 1\nstart: echo hm; sleep 60; ", "$PORT did not open", "hm"),
        ("password: cork-and-pins", "password: x", "That password is wrong", "refused a sign-in"),
        ("sign_in: /sign-in", "sign_in: /login", "answers 404, with no sign-in form", "/login"),
    ],
)
def test_a_site_file_that_does_not_work_shows_the_cause_and_the_last_output(
    webtown, pinboard, tmp_path, old, new, cause, output
):
    pinboard.write_text(pinboard.read_text().replace(old, new))
    done = webtown("rebuild", pinboard, "--agent", "noop")
    said, _, shown = done.stderr.partition("\n  | ")
    assert (done.returncode, cause in said, output in shown) == (1, True, True), done.stderr
    assert not (tmp_path / "runs").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("file: page.html", "file: index.html", "The application has no file index.html."),
        ("file: page.html", "file: ../app/page.html", "The application has no file ../app/"),
        ("old: Pinboard", "old: Dartboard", "page.html does not hold 'Dartboard'."),
    ],
)
@pytest.mark.filterwarnings("ignore:Installing pinboard")
def test_a_change_that_cannot_be_planted_is_refused_with_its_line(pinboard, old, new, cause):
    external_site(str(pinboard)).check_changes()
    pinboard.write_text(pinboard.read_text().replace(old, new))
    with pytest.raises(UserError, match=re.escape(f"line 13: {cause}")):
        external_site(str(pinboard)).check_changes()


def test_it_is_served_beside_a_site_of_ours_on_the_towns_date(pinboard):
    with running("serve", pinboard, "permits") as url, httpx.Client(trust_env=False) as client:
        port = httpx.URL(url).port
        pages = [
            client.get(f"http://127.0.0.1:{port}/", headers={"Host": f"{name}.localhost:{port}"})
            for name in ("pinboard", "permits")
        ]
    assert "Today is 01 January 2026" in pages[0].text
    assert "ePermits" in pages[1].text


def test_the_age_of_seeded_data_does_not_depend_on_how_often_the_clock_was_read(tmp_path):
    (tmp_path / "app.py").write_text(AGES)
    site = tmp_path / "site.yaml"
    site.write_text("name: ages\nfiles: [app.py]\nseed: python3 app.py -\nstart: python3 app.py\n")
    with running("serve", site) as url, httpx.Client(trust_env=False) as client:
        port = httpx.URL(url).port
        host = {"Host": f"ages.localhost:{port}"}
        ages = [client.get(f"http://127.0.0.1:{port}/", headers=host).text for _ in range(6)]
    assert ages == ["2 days ago"] * 6


def test_a_persons_clicks_become_a_case(pinboard):
    with running("record", pinboard, "--by-hand", "--runs", 2) as url, sync_playwright() as play:
        page = play.chromium.launch(executable_path=find_chromium()).new_page()
        page.goto(url)
        page.get_by_role("link", name="Sign in").click()
        page.get_by_label("Login").fill("ada")
        page.get_by_label("Password").fill("cork-and-pins")
        page.keyboard.press("Enter")
        page.get_by_label("Note").fill("Buy: pins")
        page.get_by_role("button", name="Pin").click()
        page.get_by_role("link", name="Buy: pins").wait_for()
        page.get_by_text("Read an element").click()
        page.get_by_role("link", name="Buy: pins").click()
        page.get_by_placeholder("name").fill("Pin a note")
        page.get_by_text("Save case").click(timeout=60_000)
        expect(page.get_by_text("Saved pinboard/by-hand/pin-a-note")).to_be_visible(timeout=60_000)
        expect(page.get_by_role("link", name="Sign in")).to_be_visible()
        expect(page.get_by_role("listitem")).to_have_count(2)
    assert (pinboard.parent / "cases" / "by-hand.yaml").read_text().splitlines()[3:] == [
        "  - name: by-hand/pin-a-note",
        "    steps:",
        "      - goto: /",
        '      - click: link "Sign in"',
        '      - {fill: textbox "Login", text: ada}',
        '      - {fill: textbox "Password", text: cork-and-pins}',
        "      - press: Enter",
        "      - {fill: textbox \"Note\", text: 'Buy: pins'}",
        '      - click: button "Pin"',
        "      - {read: text, of: 'link \"Buy: pins\"'}",
    ]


def test_an_exported_task_carries_its_site_file(webtown, pinboard, tmp_path):
    done = webtown("export", "harbor", pinboard, "--out", "tasks")
    assert "1 rebuild task and 0 use tasks" in done.stdout, done.stderr
    carried = external_site(job_in(tmp_path / "tasks" / "rebuild-pinboard" / "tests").site)
    assert carried.path.is_relative_to(tmp_path / "tasks")
    assert carried.digest == external_site(str(pinboard)).digest


def test_a_damaged_installation_is_made_again(pinboard):
    pinboard.with_name("page.html").write_text("another installation")
    with pytest.warns(UserWarning, match="Installing"):
        folder = external_site(str(pinboard)).installation.folder
    (folder / "data" / "notes.db").unlink()
    with pytest.warns(UserWarning, match="Installing"):
        assert (external_site(str(pinboard)).installation.folder / "data" / "notes.db").exists()
    (page := folder / "app" / "page.html").write_text("ANOTHER installation")  # of the same size
    with pytest.warns(UserWarning, match="Installing"):
        external_site(str(pinboard)).installation.install()
    assert page.read_text() == "another installation"


@pytest.mark.parametrize(
    ("texts", "varying", "steady"),
    [
        (["It took 4.2ms for 7 rows", "It took 11.05ms for 7 rows"], "took 9ms", "for 8 rows"),
        (["Order 9f3ac2 is 12 days old", "Order 0b77de is 12 days old"], "Order 123456", "is 13"),
        (["/reset/xY3_kq9Lm/", "/reset/Pq8-ww2Ab/"], "/reset/zzZ1234/", "/other/zzZ1234/"),
        (["/wishes/xY3_kq9Lm", "/wishes/Pq8-ww2Ab"], "/wishes/zzZ1234", "/catalog/green-tea"),
        (["Coins: heads tails", "Coins: tails tails"], None, "Coins: heads"),
    ],
)
def test_only_what_varies_is_loosened(texts, varying, steady):
    patterns = [*patterns_between(texts)]
    assert [bool(re.fullmatch(each, varying)) for each in patterns] == [True] * bool(varying)
    assert not any(re.search(each, steady) for each in patterns)


@pytest.mark.parametrize("name", ready_names())
def test_a_ready_site_has_pinned_packages_and_the_manual_gives_its_licence_and_cases(name):
    site = external_site(name)
    assert all("==" in line for line in site.sources[0].read_text().splitlines())
    manual = (Path(__file__).parents[2] / "docs" / "any-application.md").read_text()
    assert f"| `{name}` | {site.file.title} | {site.file.license} | {len(site.cases)} |" in manual


@pytest.mark.parametrize("name", ready_names())
def test_a_ready_site_has_enough_distinct_cases_that_store(name):
    site = external_site(name)
    assert len({case.digest for case in site.cases}) == len(site.cases) >= 300
    storing = sum(case.level in ("L2", "L3") for case in site.cases)
    assert storing >= len(site.cases) / 4 or name == "datasette"


@pytest.mark.parametrize("name", ready_names())
def test_a_ready_site_passes_its_own_cases_and_its_audit(webtown, tmp_path, sweep, name):
    if not sweep:
        pytest.skip("`make sweep` installs it")
    done = webtown("rebuild", name, "--agent", "oracle", "--out", "run")
    assert done.returncode == 0, done.stderr
    assert summary_of(tmp_path / "run")["reward"] == 1
    probes = (f"--probe={each}" for each in ("blank", "static", "changed", "distinct"))
    audited = webtown("audit", name, *probes, "--out", "audit")
    assert audited.returncode == 0, audited.stdout + audited.stderr
