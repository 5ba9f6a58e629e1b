"""What goes wrong on a machine ends in recovery or a clear error, and leaves nothing behind."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from webtown.base.temporary import private_folder

ORACLE = "rebuild", "permits", "--agent", "oracle", "--limit", 3


@pytest.fixture
def scratch():
    """A short path for temporary files, in which nothing may be left, nor a process that had it."""
    with private_folder() as folder:
        yield folder
        deadline = time.monotonic() + 10
        while (left := processes_with(folder)) and time.monotonic() < deadline:
            time.sleep(0.1)
        assert (left, [*folder.iterdir()]) == ([], [])


def processes_with(folder):
    return [
        each.info["cmdline"][:1]
        for each in psutil.process_iter(["cmdline", "status"])
        if str(folder) in " ".join(each.info["cmdline"] or [])
    ]


def on_a_small_disk(folder, kilobytes, script):
    """`$W` is webtown."""
    walls = ["bwrap", "--dev-bind", "/", "/", "--size", str(kilobytes << 10), "--tmpfs", folder]
    variables = os.environ | {"W": f"{sys.executable} -m webtown", "D": str(folder)}
    return subprocess.run(
        [*walls, "sh", "-c", script], env=variables, capture_output=True, text=True
    )


def reward_in(run):
    return float(next(run.glob("attempts/*/reward.txt")).read_text())


def test_a_run_that_fills_the_disk_says_so_and_is_finished_elsewhere(webtown, tmp_path, scratch):
    (disk := tmp_path / "disk").mkdir()
    running = f"TMPDIR={scratch} $W run flights/one-way/0 --agent noop --repeats 10 --out $D/run"
    done = on_a_small_disk(disk, 250, f"{running}; echo $?; cp -r $D/run {tmp_path}")
    assert done.stdout == "1\n"
    assert "No space left on device" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
    results = tmp_path / "run" / "results.jsonl"
    kept = results.read_text().split("\n")[:-1]
    assert kept
    assert webtown("resume", "run").returncode == 0
    assert set(kept) < set(results.read_text().splitlines())


def test_a_full_disk_is_never_charged_to_a_candidate(tmp_path):
    for name in ("disk", "copy"):
        (tmp_path / name).mkdir()
    (tmp_path / "copy" / "compile.sh").write_text("head -c 200000000 /dev/zero > executable")
    verifying = f"TMPDIR=$D $W verify permits {tmp_path}/copy --limit 1 --out {tmp_path}/out"
    done = on_a_small_disk(tmp_path / "disk", 100_000, verifying)
    assert (done.returncode, "No space left" in done.stdout + done.stderr) == (1, True)
    assert not (tmp_path / "out" / "reward.txt").exists()


def test_two_commands_share_a_cache_and_a_damaged_entry_is_made_again(webtown, tmp_path, scratch):
    def rebuilt(name):
        done = webtown(*ORACLE, "--out", name, WEBTOWN_CACHE="cache", TMPDIR=str(scratch))
        assert done.returncode == 0, done.stderr
        return reward_in(tmp_path / name)

    with ThreadPoolExecutor() as pool:
        assert [*pool.map(rebuilt, "ab")] == [1, 1]
    entries = sorted((tmp_path / "cache").glob("recordings/*/*"))
    assert len(entries) == 4  # three recordings, and the steps of the one that is a walk's
    damage = [entries[0].read_bytes()[:30], b"[]", b'{"version": 1, "shots": 0}', b"{}"]
    for entry, content in zip(entries, damage, strict=True):
        entry.write_bytes(content)
    assert rebuilt("c") == 1


def test_what_a_killed_command_leaves_the_next_one_clears(webtown, tmp_path, scratch):
    command = [sys.executable, "-m", "webtown", *map(str, ORACLE), "--out", tmp_path / "run"]
    variables = os.environ | {"TMPDIR": str(scratch), "WEBTOWN_CACHE": str(tmp_path / "cache")}
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as run:
        next(line for line in run.stderr if line.startswith("Verifying"))
        run.kill()
    left = [*scratch.iterdir()]
    assert left
    for folder in left:
        os.utime(folder, (0, 0))  # as if a minute had passed
    assert webtown("resume", "run", TMPDIR=str(scratch), WEBTOWN_CACHE="cache").returncode == 0
    assert reward_in(tmp_path / "run") == 1


@pytest.mark.parametrize("command", ["serve permits", "host"])
def test_a_port_in_use_is_named(webtown, tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = webtown(*command.split(), "--port", port, WEBTOWN_KEYS=str(tmp_path / "keys"))
    assert (done.returncode, f"port {port}: Address already in use" in done.stderr) == (1, True)


def test_the_doctor_passes_this_machine_and_gives_a_fix_for_each_fault(webtown, tmp_path):
    own = {"WEBTOWN_KEYS": "keys.json", "OPENAI_API_KEY": "not-a-real-key"}
    done = webtown("doctor", **own)
    assert done.returncode == 0, done.stdout
    assert "Arimo" in done.stdout
    assert "not-a-real-key" not in done.stdout

    (tmp_path / "keys.json").write_text("{")
    broken = {"PATH": "", "WEBTOWN_CHROMIUM": "/bin/false", "WEBTOWN_CACHE": "keys.json/cache"}
    done = webtown("doctor", "--json", **own, **broken)
    failed = {
        row["name"]: row["fix"] for row in json.loads(done.stdout) if row["status"] == "failed"
    }
    assert (done.returncode, [*failed]) == (
        1,
        ["browser", "fonts", "sandbox", "cache", "host keys"],
    )
    assert all(failed.values())


WITHOUT_UNIX = """
import asyncio, os, signal, sys
import psutil, uvicorn  # these choose by sys.platform
sys.modules.update(dict.fromkeys(["fcntl", "resource", "pwd", "grp", "termios"]))
del signal.SIGHUP, signal.SIGKILL, os.O_NOFOLLOW, os.O_NONBLOCK, os.killpg, os.geteuid, os.fork
from webtown.cli.main import main
main()
"""


@pytest.mark.parametrize(
    "command", ["explain flights/one-way/0", "export tasks permits", "compare {0} {0}"]
)
def test_what_needs_no_browser_imports_nothing_of_unix(tmp_path, command):
    stored = Path(__file__).parents[1] / "promises" / "stored" / "1" / "use"
    words = [word.format(stored) for word in command.split()]
    subprocess.run([sys.executable, "-c", WITHOUT_UNIX, *words], cwd=tmp_path, check=True)
