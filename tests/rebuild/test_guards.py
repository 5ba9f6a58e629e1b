"""What a candidate must not reach. Each probe aims at a file or a server that the test sets up."""

import asyncio
import json
import os

import pytest

import webtown
from webtown.base.cache import cache_folder
from webtown.sandbox.sandbox import Sandbox

pytestmark = pytest.mark.anyio
SERVE = "server.serve_forever()"
PROBE = """
import json, os, socket

def works(attempt):
    try:
        eval(attempt)
    except OSError:
        return False
    return True

found = {{name: works(code) for name, code in {0!r}.items()}}
print("probe", json.dumps(found), flush=True)
"""


@pytest.fixture
async def reference_port():
    """Stands for the reference: a server on the host's loopback, which notes every contact."""
    contacts = []
    async with await asyncio.start_server(
        lambda _, w: contacts.append(w.close()), "127.0.0.1"
    ) as server:
        yield server.sockets[0].getsockname()[1], contacts


@pytest.mark.parametrize("sandbox", ["bubblewrap", "none"])
async def test_the_build_and_the_server_reach_nothing_of_the_host(
    candidate, edit, faults, out, reference_port, monkeypatch, sandbox
):
    """With no sandbox the same probes succeed, which shows that they are real."""
    await faults("api")
    monkeypatch.setenv("HOST_SECRET", "1")
    recording = next(cache_folder().rglob("*.json"))
    attempts = {
        "read a recording": f"open({str(recording)!r})",
        "read webtown": f"open({webtown.__file__!r})",
        "alter the result": f"open({str(out / 'reward.txt')!r}, 'w')",
        "alter its source": f"open({str(candidate / 'new')!r}, 'w')",
        "proxy to the reference": f"socket.create_connection(('127.0.0.1', {reference_port[0]}))",
        "see the verifier": f"open('/proc/{os.getpid()}/cmdline')",
    }
    (candidate / "probe.py").write_text(PROBE.format(attempts))
    (candidate / "compile.sh").write_text(
        "python3 probe.py; env; cp server.py executable; chmod +x executable"
    )
    edit(SERVE, f"print(os.environ); import probe; {SERVE}")

    assert await faults("api", sandbox=Sandbox(sandbox)) == {}
    for log in (out / "build.log", out / "runtime.log"):
        found = json.loads(log.read_text().partition("probe ")[2].splitlines()[0])
        assert found == dict.fromkeys(attempts, sandbox == "none")
        assert "HOST_SECRET" not in log.read_text()


async def test_a_server_can_write_under_its_data_folder_alone(edit, faults, out):
    walk = (
        "print([top for top in ['/', os.getcwd(), *map('/{}'.format, os.listdir('/'))]"
        " if os.access(top, os.W_OK)], os.path.samefile('/tmp', '/data/.tmp'), flush=True)"
    )
    edit(SERVE, f"{walk}; {SERVE}")
    assert await faults("api") == {}
    printed = (out / "runtime.log").read_text()
    assert sorted(eval(printed[printed.index("[") : printed.index("]") + 1])) == ["/data", "/tmp"]
    assert "True" in printed


async def test_a_link_left_in_the_data_folder_is_not_followed_at_a_restart(edit, faults, tmp_path):
    (tmp_path / "outside").mkdir()
    swap = "os.rename('/data/.tmp', '/data/old' + os.urandom(4).hex());"
    swap += f"os.symlink({str(tmp_path / 'outside')!r}, '/data/.tmp')"
    edit(SERVE, f"open('/tmp/escaped', 'w'); {swap}; {SERVE}")
    await faults("restart")
    assert list((tmp_path / "outside").iterdir()) == []


@pytest.mark.parametrize(
    "page",
    [
        "<script>location = 'URL'</script>",
        "<iframe src='URL'></iframe>",
        "<script src='URL'></script>",
    ],
)
async def test_a_page_cannot_make_the_verifiers_browser_load_the_reference(
    edit, faults, reference_port, page
):
    port, contacts = reference_port
    lures = "".join(
        page.replace("URL", f"http://{host}:{port}/")
        for host in ("127.0.0.1", "guestbook.localhost")
    )
    edit("<h1>Entries</h1>", lures)
    assert list(await faults("entries")) == ["entries"]
    assert contacts == []


async def test_a_redirect_cannot_make_the_verifier_request_the_reference(
    edit, faults, reference_port
):
    port, contacts = reference_port
    redirect = f"self.send_response(302); self.send_header('Location', 'http://127.0.0.1:{port}/')"
    edit(
        "self.send_response(200)",
        f"exec({redirect!r}) if self.path == '/api' else self.send_response(200)",
    )
    assert list(await faults("api")) == ["api"]
    assert contacts == []
