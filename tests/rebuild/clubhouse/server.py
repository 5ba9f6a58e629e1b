#!/usr/bin/env python3
"""A tiny site with a sign-in, a clock and some faults, for the tests of `browse`."""

import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

STYLED = """<style>
  header { position: sticky; top: 4px; z-index: 7; padding: 3px 9px }
  h1 { outline: 2px dashed rgb(1, 2, 3); outline-offset: 1px }
  h1::before { content: "\\2605" counter(secret) / "secret"; color: rgb(4, 5, 6) }
  h1::after { content: ""; position: absolute; width: 5px; height: 6px; background: rgb(7, 8, 9) }
  header::after { content: "secret"; display: none }
  input::placeholder { color: rgb(10, 11, 12) }
</style><header><h1>Club</h1></header><input placeholder="Find"><ul><li>One</ul>"""
PAGES = {
    "/healthz": (200, "application/json", '{"status":"ok"}'),
    "/styled": (200, "text/html", STYLED),
    "/door": (200, "text/html", "<h1>Sign in</h1>"),
    "/asking": (200, "text/html", "<h1>Asking</h1><script>alert('Hello')</script>"),
    "/broken": (500, "text/plain", "Traceback: secret"),
    "/broken.json": (599, "application/json", '{"secret": 1}'),
    "/api": (200, "application/json", '{"secret": 1}'),
    "/time": (
        200,
        "text/html",
        f"<h1>Server {os.environ.get('WEBTOWN_NOW')}</h1>"
        "<script>document.write('Page ' + new Date().toISOString())</script>",
    ),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        member = self.headers.get("Cookie", "").partition("=")[2]
        if self.path.startswith("/enter/"):
            cookie = f"member={self.path.removeprefix('/enter/')}; Path=/"
            self.reply(303, "text/html", "", ("Location", "/lounge"), ("Set-Cookie", cookie))
        elif self.path != "/lounge":
            self.reply(*PAGES.get(self.path, (404, "text/html", "<h1>Not found</h1>")))
        elif member:
            self.reply(200, "text/html", f"<h1>Lounge</h1><input aria-label='Note of {member}'>")
        else:
            self.reply(303, "text/html", "", ("Location", "/door"))

    def reply(self, status, kind, body, *headers):
        self.send_response(status)
        for header in (("Content-Type", f"{kind}; charset=utf-8"), *headers):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


ThreadingHTTPServer((os.environ["HOST"], int(os.environ["PORT"])), Handler).serve_forever()
