#!/usr/bin/env -S python3 -I -S
"""Run an application under the candidate contract. It needs a bare Python alone.

Beside it lie `launcher.json`, the application in `app/`, and its starting data in `data/`.
With the argument `seed`, it runs the command that makes that data.
"""

import json
import os
import shutil
import signal
import socket
import sys
import threading
import time
from datetime import datetime
from pathlib import Path

HERE = Path(__file__).resolve().parent
LOOPBACK = "127.0.0.1"
HEALTHY = (
    b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 15\r\n"
    b'Connection: close\r\n\r\n{"status":"ok"}'
)
STOP_SECONDS = 8
# So that its last words are not lost, and a set is in the same order each time.
FOR_PYTHON = {"PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0"}


def spawn(command: str, instant: str, **more: str) -> int:
    clock = {"LD_PRELOAD": str(HERE / "clock.so"), "FIXED_CLOCK": instant} if instant else {}
    environment = {**os.environ, **FOR_PYTHON, **settings["environment"], **clock, **more}
    os.chdir(HERE / "app")
    words, usual = ["sh", "-ec", command], (signal.SIGPIPE, signal.SIGXFSZ)
    return os.posix_spawn("/bin/sh", words, environment, setpgroup=0, setsigdef=usual)


def instant_to_serve_at() -> str:
    """Empty, if it has the real clock."""
    if (ahead := settings["seconds_ahead"]) is None:
        return ""
    return f"{datetime.fromisoformat(os.environ['WEBTOWN_NOW']).timestamp() + ahead:.0f}"


def status_of_ready_page(port: int) -> int | None:
    request = f"GET {settings['ready']} HTTP/1.0\r\nHost: {settings['hostname']}\r\n\r\n"
    try:
        with socket.create_connection((LOOPBACK, port), settings["ready_seconds"]) as server:
            server.sendall(request.encode())
            return int(server.makefile("rb").read().split()[1])
    except (OSError, ValueError, IndexError):
        return None


def carry(source: socket.socket, to: socket.socket) -> None:
    try:
        while chunk := source.recv(1 << 16):
            to.sendall(chunk)
        to.shutdown(socket.SHUT_WR)
    except OSError:
        pass


def relay(client: socket.socket, port: int) -> None:
    try:
        with client:
            if client.recv(13, socket.MSG_PEEK | socket.MSG_WAITALL) == b"GET /healthz ":
                client.recv(1 << 16)
                return client.sendall(HEALTHY)
            with socket.create_connection((LOOPBACK, port)) as server:
                sending = threading.Thread(target=carry, args=(client, server), daemon=True)
                sending.start()
                carry(server, client)
                return sending.join()
    except OSError:
        return None


def serve_once_ready(port: int) -> None:
    deadline, pause = time.monotonic() + settings["ready_seconds"], threading.Event()
    while (status := status_of_ready_page(port)) is None or status >= 500:
        if time.monotonic() > deadline:
            cause = f"{settings['ready']} answered {status}" if status else "$PORT did not open"
            reasons.append(f"{cause} within {settings['ready_seconds']:g} s")
            return os.kill(os.getpid(), signal.SIGTERM)
        pause.wait(0.1 if status else 0.01)
    listener = socket.create_server((os.environ["HOST"], int(os.environ["PORT"])), backlog=256)
    while True:
        threading.Thread(target=relay, args=(listener.accept()[0], port), daemon=True).start()


def stop(leader: int) -> None:
    """Its shell may end before the server that the shell has started."""
    deadline = time.monotonic() + STOP_SECONDS
    try:
        os.killpg(leader, signal.SIGTERM)
        while time.monotonic() < deadline:
            os.killpg(leader, 0)
            try:  # noqa: SIM105 - importing contextlib would slow every start
                os.waitpid(leader, os.WNOHANG)
            except ChildProcessError:
                pass
            time.sleep(0.005)
        os.killpg(leader, signal.SIGKILL)
    except OSError:
        pass


def run() -> None:
    seeded = Path(os.environ["DATA_DIR"], ".seeded")
    if not seeded.exists():
        shutil.copytree(HERE / "data", seeded.parent, dirs_exist_ok=True)
        seeded.touch()
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    leader = spawn(settings["start"], instant_to_serve_at(), HOST=LOOPBACK, PORT=str(port))
    try:
        threading.Thread(target=serve_once_ready, args=(port,), daemon=True).start()
        status = os.waitstatus_to_exitcode(os.waitpid(leader, 0)[1])
        reasons.append(f"`start` exited with status {status}")
    except KeyboardInterrupt:
        pass
    stop(leader)
    sys.exit(f"\n{reasons[0]}" if reasons else 0)


if __name__ == "__main__":
    settings, reasons = json.loads((HERE / "launcher.json").read_bytes()), list[str]()
    if sys.argv[1:] == ["seed"]:
        seeding = spawn(settings["seed"], settings["seeded_at"])
        sys.exit(os.waitstatus_to_exitcode(os.waitpid(seeding, 0)[1]))
    run()
