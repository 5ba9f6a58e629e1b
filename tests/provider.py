"""A model's provider on loopback, which speaks OpenAI's API and says what a test tells it to."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

KEY = "sk-of-the-mock-0123456789"
TOKENS = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}


@dataclass
class Raw:
    status: int
    body: str = ""
    headers: dict = field(default_factory=dict)


def refusal(status, message, **headers):
    return Raw(status, json.dumps({"error": {"message": message, "type": "error"}}), headers)


def texts_in(request):
    contents = (message.get("content") or "" for message in request["messages"])
    return [c if isinstance(c, str) else "".join(p.get("text", "") for p in c) for c in contents]


class Provider(ThreadingHTTPServer):
    """`reply(request)` gives text, a message, or a `Raw`. It is the clients' proxy too, so
    `strays` has every other host that they tried to reach."""

    key, raw, refusal, texts_in = KEY, Raw, staticmethod(refusal), staticmethod(texts_in)

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.strays, self.reply = [], [], None
        self.path, self.headers = "", {}  # of the latest request
        self.closing = threading.Event()
        address = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{address}/v1"
        proxies = {"HTTPS_PROXY": address, "HTTP_PROXY": address, "NO_PROXY": "127.0.0.1,localhost"}
        self.variables = {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": self.url, **proxies}
        self.variables |= {name.lower(): value for name, value in proxies.items()}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        if not self.path.startswith("/v1/"):
            return self.do_CONNECT()
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.path, self.server.headers = self.path, self.headers
        reply = self.server.reply(request)
        if not isinstance(reply, Raw):
            message = {"role": "assistant"} | (reply if type(reply) is dict else {"content": reply})
            ending = "tool_calls" if "tool_calls" in message else "stop"
            ending = message.pop("finish_reason", ending)
            choice = {"index": 0, "message": message, "finish_reason": ending}
            about = {"id": "1", "object": "chat.completion", "created": 0, "model": "mock"}
            reply = Raw(200, json.dumps(about | {"choices": [choice], "usage": TOKENS}))
        with suppress(OSError):  # the client has given up
            self.send_response(reply.status)
            for name, value in {"Content-Type": "application/json", **reply.headers}.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(reply.body.encode())
        return None

    def do_CONNECT(self):
        self.server.strays.append(self.path)
        self.send_error(403)

    def do_GET(self):
        self.do_CONNECT()

    def log_message(self, *_):
        pass


@pytest.fixture
def provider(monkeypatch):
    with Provider() as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server
        server.closing.set()
        server.shutdown()
    assert server.strays == []
