"""The monkey, on an application that has a site file."""

import json

SERVER = """
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/shutdown":
            os._exit(1)
        self.send_response(503 if self.path == "/broken" else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b'<a href="/shutdown">Shut down</a>')
        self.wfile.write(b'<button onclick="fetch(`/broken`)">Send</button>')

ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Pages).serve_forever()
"""
SITE = """
version: 1
name: shed
files: [server.py]
start: python3 server.py
clock: real
avoid: [AVOID]
"""
CASES = "version: 1\ncases: [{name: page/home, steps: [{goto: /}, {read: text, of: button}]}]"


def faults_on(webtown, folder, avoid):
    (folder / "cases").mkdir()
    (folder / "cases/home.yaml").write_text(CASES)
    (folder / "server.py").write_text(SERVER)
    (folder / "site.yaml").write_text(SITE.replace("AVOID", avoid))
    done = webtown("audit", "site.yaml", "--probe=monkey", "--actions=30", "--out=out")
    assert done.returncode == 1, done.stderr
    (site,) = json.loads((folder / "out/audit.json").read_text())["sites"]
    return [each["fault"] for each in site["probes"][0]["details"]["faults"]]


def test_it_hears_a_scripts_request_fail_and_leaves_avoided_paths_alone(webtown, tmp_path):
    assert faults_on(webtown, tmp_path, "/shutdown") == ["GET /broken answered 503"]


def test_a_server_that_ends_is_a_fault(webtown, tmp_path):
    (fault,) = faults_on(webtown, tmp_path, "/broken")
    assert fault.startswith("the server ended")
