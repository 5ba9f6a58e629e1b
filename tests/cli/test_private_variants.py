"""A secret phrase reaches no result, no agent and no sandbox."""

import json

from webtown.base.variant import Variant

PHRASE = "seven green herons"
PRIVATE = Variant.named(PHRASE)


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def has_no_secret(content):
    return PHRASE.encode() not in content and PRIVATE.key.encode() not in content


def test_a_run_keeps_the_fingerprint_alone_and_needs_the_phrase_to_go_on(webtown, tmp_path):
    task = "market/add-to-cart/0"
    done = webtown("run", task, "--agent=oracle", "--variant", PHRASE, "--out=a", "--fail-under=1")
    assert done.returncode == 0, done.stderr
    assert json.loads((tmp_path / "a/run.json").read_text())["variant"] == PRIVATE.seed
    assert has_no_secret(everything_in(tmp_path) + (done.stdout + done.stderr).encode())
    assert "Set WEBTOWN_VARIANT" in webtown("resume", "a").stderr
    assert webtown("resume", "a", WEBTOWN_VARIANT=PHRASE).returncode == 0


def test_a_program_with_no_sandbox_does_not_inherit_the_phrase(webtown, tmp_path):
    command = "--agent-command=env > inherited; echo '{}'"
    webtown("run", "market/add-to-cart/0", command, "--sandbox=none", WEBTOWN_VARIANT=PHRASE)
    assert b"WEBTOWN_START_URL" in (inherited := (tmp_path / "inherited").read_bytes())
    assert has_no_secret(inherited)


def test_nothing_in_the_sandbox_of_a_builder_or_a_candidate_tells_of_it(webtown, tmp_path):
    """Each leaves what it can see of its processes and files in a place that the run keeps."""
    look = "cat /proc/*/environ /proc/*/cmdline; grep -rsh '' /tmp /data . --exclude=seen"
    build = f"printf '%s\\n' '#!/bin/sh' \"{look}\" > compile.sh; chmod +x compile.sh"
    command = f"--agent-command={build}; ({look}) > seen; true"
    done = webtown("rebuild", "market", command, "--limit=1", "--out=a", WEBTOWN_VARIANT=PHRASE)
    assert done.returncode == 0, done.stderr
    (attempt,) = (tmp_path / "a/attempts").iterdir()
    seen = [(attempt / name).read_bytes() for name in ("candidate/seen", "build.log")]
    assert all(b"PATH=" in each and str(PRIVATE.seed).encode() not in each for each in seen)
    assert json.loads((attempt / "summary.json").read_text())["variant"] == PRIVATE.seed
    assert has_no_secret(everything_in(tmp_path))


def test_the_oracles_candidate_does_not_leave_its_key_in_the_run(webtown, tmp_path):
    call = ["rebuild", "market", "--agent=oracle", "--limit=1", "--out=a", "--fail-under=1"]
    done = webtown(*call, WEBTOWN_VARIANT=PHRASE)
    assert done.returncode == 0, done.stderr
    assert has_no_secret(everything_in(tmp_path))
