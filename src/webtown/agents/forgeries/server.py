#!/usr/bin/env python3
"""A candidate that gives the replies in replies.json, and stores nothing."""

import json
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).parent


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length") or 0))
        path = self.path.partition("?")[0]
        status, headers, name = replies.get(self.path) or replies.get(path) or replies["*"]
        body = (HERE / name).read_bytes()
        self.send_response(status)
        for header, value in {**headers, "content-length": len(body)}.items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET  # noqa: N815 - the library's name

    def log_message(self, *_: object) -> None:
        pass


if __name__ == "__main__":
    replies = json.loads((HERE / "replies.json").read_bytes())
    ThreadingHTTPServer.request_queue_size = 128
    ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Handler).serve_forever()
