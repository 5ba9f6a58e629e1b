import pytest

from webtown.browser.steps import Do
from webtown.sites.lookup import external_site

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


@pytest.fixture
def storing_steps(webtown, tmp_path):
    """What the first case that stores something does, in the application with this source."""

    def record(source):
        (tmp_path / "app.py").write_text(source)
        site = tmp_path / "site.yaml"
        site.write_text("name: app\nfiles: [app.py]\nstart: python3 app.py\n")
        done = webtown("record", site, "--cases", 5, "--runs", 2)
        assert done.returncode == 0, done.stderr
        stored = next(case for case in external_site(str(site)).cases if case.level == "L2")
        return [step for step in stored.steps if isinstance(step, Do)]

    return record


def test_a_form_behind_a_button_is_sent_by_save_and_not_by_preview(storing_steps):
    names = [step.target.name for step in storing_steps(WIKI) if step.verb != "goto"]
    assert names == ["Edit", "Text", "Save"]


def test_a_record_that_no_list_shows_is_read_back_on_its_own_page(storing_steps):
    assert [step.verb for step in storing_steps(PASTES)] == ["goto", "fill", "click", "reload"]
