"""Visitors' browsers keep the deployment's time."""

from datetime import timedelta

import pytest

from webtown.browser.pool import WindowPool
from webtown.browser.steps import click, goto
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Actor, Restart, case, read
from webtown.rebuild.cases.player import playing
from webtown.rebuild.cases.reference import Reference, recording_of
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.verify.verifier import _visitors

SERVER = """\
#!/usr/bin/env python3
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PAGE = b'''<h1></h1><button onclick="show()">Show</button><script>
const show = () => document.querySelector("h1").textContent =
  new Date().toISOString().slice(0, 10) + " " + document.cookie.split("; ").sort().join(" ");
show()</script>'''
COOKIES = {
    "/early": ["short=1; Max-Age=172800", "long=1; Max-Age=864000", "open=1"],
    "/late": ["past=1; Expires=Sat, 03 Jan 2026 00:00:00 GMT"],
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        for cookie in COOKIES.get(self.path, []):
            self.send_header("Set-Cookie", cookie)
        self.end_headers()
        self.wfile.write(b'{"status":"ok"}' if self.path == "/healthz" else PAGE)


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Handler).serve_forever()
"""


def package(to):
    (to / "server.py").write_text(SERVER)
    (to / "compile.sh").write_text("cp server.py executable\nchmod +x executable\n")


@pytest.mark.anyio
@pytest.mark.parametrize("plain", [False, True])
async def test_pages_and_cookies_follow_a_later_restart(tmp_path, plain):
    shown, settings = read("text", "heading"), Settings(plain=plain)
    steps = case(
        *(goto("/early"), Restart(later=timedelta(days=3)), click("button", "Show"), shown),
        *(goto("/late"), shown),
        *(Actor("new"), goto("/"), shown),
        *(Restart(fresh_data=True), goto("/"), shown),
    )
    reference = Reference(Subject("clock", "clock.localhost", "1", package, []), tmp_path, settings)
    async with (
        WindowPool() as windows,
        _visitors(settings, windows) as visitors,
        await reference.deployment() as deployment,
    ):
        await deployment.refresh()
        async with playing(steps, "clock.localhost", deployment, visitors) as player:
            seen = [*(await recording_of(steps, player)).values.values()]
    assert seen == [*["2026-01-04 long=1 open=1"] * 2, "2026-01-04", "2026-01-01"]
