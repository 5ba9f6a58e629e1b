"""Serve a WSGI application on $HOST and $PORT. It starts quickly, as it is started for each case.

wsgi_server.py MODULE:NAME [PATH…], with the paths under which nothing ever changes
"""

import gc
import os
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from socketserver import ThreadingMixIn
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 128


class QuietHandler(WSGIRequestHandler):
    def log_request(self, *_: object) -> None:
        pass


def serve(environ: dict[str, Any], start: Callable[..., Any]) -> Iterable[bytes]:
    def start_lasting(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
        kept = [pair for pair in headers if pair[0].lower() not in ("cache-control", "expires")]
        return start(status, [*kept, ("Cache-Control", "max-age=31536000, immutable")], *rest)

    is_lasting = environ["PATH_INFO"].startswith(tuple(sys.argv[2:]))
    return application(environ, start_lasting if is_lasting else start)


if __name__ == "__main__":
    gc.set_threshold(200_000)  # importing makes next to no garbage
    module, _, name = sys.argv[1].partition(":")
    application = getattr(import_module(module), name)
    server = Server((os.environ["HOST"], int(os.environ["PORT"])), QuietHandler)
    server.set_app(serve)
    server.serve_forever()
