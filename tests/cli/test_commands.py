import json
import shlex
import signal
import subprocess
import sys
import time
import urllib.request
from importlib import metadata
from pathlib import Path

import psutil
import pytest

from webtown import load_trajectory

EXAMPLES = Path(__file__).parents[2] / "examples"


def results_in(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("run flihgts --agent noop", "Unknown site 'flihgts'. Did you mean 'flights'?"),
        ("tasks flights/roundtrip", "Did you mean 'flights/round-trip'?"),
        ("explain flights/round-trip/x", "Unknown task 'flights/round-trip/x'. Did you mean"),
        ("run flights --agent orcale", "Unknown agent 'orcale'. Did you mean 'oracle'?"),
        ("run bad.json --agent noop", "bad.json, line 1, column 2: not valid JSON"),
        ("run missing.json --agent noop", "Cannot read the task file missing.json"),
        ("run flights/one-way/0 --agent noop --out .", "is not empty"),
        ("run flights --agent nowhere:Agent", "Cannot import the agent's module 'nowhere'"),
        ("run flights --agent json:Agent", "a class with a method `act`"),
        ("run flights --agent noop --set api_key=abc", "looks like a secret"),
        ("run flights --agent noop --baseline gone", "gone is not a run's folder"),
        ("run flights --config bad.json", "bad.json is not valid TOML"),
        ("run flights --agent noop --observe tre", "Did you mean 'tree'?"),
        ("run flights --agent oracle --observe screenshot", "reads the tree"),
        ("audit flihgts", "Did you mean 'flights'?"),
        ("audit flights --probe mutant", "'mutants'"),
        ("resume .", "has no run.json"),
        ("compare .", "Name two folders"),
        ("serve hotels", "Unknown site 'hotels'"),
        ("verify flights nowhere", "nowhere is not a folder"),
        ("verify flights .", "would be inside the candidate"),
        ("rebuild flights --agent codx", "Did you mean 'codex'?"),
        ("rebuild flights", "--agent-command"),
        ("rebuild flights --agent-command true --allow-host https://a.example", "no scheme"),
        ("rebuild flights --agent oracle --sandbox non", "Did you mean 'none'?"),
    ],
)
def test_a_wrong_call_gets_one_line_and_leaves_nothing(webtown, tmp_path, arguments, complaint):
    (tmp_path / "bad.json").write_text("{task")
    done = webtown(*arguments.split())
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert complaint in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["bad.json"]


def test_it_tells_its_version(webtown):
    assert webtown("--version").stdout == f"webtown {metadata.version('webtown')}\n"


def test_with_no_browser_it_says_what_to_run(webtown, tmp_path):
    bare = {"PATH": "", "WEBTOWN_CHROMIUM": "", "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path)}
    done = webtown("run", "flights/one-way/0", "--agent", "noop", **bare)
    assert done.returncode == 1
    assert "-m playwright install --only-shell chromium" in done.stderr


def test_a_sandbox_that_apparmor_blocks_stops_the_run_and_names_the_remedy(webtown, tmp_path):
    (tmp_path / "bwrap").write_text(
        "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2; exit 1"
    )
    (tmp_path / "bwrap").chmod(0o755)
    done = webtown("rebuild", "flights", "--agent", "oracle", PATH=str(tmp_path))
    assert done.returncode == 1
    assert "AppArmor" in done.stderr
    assert "--sandbox none" in done.stderr


def test_listings_are_json_arrays_with_the_promised_keys(webtown):
    site, *_ = json.loads(webtown("sites", "--json").stdout)
    (task,) = json.loads(webtown("tasks", "flights/morning-nonstop/0", "--json").stdout)
    assert list(site) == ["name", "title", "origin", "tasks", "cases", "walks"]
    assert list(task) == ["id", "site", "family", "task", "difficulty", "split"]
    assert "under $500" in webtown("explain", task["id"]).stdout


def test_a_locale_without_utf_8_is_no_obstacle(webtown):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert r"Miami to S\xe3o Paulo" in webtown("tasks", EXAMPLES / "tasks.csv", **plain).stdout
    done = webtown("run", EXAMPLES / "tasks.csv", "--agent", "noop", "--out", "run", **plain)
    assert done.returncode == 0, done.stderr


def test_importing_webtown_loads_nothing_else():
    code = "import sys, webtown; print(*(name for name in sys.modules if 'webtown.' in name))"
    code += "; assert 'gymnasium' not in sys.modules"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert loaded == ["webtown.registration"]


def test_episodes_repeat_exactly_in_another_time_zone_and_year(webtown, needs, tmp_path, sweep):
    needs("faketime")
    tasks = ["*/*/0"] if sweep else ["market/add-to-cart/0", "travel/count-hotels/0"]
    brief = json.loads((EXAMPLES / "round-trip.json").read_text()) | {"max_steps": 12}
    (tmp_path / "brief.json").write_text(json.dumps(brief))
    elsewhere = {
        "TZ": "Pacific/Chatham",
        "PYTHONHASHSEED": "5",
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }
    for agent, selectors in (
        ("oracle", [*tasks, EXAMPLES / "round-trip.json"]),
        ("random", ["brief.json"]),
    ):
        call = ["run", *selectors, "--agent", agent, "--out"]
        assert webtown(*call, f"here/{agent}", "--workers", 1).returncode == 0
        moved = webtown(
            *call, f"there/{agent}", prefix=["faketime", "-m", "-f", "+1500d"], **elsewhere
        )
        assert moved.returncode == 0, moved.stderr

    def recorded(top):
        files = [*top.glob("*/attempts/*/*"), *top.glob("*/screenshots/*")]
        scores = {r["task_id"]: r["score"] for agent in top.iterdir() for r in results_in(agent)}
        return {str(path.relative_to(top)): path.read_bytes() for path in files} | scores

    here, there = recorded(tmp_path / "here"), recorded(tmp_path / "there")
    started = [
        json.loads((tmp_path / top / "oracle/run.json").read_text())["started"]
        for top in ("here", "there")
    ]
    assert int(started[1][:4]) >= int(started[0][:4]) + 4
    assert len(here) > 50
    assert here["round-trip/0"] == 1
    assert [name for name in here | there if here.get(name) != there.get(name)] == []


# `timeout` sends SIGTERM to the command, and again to its group.
@pytest.mark.parametrize("signals", [[signal.SIGINT], [signal.SIGTERM] * 2], ids=["INT", "TERM"])
def test_an_interrupted_run_keeps_its_results_and_leaves_no_browser(tmp_path, signals):
    command = [
        sys.executable,
        "-m",
        "webtown",
        "run",
        "flights/cancel-booking",
        "--agent",
        "oracle",
    ]
    with subprocess.Popen(
        [*command, "--repeats", "50", "--out", tmp_path], stderr=subprocess.PIPE
    ) as run:
        while (
            not (tmp_path / "results.jsonl").exists()
            or not (tmp_path / "results.jsonl").read_text()
        ):
            assert run.poll() is None
            time.sleep(0.05)
        browsers = psutil.Process(run.pid).children()
        for each in signals:
            run.send_signal(each)
            time.sleep(0.02)
        printed = run.communicate()[1].decode()

    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (run.returncode, "Traceback" in printed) == (1, False), printed
    assert (summary["partial"], summary["attempts"]) == (True, len(results_in(tmp_path)))
    assert (tmp_path / "report.html").exists()
    assert browsers
    assert not any(process.is_running() for process in browsers)


def test_serve_shows_the_site_at_its_own_host_name():
    command = [sys.executable, "-m", "webtown", "serve", "flights", "market", "--port", "0"]
    command = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *command]  # as in a background job
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            host = server.stdout.readline().split("/")[2]
            request = urllib.request.Request(
                f"http://127.0.0.1:{host.split(':')[1]}/", headers={"Host": host}
            )
            page = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).read()
        finally:
            server.terminate()
    assert host.startswith("flights.localhost:")
    assert b"Farelark" in page
    assert server.returncode == 0


