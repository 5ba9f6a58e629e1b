#!/usr/bin/env python3
"""`browse` and `preflight`, inside the sandbox: pass the command line on, and show the answer.

Files are read and written here and not by the gateway, so a path never means anything outside.
"""

import base64
import http.client
import json
import os
import socket
import sys
from pathlib import Path


def _connect(address: str) -> http.client.HTTPConnection:
    """To HOST:PORT, or to the path of a socket."""
    if not address.startswith("/"):
        return http.client.HTTPConnection(address)
    gateway = http.client.HTTPConnection("localhost")
    gateway.sock = socket.socket(socket.AF_UNIX)
    gateway.sock.connect(address)
    return gateway


def main() -> int:
    request: dict[str, object] = {"program": Path(sys.argv[0]).name, "arguments": sys.argv[1:]}
    if sys.argv[-3:-2] == ["upload"] and sys.argv[-4:-3] != ["--as"]:
        request["file"] = base64.b64encode(Path(sys.argv[-1]).read_bytes()).decode()
    address, _, token = os.environ["WEBTOWN_GATEWAY"].removeprefix("http://").rpartition("/")
    gateway = _connect(address)
    gateway.request("POST", "/", json.dumps(request), {"Authorization": f"Bearer {token}"})
    answer = json.load(gateway.getresponse())
    if "error" in answer:
        print(answer["error"], file=sys.stderr)
        return 1
    for name, content in answer["files"].items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(base64.b64decode(content))
    sys.stdout.buffer.write(answer["text"].encode(errors="replace") + b"\n")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(str(error))
