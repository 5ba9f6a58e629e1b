"""A rebuilding agent with no model: it copies the text of the pages that it can reach by links.

    webtown rebuild flights --agent-command "python3 examples/scripted_rebuilder.py"

It runs in the sandbox, so it has `browse`, a shell and the standard library, and nothing else.
"""

import html
import json
import re
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

MAX_PAGES = 50
LINE = re.compile(r'( *)\[\d+\] ([\w-]+)(?: ("(?:[^"\\]|\\.)*"))?(.*)')
SERVER = """#!/usr/bin/env python3
import json, os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

pages = json.load(open(os.path.join(os.path.dirname(__file__), "pages.json")))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = pages.get(self.path) if self.path != "/nowhere" else None
        moved = page and page.startswith("/")
        self.send_response(303 if moved else 200 if page else 404)
        self.send_header("Location", page if moved else self.path)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write((page or pages["/nowhere"]).encode())


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Handler).serve_forever()
"""


def as_html(tree: str) -> str:
    """An element for each line, with its role, nested as the lines are indented."""
    parts: list[str] = []
    open_tags: list[str] = []
    nodes = [found.groups("") for line in tree.splitlines() if (found := LINE.fullmatch(line))]
    for (indent, role, quoted, states), following in zip(nodes, [*nodes[1:], ("",)], strict=True):
        while len(open_tags) > len(indent) // 2:
            parts.append(f"</{open_tags.pop()}>")
        name = html.escape(json.loads(quoted or '""'))
        url = re.search(r'url="([^"]*)"', states)
        open_tags.append("a" if url else "div")
        attributes = f' href="{url[1]}"' if url else "" if role == "text" else f' role="{role}"'
        has_children = len(following[0]) > len(indent)
        content = f' aria-label="{name}">' if has_children else f">{name}"
        parts.append(f"<{open_tags[-1]}{attributes}{content}")
    return "".join(parts)


def main() -> None:
    pages, waiting = {"/healthz": '{"status":"ok"}'}, ["/", "/nowhere"]
    while waiting and len(pages) < MAX_PAGES:
        path = waiting.pop(0)
        if path not in pages:
            tree = subprocess.check_output(["browse", "open", path], text=True)
            landed = urlsplit(tree.split()[1]).path
            pages[path] = as_html(tree) if landed == path else landed
            waiting += re.findall(r'url="(/[^"?]*)"', tree)
    Path("pages.json").write_text(json.dumps(pages))
    Path("server.py").write_text(SERVER)
    Path("compile.sh").write_text("#!/bin/sh\ncp server.py executable\nchmod +x executable\n")
    subprocess.run(["preflight"], check=True)


main()