def test_a_scripted_agent_earns_more_than_nothing_and_less_than_the_oracle(webtown, tmp_path):
    command = shlex.join(["python3", str(EXAMPLES / "scripted_rebuilder.py")])
    done = webtown("rebuild", "flights", "--agent-command", command, "--limit", 24, "--out", "run")
    (result,) = results_in(tmp_path / "run")
    attempt = tmp_path / "run" / result["folder"]

    assert (done.returncode, result["status"]) == (0, "finished"), done.stdout
    assert 0 < result["score"] < 1
    assert "cases stop at: no " in done.stdout
    assert result["calls"] == len((attempt / "commands.jsonl").read_text().splitlines())
    assert 0 < 60 * result["minutes"] < result["seconds"]
    summary = json.loads((tmp_path / "run" / "summary.json").read_text())
    assert all(summary[key]["total"] == result[key] for key in ("calls", "minutes"))
    assert f"used {result['calls']} calls and {result['minutes']:.1f} minutes" in done.stdout
    assert f"{result['calls']} calls" in (attempt / "report.html").read_text()
    assert float((attempt / "reward.txt").read_text()) == pytest.approx(result["score"])
    assert (attempt / "candidate" / "compile.sh").exists()
    assert "example.com`, password" in (attempt / "brief.md").read_text()


def test_verify_stamps_a_run_that_had_no_sandbox(webtown, tmp_path):
    (tmp_path / "copy" / "inner").mkdir(parents=True)
    (tmp_path / "copy" / "inner" / "compile.sh").touch()
    done = webtown(
        "verify", "flights", "copy", "--limit", 1, "--sandbox", "none", "--out", "result"
    )
    summary = json.loads((tmp_path / "result" / "summary.json").read_text())
    assert done.returncode == 0
    assert (summary["sandbox"], summary["partial"], summary["reward"]) == ("none", True, 0)
    assert "one folder down" in done.stdout


@pytest.mark.parametrize("part", ["tree", "screenshot"])
def test_an_observation_holds_only_what_is_asked_for(webtown, tmp_path, part):
    options = ["--agent", "tests.runs.agents:Witness", "--observe", part, "--out", "run"]
    done = webtown(
        "run", "flights/one-way/0", *options, "--realtime", PYTHONPATH=str(EXAMPLES.parent)
    )
    assert done.returncode == 0, done.stderr
    *_, (_, finish) = load_trajectory(tmp_path / "run" / results_in(tmp_path / "run")[0]["folder"])
    assert finish.answer == part
    assert json.loads((tmp_path / "run/run.json").read_text())["realtime"] is True


def test_a_list_of_tasks_needs_no_cache_and_differs_by_variant(webtown, tmp_path):
    def listed(*options):
        return webtown("tasks", "flights/one-way/0", *options, WEBTOWN_CACHE=str(tmp_path)).stdout

    first = listed()
    assert "flights/one-way/0" in first
    assert not [*tmp_path.glob("tasks*")]
    assert "flights/one-way/0@v1" in listed("--variant", "1")
