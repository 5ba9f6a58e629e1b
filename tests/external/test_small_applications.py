import re

import pytest

from webtown.browser.steps import Do
from webtown.catalog.lookup import external_site

WIKI = """\
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

EDITOR = '''<form method=post action=/><input name=text aria-label=Text>
<button name=do value=preview>Preview</button><button name=do value=save>Save</button></form>'''


class Wiki(BaseHTTPRequestHandler):
    text = "Empty"

    def do_GET(self):
        page = f"<p>{Wiki.text}</p><form action=/edit><button>Edit</button></form>"
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((EDITOR if self.path.startswith("/edit") else page).encode())

    def do_POST(self):
        sent = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        if sent["do"] == ["save"]:
            Wiki.text = sent.get("text", [""])[0]
        self.do_GET()


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Wiki).serve_forever()
"""

PASTES = """\
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FORM = b"<form method=post><input name=text aria-label=Text><button>Paste</button></form>"
pages = {"/": FORM}


class Pastes(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(pages.get(self.path, b""))

    def do_POST(self):
        pages[path := f"/{len(pages)}"] = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(303)
        self.send_header("Location", path)
        self.end_headers()


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Pastes).serve_forever()
"""

DEAD_LINKS = """\
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HOME = "<a href=/gone-a>A</a> <a href=/gone-b>B</a> <a href=/gone-c>C</a>"


class DeadLinks(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path == "/" else 404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((HOME if self.path == "/" else f"There is no {self.path}").encode())


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), DeadLinks).serve_forever()
"""


@pytest.fixture
def recorded(webtown, tmp_path):
    """The cases of the application that has this source."""

    def record(source, cases=5):
        (tmp_path / "app.py").write_text(source)
        site = tmp_path / "site.yaml"
        site.write_text("name: app\nfiles: [app.py]\nstart: python3 app.py\n")
        done = webtown("record", site, "--cases", cases, "--runs", 2, "--walks", 0)
        assert done.returncode == 0, done.stderr
        return external_site(str(site)).cases

    return record


def storing_steps(cases):
    stored = next(case for case in cases if case.level == "L2")
    return [step for step in stored.steps if isinstance(step, Do)]


def test_a_form_behind_a_button_is_sent_by_save_and_not_by_preview(recorded):
    names = [step.target.name for step in storing_steps(recorded(WIKI)) if step.verb != "goto"]
    assert names == ["Edit", "Text", "Save"]


def test_a_record_that_no_list_shows_is_read_back_on_its_own_page(recorded):
    verbs = [step.verb for step in storing_steps(recorded(PASTES))]
    assert verbs == ["goto", "fill", "click", "reload"]


def test_one_dead_link_stands_for_all(recorded):
    assert {*re.findall(r"gone-\w", str(recorded(DEAD_LINKS, cases=10)))} == {"gone-a"}
