#!/usr/bin/env python3
"""Inside the sandbox: fetch one command, run it in a child, and send back how it went."""

import json
import os
import select
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress

_POLL_SECONDS = 0.01


def run(command: str, seconds: float, most: int, connection: socket.socket) -> tuple[int, bytes]:
    # Files, since an argument's length is limited, and a server would keep a pipe open.
    with tempfile.NamedTemporaryFile("wb") as script, tempfile.TemporaryFile("a+b") as output:
        script.write(command.encode(errors="replace"))
        script.flush()
        process = subprocess.Popen(
            ["/bin/sh", script.name],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        file, deadline = output.fileno(), time.monotonic() + seconds
        while process.poll() is None:
            is_given_up = select.select([connection], [], [], _POLL_SECONDS)[0]
            if is_given_up or time.monotonic() > deadline:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                os.write(file, f"\n(ended after {seconds:g} s)".encode())
                break
        size = os.fstat(file).st_size
        if size <= most:
            return process.wait(), os.pread(file, size, 0)
        start, end = (os.pread(file, most // 2, at) for at in (0, size - most // 2))
        return process.wait(), start + f"\n({size - most} bytes left out)\n".encode() + end


def main() -> None:
    host, _, port = os.environ["WEBTOWN_SHELL"].removeprefix("http://").partition(":")
    with socket.create_connection((host, int(port))) as connection:
        order = json.loads(connection.makefile("rb").readline())
        if os.fork():
            return  # and the next server can fetch the next command meanwhile
        os.write(1, f"$ {order['command']}\n".encode(errors="replace"))
        status, output = run(order["command"], order["seconds"], order["bytes"], connection)
        os.write(1, output[:20_000] + b"\n")
        with suppress(OSError):
            connection.sendall(f"{status}\n".encode() + output)


if __name__ == "__main__":
    main()
