"""The set-up script, in a copy of the project whose installers are stand-ins that take notes."""

import os
import pty
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
STAND_INS = {
    ".venv/bin/python": """case $* in
        *try_browser*) test -e browser ;;
        *"playwright install "*) echo download >> notes; test -n "$CAN_DOWNLOAD" && touch browser ;;
    esac""",
    "bin/apt-get": "case $* in install*) echo apt >> notes; touch browser ;; esac",
    "bin/sudo": 'echo sudo >> notes; exec "$@"',
    "bin/id": "echo 1000",
    "bin/bwrap": "",
}


@pytest.mark.parametrize(
    ("variables", "answer", "notes", "status"),
    [
        ({"CAN_DOWNLOAD": "1"}, None, ["download"], 0),
        ({}, "y", ["download", "sudo", "apt"], 0),
        ({}, "", ["download"], 1),
        ({}, None, ["download"], 1),
        ({"WEBTOWN_CHROMIUM": "/broken"}, None, [], 1),
    ],
)
def test_it_tries_the_download_then_the_package_and_asks_before_sudo(
    tmp_path, variables, answer, notes, status
):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("requirements.lock", "pyproject.toml", "notes"):
        (tmp_path / name).touch()
    for name, script in STAND_INS.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{answer}\n".encode())

    done = subprocess.run(
        ["sh", tmp_path / "scripts" / "set_up.sh"],
        stdin=subprocess.DEVNULL if answer is None else terminal,
        env={"PATH": f"{tmp_path / 'bin'}:{os.defpath}", **variables},
        capture_output=True,
        text=True,
    )
    os.close(keyboard)
    os.close(terminal)

    assert (done.returncode, (tmp_path / "notes").read_text().split()) == (status, notes), (
        done.stderr
    )
    assert variables or "apt-get install -y -qq chromium-headless-shell" in done.stdout
