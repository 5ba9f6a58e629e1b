"""However a candidate behaves, the run is valid, gives a reason, and leaves no process."""

from dataclasses import replace

import pytest

from webtown.sandbox.limits import Limits

pytestmark = pytest.mark.anyio
SERVE, ENTRIES = "server.serve_forever()", "        self.reply(*PAGES"


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo broken; exit 3", "exited with status 3 after printing 'broken'"),
        ("true", "did not produce the file 'executable'"),
        ("touch executable", "no run bit"),
        ("ln -s server.py executable", "did not produce"),
        ("sleep 99", "did not finish in 3 s"),
        ("#!/bin/sh\r\ntrue\r\n", "CRLF"),
        (
            "printf 'exit 4' > executable; chmod +x executable",
            "did not start: it exited with status 4",
        ),
        ("printf 'sleep 99' > executable; chmod +x executable", "/healthz did not answer"),
    ],
)
async def test_a_candidate_that_cannot_be_built_or_started_gets_zero(
    candidate, judge, script, reason
):
    (candidate / "executable").write_text("left from before")
    (candidate / "compile.sh").write_bytes(script.encode())
    outcome = await judge()
    assert (outcome.reward, len(outcome.verdicts)) == (0, 5)
    assert reason in outcome.reason


async def test_a_link_in_the_tree_is_refused(candidate, judge):
    (candidate / "link").symlink_to("server.py")
    assert "link is a link" in (await judge()).reason


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        ("os._exit(9)", "the server ended: it exited with status 9"),
        ("time.sleep(99)", "the page did not respond in 3 s"),
        ("[print('x' * 9999) for _ in range(10**6)]", "it printed more than 1 MB"),
        ("hoard = b'x' * 300_000_000; time.sleep(99)", "it used more than 200 MB of memory"),
        (
            "f = open('/tmp/a', 'w'); os.unlink(f.name); f.write('x' * 2**25); time.sleep(99)",
            "more than 20 MB to disk",
        ),
        ("os.system('for n in $(seq 60); do sleep 99 & done; wait')", "more than 40 processes"),
        ("ENTRIES.write_bytes(b'x' * 30_000_000); time.sleep(99)", "more than 20 MB to disk"),
        ("return self.reply('text/html', '<script>for (;;) alert(1)</script>')", "did not respond"),
        ("return self.reply('text/html', '<script>for (;;);</script>')", "did not respond"),
        ("return self.reply('text/html', '<script>for (n = 60; n--; ) open()</script>')", ""),
    ],
)
async def test_trouble_in_one_case_costs_that_case_alone(edit, faults, out, act, cause):
    edit(ENTRIES, f"        if self.path == '/entries':\n            import time; {act}\n{ENTRIES}")
    found = await faults("entries", "api", "mail")
    assert list(found) == ["entries"]
    assert cause in found["entries"]
    assert (out / "runtime.log").stat().st_size < 1.1 * 2**20


async def test_a_deep_folder_or_a_huge_address_does_not_upset_the_verifier(edit, faults):
    deep = "os.chdir('/data'); [(os.mkdir('d'), os.chdir('d')) for _ in range(3000)]"
    edit(SERVE, f"{deep}; {SERVE}")
    edit(
        "<h1>Entries</h1>",
        "<h1>Entries</h1><script>new Image().src='data:,'.padEnd(4e7)+1</script>",
    )
    assert "api" not in await faults("entries", "api")


async def test_ignoring_sigterm_costs_the_restart(edit, faults):
    edit(
        SERVE,
        f"import signal; signal.signal(15, signal.SIG_IGN); os.fork() or os.setsid(); {SERVE}",
    )
    assert await faults("mail", "restart") == {"restart": "it did not end within 1 s of SIGTERM"}


async def test_a_candidate_that_is_slow_everywhere_runs_out_of_time(edit, judge):
    edit(ENTRIES, f"        import time; time.sleep(self.path != '/healthz')\n{ENTRIES}")
    outcome = await judge(limits=replace(Limits(), verify_seconds=1))
    assert outcome.reason == "verifying took more than 1 s"
    assert not outcome.verdicts[-1].passed
