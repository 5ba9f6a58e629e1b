#!/usr/bin/env python3
"""A tiny site for the engine's tests. It owes nothing to the kit, and starts quickly."""

import html
import json
import os
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs

ENTRIES = Path(os.environ["DATA_DIR"]) / "entries"
ROWS = "".join(f"<p>Gift number {n}, wrapped and sent to you, costs $1{n}4.</p>" for n in range(12))
HOME = f"""<link rel="stylesheet" href="/style.css"><script src="/script.js"></script>
<title>Guestbook</title><h1>Guestbook</h1><img src="/logo.svg" alt="Logo">{ROWS * 2}
<svg width="9" height="9" class="secret-class"><circle r="4" fill="red"/></svg>
<form method="post"><input name="name" aria-label="Name"><button>Sign</button></form>
<a href="/entries">Entries</a> <a href="/style.css">Sheet</a> <a href="/all.txt">Export</a>"""
PAGES = {
    "/": ("text/html", HOME),
    "/healthz": ("application/json", '{"status":"ok"}'),
    "/style.css": ("text/css", "/* secret */ p { margin: 2px } h1 { color: rgb(1, 2, 3) }"),
    "/script.js": ("text/javascript", "// secret"),
    "/api": ("application/json", '{"secret": 1}'),
    "/logo.svg": (
        "image/svg+xml",
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    ),
    "/all.txt": ("text/plain", "every entry"),
}


def entries():
    names = ENTRIES.read_text().splitlines() if ENTRIES.exists() else []
    return f"<h1>Entries</h1><ul>{''.join(f'<li>{html.escape(name)}' for name in names)}</ul>"


def send_mail(text):
    mail = {"from": "a@example.com", "to": "host@example.com", "subject": "Signed", "text": text}
    token = {"Authorization": f"Bearer {os.environ['WEBSITEBENCH_MAIL_API_TOKEN']}"}
    url = os.environ["WEBSITEBENCH_MAIL_API_URL"]
    urllib.request.urlopen(urllib.request.Request(url, json.dumps(mail).encode(), token))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(*PAGES.get(self.path, ("text/html", entries())))

    def do_POST(self):
        (name,) = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["name"]
        with ENTRIES.open("a") as file:
            print(name, file=file)
        ticket = os.urandom(3).hex()
        send_mail(f"{name} has ticket {ticket}")
        self.reply("text/html", f"<h1>Ticket {ticket}</h1>")

    def reply(self, kind, body):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "max-age=0" if kind == "text/html" else "max-age=999")
        if self.path == "/all.txt":
            self.send_header("Content-Disposition", "attachment")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Handler)
server.serve_forever()
