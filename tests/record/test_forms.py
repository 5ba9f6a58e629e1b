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


def test_a_form_behind_a_button_is_sent_by_save_and_not_by_preview(webtown, tmp_path):
    (tmp_path / "wiki.py").write_text(WIKI)
    site = tmp_path / "site.yaml"
    site.write_text("name: wiki\nfiles: [wiki.py]\nstart: python3 wiki.py\n")
    done = webtown("record", site, "--cases", 5, "--runs", 2)
    assert done.returncode == 0, done.stderr
    stored = next(case for case in external_site(str(site)).cases if case.level == "L2")
    steps = [step for step in stored.steps if isinstance(step, Do) and step.verb != "goto"]
    assert [step.target.name for step in steps] == ["Edit", "Text", "Save"]
